import type { Mon } from "./sheets";

/** A mon that has no name of its own goes by its keeper's, which tells it from the others of its species. */
export function calledBy({ name, species }: Mon, keeper: { name: string } | null | undefined): string {
  return keeper && name === species?.name ? `${keeper.name}'s ${name}` : name;
}

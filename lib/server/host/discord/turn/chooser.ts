import { ButtonStyle, type APIButtonComponentWithCustomId } from "discord-api-types/v10";
import type { Position } from "../controls";
import { rowsOf, type ControlRow } from "../reply";
import { MOST_OPTIONS, type Option, type Screen } from "../screens";
import { bold, say } from "../words";

export interface Item extends Option {
  /** Why it can't be picked. */
  barred?: string;
  to: Position;
}

export interface Drawn {
  /** The previews, which a button has no room for. */
  lines: string[];
  rows: ControlRow[];
  /** Buttons to the other pages. */
  turners: APIButtonComponentWithCustomId[];
}

export const MOST_BUTTONS = 15;

export function pageOf<T>(
  screen: Screen,
  at: Position,
  items: T[],
  size = MOST_OPTIONS,
): { shown: T[]; count: string; turners: Drawn["turners"] } {
  const pages = Math.ceil(items.length / size);
  const page = Math.max(0, Math.min(at.page ?? 0, pages - 1));
  const turn = (label: string, to: number): Drawn["turners"] =>
    to >= 0 && to < pages
      ? [screen.button(label, { kind: "go", at: { ...at, by: undefined, page: to } })]
      : [];
  return {
    shown: items.slice(page * size, (page + 1) * size),
    count: pages > 1 ? ` (page ${page + 1} of ${pages})` : "",
    turners: [...turn("Previous page", page - 1), ...turn("Next page", page + 1)],
  };
}

export const asOption = ({ label, detail, barred, picked }: Omit<Item, "to">): Option =>
  barred ? { label: `✕ ${label}`, detail: barred } : { label, detail, picked };

export function asButtons(screen: Screen, items: Item[]): Drawn {
  const buttons = items.map(({ label, barred, to }) => ({
    ...screen.button(label, { kind: "go", at: to }, barred ? ButtonStyle.Secondary : ButtonStyle.Primary),
    disabled: barred !== undefined,
  }));
  const share = Math.floor(900 / Math.max(1, items.filter(({ detail, barred }) => barred ?? detail).length));
  const lines = items.flatMap(({ label, detail, barred }) => {
    const note = barred ?? detail;
    return note ? `- ${bold(label, 60)}: ${say(note, share)}` : [];
  });
  return { lines, rows: rowsOf(buttons), turners: [] };
}

export function asSelect(screen: Screen, at: Position, prompt: string, items: Item[]): Drawn {
  const { shown, count, turners } = pageOf(screen, at, items);
  const control = { kind: "one" as const, at, places: shown.map(({ to }) => to) };
  const rows = shown.length > 0 ? [screen.select(prompt + count, shown.map(asOption), control)] : [];
  return { lines: [], rows, turners };
}

/** A few things are buttons, for one tap each. More are a list, in pages. */
export function chooser(screen: Screen, at: Position, prompt: string, items: Item[]): Drawn {
  return items.length <= 10 ? asButtons(screen, items) : asSelect(screen, at, prompt, items);
}

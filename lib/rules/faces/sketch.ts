import type { BattleView } from "../core/battle/types";
import type { GameText } from "../text/format";

export interface Figure {
  name: string;
  sheetId: string;
  form?: string;
  /** Its side's place in the list of sides. */
  side: number;
  out: boolean;
  acting: boolean;
  health?: { left: number; max: number };
  marks: string[];
}

/** What a still picture of a board shows. */
export interface Sketch {
  sides: string[];
  /** Places of one `area` follow each other. */
  places: { area?: string; name: string; figures: Figure[] }[];
}

/** Those who are in none of the game's places stand with their side. */
export function sketchOf(view: BattleView, text: GameText): Sketch {
  const figures = new Map(
    view.tokens.map(({ id, name, sheetId, form, side, out }): [string, Figure] => {
      const { health, marks = [] } = text.token?.(view, id) ?? {};
      const acting = view.phase === "fight" && view.order.some((each) => each.id === id && each.acting);
      const place = view.sides.findIndex((each) => each.id === side);
      return [
        id,
        { name, sheetId, form, side: place, out, acting, health, marks: marks.flatMap((mark) => mark || []) },
      ];
    }),
  );
  const places = text.places?.(view) ?? [];
  const placed = new Set(places.flatMap(({ ids }) => ids));
  const bySide = view.sides.map(({ id, name }) => ({
    area: places.length > 0 ? "Off the board" : undefined,
    name,
    ids: view.tokens.flatMap((token) => (token.side === id && !placed.has(token.id) ? token.id : [])),
  }));
  return {
    sides: view.sides.map(({ name }) => name),
    places: [...places, ...bySide.filter(({ ids }) => ids.length > 0)].map(({ ids, ...place }) => ({
      ...place,
      figures: ids.flatMap((id) => figures.get(id) ?? []),
    })),
  };
}

/** The same in words, for those who can't see the picture. */
export function describeSketch({ places }: Sketch): string {
  const wordsFor = ({ name, health, marks, out }: Figure): string =>
    [name, health && `${health.left}/${health.max}`, ...marks, out && "out"].filter(Boolean).join(" ");
  return places
    .filter(({ figures }) => figures.length > 0)
    .map(
      ({ area, name, figures }) => `${area ? `${area}, ` : ""}${name}: ${figures.map(wordsFor).join(", ")}.`,
    )
    .join(" ");
}

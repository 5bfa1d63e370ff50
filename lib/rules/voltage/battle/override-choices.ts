import { overrideChoice, tokenOption } from "../../core/battle/helpers";
import { pick, type Choice, type Field, type PickOption } from "../../core/choice";
import { MAX_STAT } from "../sheets/pokemon-data";
import { STAT_NAMES, STATS } from "../vocabulary";
import { arenaOption } from "./aim";
import { openFields, placeName, RESERVE, sameField, waysOf, type Terrain } from "./layout";
import { isUp } from "./positions";
import { SECRET_NAMES, type Seen, type View } from "./types";

export const CONDITION_NAMES = {
  trapped: "Trapped",
  locked: "Locked",
  tauntedBy: "Taunted",
  defending: "Defending",
  guarding: "Guarding",
} as const;

export function placeField(terrain: Terrain): Field {
  const arenas = terrain.fields.flatMap((field) => field.arenas);
  const options = arenas.map((arena) => ({ ...arenaOption(arena), label: placeName(terrain, arena.id) }));
  return pick("arena", "Where", [...options, { value: RESERVE, label: "In reserve" }]);
}

/** table.override. Each may be tied to a wager won in this battle (voltage.plot-wager). */
export function overrideChoices(view: View): Choice[] {
  const { pokemon, wagers, fields, closed } = view.board;
  const list: Choice[] = [];
  const won = wagers.map(({ id, text }) => ({ value: id, label: text }));
  const wager: Field[] =
    won.length > 0
      ? [
          {
            kind: "pick",
            name: "wager",
            label: "For a won wager",
            initial: "none",
            options: [{ value: "none", label: "No" }, ...won],
          },
        ]
      : [];
  const offer = (type: string, label: string, first: () => Field): void =>
    void list.push(overrideChoice({ type }, label, () => [first(), ...wager]));
  const about = (type: string, label: string, some: Seen[], next: (each: Seen) => Field[]): void => {
    const options = (): PickOption[] => some.map((each) => ({ ...tokenOption(each), next: next(each) }));
    if (some.length > 0) offer(type, label, () => pick("who", "Who", options()));
  };
  about("setStat", "Set a stat", pokemon, statFields);
  if (view.phase === "over") return list;
  about("setCondition", "Set a condition", pokemon.filter(isUp), (each) => conditionFields(view, each));
  about("place", "Move a token", pokemon, () => [placeField(view.board)]);
  about("reveal", "Reveal a secret", pokemon.filter(isUp), (each) => revealFields(view, each));
  if (fields.length > 1) {
    const ways = (): PickOption[] =>
      waysOf(fields).map(({ id, name }) => ({
        value: id,
        label: `${closed.includes(id) ? "Open" : "Close"}: ${name}`,
      }));
    offer("toggleWay", "Open or close a way", () => pick("way", "Way", ways()));
  }
  return list;
}

function statFields({ stats, max }: Seen): Field[] {
  const options = STATS.map((stat): PickOption => ({
    value: stat,
    label: STAT_NAMES[stat],
    detail: `${stats[stat]} of ${max[stat]}`,
    next: [
      { kind: "number", name: "value", label: "New value", min: 0, max: MAX_STAT + 2, initial: stats[stat] },
    ],
  }));
  return [pick("stat", "Stat", options)];
}

function conditionFields({ board }: View, who: Seen): Field[] {
  const near = board.pokemon.filter((each) => each !== who && isUp(each) && sameField(each.arena, who.arena));
  const values: Record<keyof typeof CONDITION_NAMES, PickOption[]> = {
    trapped: [{ value: "on", label: "Trap it" }],
    locked: who.lastMove ? [{ value: "on", label: `Lock ${who.lastMove}` }] : [],
    tauntedBy: near.map(({ id, name }) => ({ value: id, label: `By ${name}` })),
    defending: near.map(({ id, name }) => ({ value: id, label: name })),
    guarding: openFields(board, who.arena ?? "").map(({ id, name }) => ({
      value: id,
      label: `The way to ${name}`,
    })),
  };
  const options = Object.entries(CONDITION_NAMES).map(([value, label]) => ({
    value,
    label,
    next: [pick("to", label, [...values[value as keyof typeof values], { value: "off", label: "Clear it" }])],
  }));
  return [pick("condition", "Condition", options)];
}

function revealFields({ sides }: View, who: Seen): Field[] {
  const others = sides
    .filter(({ id }) => id !== who.side)
    .map(({ id, name }) => ({ value: id, label: name }));
  const secrets = Object.entries(SECRET_NAMES).map(([value, label]) => ({ value, label: `Its ${label}` }));
  return [pick("secret", "What", secrets), pick("side", "To", others)];
}

import { shuffled, type Dice } from "../../core/dice";
import { gather, must } from "../../core/json";
import { ownSealed, type Viewer } from "../../core/procedure";
import { moveLine, TYPES, type Move, type Type } from "../vocabulary";
import { readiedKey } from "./turns";
import { SECRET_NAMES, type Fighter, type Secret, type Seen, type State, type Step } from "./types";

const EVERYTHING: Secret[] = ["types", "moves", "weak", "resist"];

/** The sides whose knowledge this viewer has. The GM has every side's. */
export function sidesOf(state: State, viewer: Viewer): string[] {
  if (viewer.gm) return state.sides.map(({ id }) => id);
  return state.combatants.filter((fighter) => viewer.seats.includes(fighter.seat)).map(({ side }) => side);
}

/** Another side's reserve is unknown until it enters. */
export function hasMet(fighter: Fighter, sides: string[]): boolean {
  return fighter.tookPart || sides.includes(fighter.side);
}

function secretsKnown(fighter: Fighter, sides: string[]): Secret[] {
  if (sides.includes(fighter.side)) return EVERYTHING;
  const learned = gather(sides, (side) => fighter.learned[side] ?? []);
  return learned.length === 0 ? learned : EVERYTHING.filter((secret) => learned.includes(secret));
}

/** voltage.testing: a side learns these for the rest of the battle, and only that side is told. */
export function teach(state: State, about: Fighter, side: string, secrets: Secret[], step: Step): void {
  about.learned[side] = [...new Set([...(about.learned[side] ?? []), ...secrets])];
  const seats = [...new Set(state.combatants.filter((each) => each.side === side).map(({ seat }) => seat))];
  const active = about.moves.filter((_, index) => about.active.includes(index));
  const lists = secrets.map((secret) => ({
    label: SECRET_NAMES[secret],
    items: secret === "moves" ? active.map((move) => `${move.name} (${moveLine(move)})`) : about[secret],
  }));
  step.emit({
    type: "learned",
    rules: ["voltage.testing"],
    audience: { seats, gm: true },
    name: about.name,
    lists,
  });
}

/** The whole list if it is known, and otherwise what hits have shown of it. */
function shown(list: Type[], known: boolean, evidence: Type[]): Type[] {
  return known ? list : evidence.filter((type) => list.includes(type));
}

export function see(state: State, fighter: Fighter, viewer: Viewer, sides: string[]): Seen {
  const own = sides.includes(fighter.side);
  const known = secretsKnown(fighter, sides);
  const { hitBy, hitWith, weak, resist, active } = fighter;
  const seeMove = ({ name, category, type, style, stat }: Move, index: number): Seen["moves"][number] => ({
    name,
    category,
    type,
    style,
    stat,
    index: own ? index : -1,
    active: active.includes(index),
  });
  const moves = own
    ? fighter.moves.map(seeMove)
    : (known.includes("moves") ? active : fighter.used).map((index) =>
        seeMove(must(fighter.moves[index]), index),
      );
  return {
    id: fighter.id,
    sheetId: fighter.sheetId,
    name: fighter.name,
    side: fighter.side,
    seat: fighter.seat,
    species: fighter.species,
    level: fighter.level,
    loyalty: fighter.loyalty,
    arena: fighter.arena,
    stats: fighter.stats,
    max: fighter.max,
    lastMove: fighter.lastMove,
    trapped: fighter.trapped,
    locked: fighter.locked,
    tauntedBy: fighter.tauntedBy,
    defending: fighter.defending,
    guarding: fighter.guarding,
    known,
    types: shown(fighter.types, known.includes("types"), hitWith),
    weak: shown(weak, known.includes("weak"), hitBy),
    resist: shown(resist, known.includes("resist"), hitBy),
    neutral: hitBy.filter((type) => !weak.includes(type) && !resist.includes(type)),
    moves,
    readied: own ? ownSealed<number>(state, readiedKey(fighter.id), viewer) : null,
    early: own ? (state.board.slots.find(({ who }) => who === fighter.id)?.early ?? null) : null,
  };
}

/** Redraws all that this viewer hasn't learned, so that a test can show that no view depends on it. */
export function scramble(state: State, viewer: Viewer, dice: Dice): void {
  const sides = sidesOf(state, viewer);
  for (const fighter of state.combatants.filter(({ side }) => !sides.includes(side))) {
    const known = secretsKnown(fighter, sides);
    for (const secret of ["types", "weak", "resist"] as const) {
      if (known.includes(secret)) continue;
      const evidence = secret === "types" ? fighter.hitWith : fighter.hitBy;
      const untried = shuffled(dice, TYPES).filter((type) => !evidence.includes(type));
      fighter[secret] = [
        ...untried.slice(0, 3),
        ...fighter[secret].filter((type) => evidence.includes(type)),
      ];
    }
    const open = known.includes("moves") ? fighter.active : fighter.used;
    fighter.moves = fighter.moves.map((move, index) =>
      open.includes(index)
        ? move
        : { name: "Other", category: "Special", type: "Ice", style: "Ranged", stat: null },
    );
    if (!fighter.tookPart) Object.assign(fighter, { name: "Other", species: "Ditto", level: 77 });
  }
}

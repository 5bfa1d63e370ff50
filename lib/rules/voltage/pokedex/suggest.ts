import { must } from "../../core/json";
import type { Move, Type } from "../vocabulary";
import { AUTHORS_DEX, type Dex, type Species } from "./index";

export interface Suggestion {
  types: Type[];
  weak: Type[];
  resist: Type[];
  moves: Move[];
}

/** The official data, bent until it is legal in Voltage. */
export function suggestFor(species: Species, { types: all, effectiveness }: Dex = AUTHORS_DEX): Suggestion {
  const types = typesFor(species);
  const toughestFirst = all.toSorted(
    (a, b) =>
      effectiveness(a, species.types) - effectiveness(b, species.types) ||
      effectiveness(a, types) - effectiveness(b, types),
  );
  const official = all.filter((type) => effectiveness(type, species.types) > 1).length;
  const count = Math.min(6, Math.max(3, official));
  const inOrder = (some: Type[]): Type[] => all.filter((type) => some.includes(type));
  return {
    types,
    weak: inOrder(toughestFirst.slice(-count)),
    resist: inOrder(toughestFirst.slice(0, count + 2)),
    moves: movesFor(species, types),
  };
}

/** Voltage's types say what a Pokémon attacks well with, so a missing second one comes from its Moves. */
function typesFor({ types, moves }: Species): Type[] {
  if (types.length === 2) return [...types];
  const own = must(types[0]);
  const other = moves.find(
    (move) => move.category !== "Status" && move.type !== own && move.type !== "Normal",
  );
  return [own, other?.type ?? (own === "Normal" ? "Fighting" : "Normal")];
}

function movesFor(species: Species, types: Type[]): Move[] {
  const own = must(types[0]);
  const attacks = species.moves.filter((move) => move.category !== "Status");
  const first = attacks.find((move) => move.type === own) ??
    attacks.find((move) => types.includes(move.type)) ?? {
      name: "Hidden Power",
      category: "Special",
      type: own,
      style: "Testing",
      stat: null,
    };
  const others = species.moves.filter((move) => move.name !== first.name);
  const second = others.find((move) => move.category !== "Status" && move.type !== first.type) ??
    others[0] ?? { name: "Struggle", category: "Physical", type: "Normal", style: "Offensive", stat: null };
  return [{ ...first }, { ...second }];
}

import type { GameText } from "../../text/format";
import { fieldAt, placeName } from "../battle/layout";
import type { BoardView } from "../battle/types";
import { STAT_SHORT, STATS } from "../vocabulary";
import { pokemonFormat } from "./pokemon";
import { readShowdown } from "./showdown";
import { trainerFormat } from "./trainer";

export const voltageText: GameText<BoardView> = {
  game: "voltage",
  sheets: [trainerFormat, pokemonFormat],
  foreign: { name: "a Pokémon Showdown team", read: readShowdown },
  status({ board }, id) {
    const find = (wanted: string | null | undefined) => board.pokemon.find((each) => each.id === wanted);
    const pokemon = find(id);
    if (!pokemon) return [];
    const { stats, max, arena, trapped, locked, tauntedBy, defending, guarding } = pokemon;
    return [
      STATS.map((stat) => `${STAT_SHORT[stat]} ${stats[stat]}/${max[stat]}`).join(", "),
      arena ? placeName(board, arena) : stats.hp > 0 && "in reserve",
      trapped && "Trapped",
      locked && `${locked} Locked`,
      tauntedBy && `Taunted by ${find(tauntedBy)?.name ?? "a foe"}`,
      defending && `defends ${find(defending.ward)?.name ?? "an ally"}`,
      guarding && `guards the way to ${fieldAt(board, guarding).name}`,
    ];
  },
  token(view, id) {
    const pokemon = view.board.pokemon.find((each) => each.id === id);
    return (
      pokemon && {
        health: { left: pokemon.stats.hp, max: pokemon.max.hp },
        marks: this.status(view, id).slice(2),
      }
    );
  },
  places: ({ board }) =>
    board.fields.flatMap((field) =>
      field.arenas.map(({ id, name }) => ({
        area: board.fields.length > 1 ? field.name : undefined,
        name,
        ids: board.pokemon.flatMap((each) => (each.arena === id ? each.id : [])),
      })),
    ),
};

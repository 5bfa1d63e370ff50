import { listOf } from "../../core/words";
import {
  DIVIDER,
  lineField,
  nameField,
  notesField,
  notesIn,
  numberField,
  textOf,
  wordField,
} from "../../text/fields";
import type { Field, SheetFormat } from "../../text/format";
import { findWord, itemsOf, quoted, wordsIn } from "../../text/words";
import { dexFor } from "../pokedex/campaign";
import type { OwnSpecies } from "../pokedex/dex";
import type { Pokemon } from "../sheets/pokemon-data";
import { ASSISTS, LOYALTIES, typesIn } from "../vocabulary";
import { movesField } from "./moves";
import { STAT_FIELDS } from "./stats";

function typesField(label: string, key: "types" | "weak" | "resist", aliases: string[]): Field<Pokemon> {
  return {
    label,
    aliases,
    at: key,
    shape: "list",
    write: (data) => [{ label, text: data[key].join(key === "types" ? "/" : ", ") }],
    read(data, given) {
      const types = typesIn(given.context.options);
      for (const { text, line } of itemsOf(given.pieces, (whole) => [whole])) {
        const words = wordsIn(text).slice(0, 2 * types.length);
        const odd = words.filter((word) => !findWord(types, word)).map(quoted);
        data[key].push(...words.flatMap((word) => findWord(types, word) ?? []));
        if (odd.length > 0) given.error(`Not among the ${types.length} types: ${listOf(odd)}.`, line);
      }
    },
  };
}

const assists: Field<Pokemon> = {
  label: "Assists",
  aliases: ["Assist"],
  at: "assists",
  shape: "list",
  repeats: true,
  write: (data) => [
    { label: "Assists", text: data.assists.map(({ name, rank }) => `${name} ${rank}`).join(", ") },
  ],
  read(data, given) {
    for (const { text, line } of itemsOf(given.pieces).slice(0, ASSISTS.length + 1)) {
      const rank = /\d+/.exec(text)?.[0];
      const name = findWord(ASSISTS, text.replace(/\d+|\b(?:rank|lvl?)\b/i, "").replace(/\d+/, ""));
      if (!name) given.error(`${quoted(text)} isn't an Assist. They are ${listOf(ASSISTS)}.`, line);
      else data.assists.push({ name, rank: Number(rank ?? 1) });
      if (name && !rank) given.hint(`${name} has no rank, and was read as rank 1.`, line);
    }
  },
};

export const pokemonFormat: SheetFormat<Pokemon> = {
  kind: "pokemon",
  rule: "voltage.pokemon",
  notes: notesIn("notes"),
  fields: [
    nameField("Pokémon name"),
    numberField("Level", "level", { aliases: ["Lv", "Lvl"], expected: true }),
    lineField("Species", "species", {
      aliases: ["Pokémon"],
      read(data, { pieces, context }) {
        const typed = textOf(pieces, true);
        const dex = dexFor(context.options, context.extra as OwnSpecies[] | null);
        data.species = dex.find(typed)?.name ?? typed;
      },
    }),
    typesField("Type", "types", ["Types", "Typing"]),
    DIVIDER,
    wordField("Loyalty", "loyalty", LOYALTIES, { expected: true }),
    lineField("Demeanor", "demeanor", { aliases: ["Demeanour"] }),
    lineField("Need", "need", { aliases: ["Needs"] }),
    lineField("Quirk", "quirk", { aliases: ["Quirks"] }),
    DIVIDER,
    typesField("Weak", "weak", ["Weakness", "Weaknesses", "Weak to", "Weak against"]),
    typesField("Resist", "resist", ["Resists", "Resistance", "Resistances", "Resistant to", "Res"]),
    DIVIDER,
    movesField,
    assists,
    DIVIDER,
    ...STAT_FIELDS,
    notesField(),
  ],
};

import {
  bulletRows,
  flagField,
  lineField,
  nameField,
  notesField,
  notesIn,
  numberField,
  onlyIf,
} from "../../text/fields";
import type { Field, GameText, SheetFormat } from "../../text/format";
import { reveal, revealName, shield, shieldName } from "../../text/shield";
import { itemsOf, quoted, splitOutside } from "../../text/words";
import type { RingView } from "../contest/types";
import { speciesFrom, type Keeper, type Mon } from "../sheets";
import type { Breed } from "../species";
import { hasWord, sameWord } from "../vocabulary";

const RULE = "aspects.aspects";
const wordsOf = (text: string): string[] => splitOutside(text, ",;/");

function wordsField(label: string, key: "aspects" | "traits", ...aliases: string[]): Field<Mon> {
  return {
    label,
    aliases,
    at: key,
    shape: "list",
    write: (data) => [{ label, text: data[key].map(shieldName).join(", ") }],
    read(data, { pieces }) {
      data[key] = itemsOf(pieces, wordsOf).map(({ text }) => revealName(text));
    },
  };
}

/** Its aspects go with it, for a campaign whose bestiary lacks the species. */
const species: Field<Mon, Breed[] | null> = {
  label: "Species",
  at: "species",
  shape: "line",
  late: true,
  write: ({ species: own }) =>
    own
      ? [{ label: "Species", text: `${shieldName(own.name)} (${own.aspects.map(shieldName).join(", ")})` }]
      : [],
  read(data, given) {
    const [, name = given.text, inside = ""] = /^([^(]*)\((.*)\)$/.exec(given.text) ?? [];
    const aspects = wordsOf(inside).slice(0, 100).map(revealName);
    const breed = given.context.extra?.find((each) => sameWord(each.name, revealName(name)));
    if (breed) {
      data.species = speciesFrom(breed);
      if (aspects.some((each) => !hasWord(breed.aspects, each)))
        given.setAside(`${breed.name} has the aspects that this bestiary gives it, not those written here.`);
    } else if (name) {
      data.aspects = [...aspects.filter((each) => !hasWord(data.aspects, each)), ...data.aspects];
      given.setAside(`${quoted(name)} isn't in the bestiary, so this mon was read as one of a kind.`);
    }
  },
};

const history: Field<Mon> = {
  label: "History",
  shape: "list",
  write: (data) =>
    bulletRows(
      "History",
      data.history.map(({ at, text }) => `${shield(text)} (${new Date(at).toISOString()})`),
    ),
  read(data, given) {
    const items = itemsOf(given.pieces, (text) => [text]).map(({ text, line }) => {
      const open = text.lastIndexOf("(");
      const date = /^\(([+\d-]{10,13}(?:T[\d:.]{5,12}Z)?)\)$/.exec(reveal(text.slice(open)))?.[1];
      return { at: Date.parse(date ?? ""), text: reveal(text.slice(0, open).trim()), line };
    });
    const undated = items.filter(({ at }) => Number.isNaN(at));
    for (const { line } of undated)
      given.error("A line of History ends with its date, as in “(2027-01-04)”.", line);
    data.history = items.filter(({ at }) => !Number.isNaN(at)).map(({ at, text }) => ({ at, text }));
  },
};

const keeper: SheetFormat<Keeper> = {
  kind: "keeper",
  rule: RULE,
  notes: notesIn("notes"),
  fields: [nameField("Keeper name"), notesField()],
};

const mon: SheetFormat<Mon, Breed[] | null> = {
  kind: "mon",
  rule: RULE,
  notes: notesIn("notes"),
  fields: [
    nameField(),
    species,
    onlyIf(({ form }) => form.trim(), lineField<Mon>("Form", "form")),
    wordsField("Aspects", "aspects", "Aspect"),
    wordsField("Traits", "traits", "Trait", "Personality"),
    flagField("First trait hidden", "traitHidden"),
    numberField("Endurance", "endurance", { aliases: ["Hits"], expected: true }),
    onlyIf((data) => data.history.length, history),
    notesField(),
  ],
};

export const aspectsText: GameText<RingView> = {
  game: "aspects",
  sheets: [keeper, mon],
  status({ board }, id) {
    const figure = board.figures.find((each) => each.id === id);
    if (!figure) return [];
    return [
      figure.aspects.join(", "),
      `${figure.hits} of ${figure.endurance} hits taken`,
      figure.incoming > 0 && `${figure.incoming} more to land`,
      figure.hasDeclared && "has declared",
    ];
  },
  token(view, id) {
    const figure = view.board.figures.find((each) => each.id === id);
    const health =
      figure && view.board.hits ? { left: figure.endurance - figure.hits, max: figure.endurance } : undefined;
    return { health, marks: this.status(view, id).slice(2) };
  },
};

import { must } from "../../core/json";
import {
  DIVIDER,
  flagField,
  lineField,
  nameField,
  notesField,
  notesIn,
  numberField,
  onlyIf,
  readYes,
  statField,
  statsField,
  wordField,
} from "../../text/fields";
import type { Field, GameText, SheetFormat } from "../../text/format";
import { revealName, shieldName } from "../../text/shield";
import { findWord, itemsOf, nameAndRest, quoted, wordsIn } from "../../text/words";
import { clashOf, fallOf, groupsOf } from "../battle/scene";
import type { Scene } from "../battle/types";
import { attackTags, blankForm, statLine, type Form } from "../form";
import { MAX_ATTACKS } from "../options";
import type { Digimon, Partner } from "../sheets";
import { RANGES, SIZES, STAGES, STAT_NAMES, STATS, STATUSES, type Stat } from "../vocabulary";

const RULE = "soakmod.sheet";
const ALIASES: Record<Stat, string[]> = {
  attack: ["Atk", "Att"],
  defense: ["Defence", "Def"],
  health: ["HP", "Hlth"],
  agility: ["Agi", "Agl"],
};

const attacks: Field<Form> = {
  label: "Attacks",
  aliases: ["Moves"],
  at: "attacks",
  shape: "list",
  write: (form) => [
    {
      label: "Attacks",
      text: form.attacks.map((each) => `${shieldName(each.name)} (${attackTags(each)})`).join(", "),
    },
  ],
  read(form, given) {
    form.attacks = itemsOf(given.pieces)
      .slice(0, MAX_ATTACKS + 1)
      .map(({ text, line }) => {
        const [name, rest] = nameAndRest(text);
        const words = wordsIn(rest.slice(0, 200));
        const range = words.map((word) => findWord(RANGES, word)).find(Boolean);
        const status = words.map((word) => findWord(STATUSES, word)).find(Boolean) ?? null;
        if (!range || words.length > (status ? 2 : 1))
          given.error(
            `Write ${quoted(name)} with Melee or Ranged, and Stun or Paralysis if it has one: “Claw (Melee, Stun)”.`,
            line,
          );
        return { name: revealName(name), range: range ?? "Melee", status };
      });
  },
};

const formName = lineField<Form>("Form", "name", { aliases: ["Form name", "Species"] });
const FORM_FIELDS: Field<Form>[] = [
  wordField("Stage", "stage", STAGES, { aliases: ["Level"], expected: true }),
  wordField("Size", "size", SIZES, { expected: true }),
  statsField((form) => [{ label: "Stats", text: statLine(form) }], "Attack 4, Defense 3"),
  ...STATS.map((stat) =>
    statField<Form>(STAT_NAMES[stat], ALIASES[stat], (form, value) => void (form[stat] = value)),
  ),
  flagField("Flyer", "flyer", "Flier", "Flies", "Flying"),
  attacks,
  flagField("Locked", "locked"),
];

/** A form's field, read into the form that is open. */
function ofForm(field: Field<Form>): Field<Digimon> {
  return {
    ...field,
    section: "within",
    write: () => [],
    read(data, given) {
      if (field.at) given.place(`forms.${data.forms.length - 1}.${field.at}`);
      field.read(must(data.forms.at(-1)), given);
    },
  };
}

const forms: Field<Digimon> = {
  ...formName,
  section: "opens",
  repeats: true,
  write: (data, writing) =>
    data.forms.flatMap((form, index) => [
      ...[DIVIDER, formName, ...FORM_FIELDS].flatMap((field) => field.write(form, writing)),
      ...(index === data.current && data.forms.length > 1 ? [{ label: "Current form", text: "yes" }] : []),
    ]),
  read(data, given) {
    if (given.nth > 0) data.forms.push(blankForm(given.context.options));
    given.place(`forms.${data.forms.length - 1}`);
    formName.read(must(data.forms.at(-1)), given);
  },
};

const current: Field<Digimon> = {
  label: "Current form",
  shape: "line",
  write: () => [],
  read(data, given) {
    if (readYes("Current form", given)) data.current = data.forms.length - 1;
  },
};

const digimon: SheetFormat<Digimon> = {
  kind: "digimon",
  rule: RULE,
  notes: notesIn("notes"),
  fields: [
    nameField("Digimon name"),
    onlyIf(({ wounds }) => wounds, numberField<Digimon>("Wounds", "wounds")),
    notesField(),
    forms,
    ...FORM_FIELDS.map(ofForm),
    current,
  ],
};

const partner: SheetFormat<Partner> = {
  kind: "partner",
  rule: RULE,
  notes: notesIn("notes"),
  fields: [nameField("Partner name"), notesField()],
};

export const soakmodText: GameText<Scene> = {
  game: "soakmod",
  sheets: [partner, digimon],
  status({ board }, id) {
    const figure = board.fighters.find((each) => each.id === id);
    if (!figure) return [];
    const clash = clashOf(board, figure);
    const other = board.fighters.find(
      (each) => each.id === (clash?.held === id ? clash.controller : clash?.held),
    );
    const hold = clash?.held !== id ? "holds" : clash.pinnedIn === null ? "held by" : "pinned by";
    return [
      `${figure.form.name} (${figure.form.stage})`,
      `${figure.wounds} of ${figure.boxes} wound boxes filled`,
      fallOf(board, figure) ? "falling" : figure.inAir && "in the air",
      other && `${hold} ${other.name}`,
      ...figure.statuses,
      figure.guard === "firm" && "standing firm",
      figure.guard === "open" && "open after All-out",
      figure.holding && "holding back",
    ];
  },
  token(view, id) {
    const figure = view.board.fighters.find((each) => each.id === id);
    return (
      figure && {
        health: { left: figure.boxes - figure.wounds, max: figure.boxes },
        marks: this.status(view, id).slice(2),
      }
    );
  },
  // soakmod.range: those of one group are Close.
  places: ({ board }) =>
    [true, false].flatMap((inAir) =>
      groupsOf(board, inAir).map((group) => ({
        area: inAir ? "Sky" : "Ground",
        name: group.length > 1 ? "Close" : "Alone",
        ids: group.map(({ id }) => id),
      })),
    ),
};

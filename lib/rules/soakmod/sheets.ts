import * as z from "zod";
import { lastTurnedDown } from "../core/approval";
import { pickOne } from "../core/dice";
import { must } from "../core/json";
import type { KnownSpecies } from "../core/likeness";
import type { Options } from "../core/options";
import { isGm } from "../core/people";
import {
  controls,
  error,
  sheetsOf,
  type Problem,
  type Sheet,
  type SheetKind,
  type WithPanel,
} from "../core/sheet";
import type { Facts } from "../core/world";
import { blankForm, checkForm, formLine, formSchema, woundBoxes, type Form } from "./form";
import { formLikeness } from "./likeness";
import { randomDigimon } from "./random";
import { STAGES, type Stage } from "./vocabulary";

export const MAX_FORMS = 12;

const prose = { name: z.string().max(60), notes: z.string().max(5000) };
const partnerSchema = z.object(prose);
const digimonSchema = z.object({
  ...prose,
  forms: z.array(formSchema).min(1).max(MAX_FORMS),
  /** The place in `forms` of the one that it is in now. */
  current: z.number().int().min(0).max(MAX_FORMS),
  wounds: z.number().int().min(0).max(999),
});

export type Partner = z.infer<typeof partnerSchema>;
export type Digimon = z.infer<typeof digimonSchema>;

export interface CarePanel {
  gm: boolean;
  inBattle: boolean;
  options: Options;
  /** The form that was last proposed, if it was declined or withdrawn. */
  returned: { form: Form; outcome: string } | null;
}

export const NEW_FORM = "new-form";

function returnedForm(sheetId: string, facts: Facts): CarePanel["returned"] {
  const last = lastTurnedDown<{ sheetId: string; form: Form }>(
    facts,
    NEW_FORM,
    (request) => request.sheetId === sheetId,
  );
  return last && { form: last.request.form, outcome: last.outcome };
}

export function currentForm(data: Digimon): Form {
  return data.forms[data.current] ?? must(data.forms[0], "A form");
}

/** The stage after the highest that it has reached. */
export function nextStage({ forms }: Digimon): Stage {
  return STAGES[Math.max(...forms.map(({ stage }) => STAGES.indexOf(stage))) + 1] ?? "Mega";
}

/** Whether a form that it gains in play must keep to its stage's limits. */
export function isBoundByStage(sheet: Sheet<Digimon>): boolean {
  return !sheet.veteran && sheet.ownerId !== null;
}

function checkName(name: string, message: string): Problem[] {
  return name.trim() ? [] : [error("soakmod.sheet", "name", message)];
}

export const partnerKind: SheetKind<Partner> & { id: "partner" } = {
  id: "partner",
  label: "Partner",
  looks: "person",
  fights: false,
  schema: partnerSchema,
  version: 1,
  blank: () => ({ name: "", notes: "" }),
  random: (dice) => ({
    name: pickOne(dice, ["Noor", "Teo", "Ines", "Kazu", "Wren", "Milo", "Sana", "Dara"]),
    notes: pickOne(dice, ["Takes radios apart.", "Never late, never tidy.", "Draws maps of everything."]),
  }),
  check: (data) => checkName(data.name, "Name your partner."),
  withProse: (current, { notes }) => ({ ...current, notes }),
  summary: () => ({ line: "Human partner" }),
};

export const digimonKind: SheetKind<Digimon> & WithPanel<Digimon, CarePanel> & { id: "digimon" } = {
  id: "digimon",
  label: "Digimon",
  looks: "monster",
  likeness: (data, form) => formLikeness(data.forms.find(({ name }) => name === form) ?? currentForm(data)),
  fights: true,
  parentKinds: ["partner"],
  schema: digimonSchema,
  version: 1,
  blank: (options) => ({ name: "", notes: "", forms: [blankForm(options)], current: 0, wounds: 0 }),
  random: (dice, { options }) => randomDigimon(dice, options),
  check(data, { options, starting }) {
    const problems = checkName(data.name, "Name your Digimon.");
    data.forms.forEach((form, index) => {
      problems.push(...checkForm(form, `forms.${index}`, options, starting));
      if (form.name.trim() && data.forms.findIndex(({ name }) => name === form.name) < index) {
        problems.push(error("soakmod.sheet", `forms.${index}.name`, `Another form is called ${form.name}.`));
      }
    });
    if (data.current >= data.forms.length) {
      problems.push(error("soakmod.sheet", "current", "Pick the form that it is in now."));
    }
    return problems;
  },
  withProse: (current, { notes }) => ({ ...current, notes }),
  summary(data, options) {
    const form = currentForm(data);
    const max = woundBoxes(form, options);
    return {
      line: `${form.name || "Unnamed form"} · ${formLine(form)}`,
      bars: [{ label: "Boxes left", value: Math.max(0, max - data.wounds), max }],
    };
  },
  panel: (sheet, person, facts): CarePanel | null =>
    controls(person, sheet)
      ? {
          gm: isGm(person),
          inBattle: facts.engagedIn(sheet.id) !== undefined,
          options: facts.options,
          returned: returnedForm(sheet.id, facts),
        }
      : null,
};

/** Every form of every Digimon, so that the GM can picture one before it is reached. */
export function knownForms(facts: Facts): KnownSpecies[] {
  return sheetsOf(digimonKind, facts).flatMap(({ data }) => data.forms.map(formLikeness));
}

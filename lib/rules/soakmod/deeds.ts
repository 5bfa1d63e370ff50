import * as z from "zod";
import { defineApproval } from "../core/approval";
import { changeData, type Effect } from "../core/effect";
import { defineDeed } from "../core/deed";
import type { Person } from "../core/people";
import { isRefusal, refuse, type Refusal } from "../core/refusal";
import { asKind, controls, errorsIn, type Sheet } from "../core/sheet";
import { listOf } from "../core/words";
import type { Facts } from "../core/world";
import { attackTags, checkForm, formBarred, formLine, formSchema, statLine } from "./form";
import { digimonKind, isBoundByStage, MAX_FORMS, NEW_FORM, type Digimon } from "./sheets";

const RULE = "soakmod.digivolve";

function digimonInPlay(facts: Facts, id: string, person?: Person): Sheet<Digimon> | Refusal {
  const sheet = asKind(digimonKind, facts.sheet(id));
  if (!sheet || (person && !controls(person, sheet))) return refuse(RULE, "Pick one of your own Digimon.");
  return sheet.status === "approved" ? sheet : refuse(RULE, `${sheet.data.name} isn't in play.`);
}

function idleDigimon(facts: Facts, id: string, person: Person): Sheet<Digimon> | Refusal {
  const sheet = digimonInPlay(facts, id, person);
  if (isRefusal(sheet) || facts.engagedIn(id) === undefined) return sheet;
  return refuse("table.sides", `${sheet.data.name} is in a battle. Do this there, or once it is over.`);
}

const oneForm = z.object({ sheetId: z.string(), form: z.number().int().min(0) });
const NO_SUCH_FORM = refuse(RULE, "Pick one of its forms.");

const changeForm = defineDeed({
  id: "change-form",
  by: "player",
  input: oneForm,
  run(input, person, world) {
    const sheet = idleDigimon(world, input.sheetId, person);
    if (isRefusal(sheet)) return sheet;
    const form = sheet.data.forms[input.form];
    if (!form) return NO_SUCH_FORM;
    const message = `${sheet.data.name} is now ${form.name}.`;
    const effects = [changeData(sheet, { ...sheet.data, current: input.form }, message)];
    return formBarred(form, sheet.data.wounds, world.options) ?? { effects, message };
  },
});

const lockForm = defineDeed({
  id: "lock-form",
  by: "gm",
  input: oneForm.extend({ locked: z.boolean() }),
  run({ sheetId, form, locked }, person, world) {
    const sheet = idleDigimon(world, sheetId, person);
    if (isRefusal(sheet)) return sheet;
    const chosen = sheet.data.forms[form];
    if (!chosen) return NO_SUCH_FORM;
    const message = `${chosen.name} is ${locked ? "locked" : "unlocked"}.`;
    const forms = sheet.data.forms.with(form, { ...chosen, locked });
    return { effects: [changeData(sheet, { ...sheet.data, forms }, message)], message };
  },
});

const rest = defineDeed({
  id: "rest",
  by: "gm",
  input: z.object({ sheetIds: z.array(z.string()).min(1).max(200) }),
  run({ sheetIds }, person, world) {
    const effects: Effect[] = [];
    const names: string[] = [];
    for (const id of new Set(sheetIds)) {
      const sheet = idleDigimon(world, id, person);
      if (isRefusal(sheet)) return sheet;
      effects.push(changeData(sheet, { ...sheet.data, wounds: 0 }, "Rested: all wounds are gone"));
      names.push(sheet.data.name);
    }
    return { effects, message: `${listOf(names)} rested. All wounds are gone.` };
  },
});

const proposal = z.object({ sheetId: z.string(), form: formSchema });

export const newForm = defineApproval({
  id: NEW_FORM,
  label: "New form",
  rule: RULE,
  request: proposal.extend({ by: z.string() }),
  ids: ["by", "sheetId"],
  needs: ({ sheetId }) => [sheetId],
  present: ({ sheetId, form }, facts) => ({
    title: `${form.name}, a new form for ${facts.sheet(sheetId)?.data.name}`,
    lines: [
      formLine(form),
      statLine(form),
      ...form.attacks.map((each) => `${each.name} (${attackTags(each)})`),
    ],
  }),
  grant({ sheetId, form }, world) {
    const sheet = digimonInPlay(world, sheetId);
    if (isRefusal(sheet)) return sheet;
    const { name, forms } = sheet.data;
    const [problem] = errorsIn(checkForm(form, "form", world.options, isBoundByStage(sheet)));
    if (problem) return refuse(problem.rule, problem.message);
    if (forms.length >= MAX_FORMS) return refuse(RULE, `A Digimon has at most ${MAX_FORMS} forms.`);
    if (forms.some((each) => each.name === form.name))
      return refuse(RULE, `${name} already has ${form.name}.`);
    return [changeData(sheet, { ...sheet.data, forms: [...forms, form] }, `New form: ${form.name}`)];
  },
});

const proposeForm = defineDeed({
  id: "propose-form",
  by: "player",
  input: proposal,
  run({ sheetId, form }, person, world) {
    const sheet = digimonInPlay(world, sheetId, person);
    if (isRefusal(sheet)) return sheet;
    const setup = { sheetId, form: { ...form, locked: false }, by: person.id };
    return {
      effects: [{ type: "start", id: world.newId(), kind: newForm.id, setup }],
      message: `${form.name} has gone to the GM for approval.`,
    };
  },
});

export const DEEDS = [changeForm, lockForm, rest, proposeForm];

import { answersFor } from "@/lib/rules/core/answers";
import {
  fieldsFor,
  offerKey,
  type Field,
  type Offer,
  type PickOption,
  type Value,
} from "@/lib/rules/core/choice";
import { checkField } from "@/lib/rules/core/legality";
import { isRefusal } from "@/lib/rules/core/refusal";
import { accepted } from "../../../core/refused";
import type { User } from "../../../store/users";
import { pickableSheets } from "../../../verbs/sheets/list";
import type { Draft, Position } from "../controls";
import { handedBack, type Reply } from "../reply";
import { onScreen, spend } from "../screens";
import { bold, warning } from "../words";
import { isTyped, manyScreen, pickScreen, reviewScreen, typingScreen, withValues, type Form } from "./form";
import { openMatter, type Matter } from "./matter";
import { offersScreen } from "./offers";

export interface Visit {
  user: User;
  /** The screen that was pressed. It is also the request's key, so that a repeat does nothing more. */
  screenId: string;
  /** What was just typed in a form. Discord lets no form answer a form. */
  typed?: string[];
}

const MOVED_ON = "That choice is out of date: play has moved on since you saw it. Nothing was changed.";
const UNDONE = "A step was undone since you saw that choice. Nothing was changed.";

export function showOffers(
  user: User,
  at: Position,
  notices: string[] = [],
  matter = openMatter(user, at.subject),
): Reply {
  return onScreen(user, (screen) => offersScreen(screen, matter, at, notices));
}

function turnAway({ user, typed = [] }: Visit, { subject }: Position, why: string): Reply {
  return { ...showOffers(user, { subject }, [warning(why)]), more: handedBack(typed) };
}

function formFor(user: User, matter: Matter, at: Position, draft: Draft, offer: Offer): Form {
  const answers = answersFor(offer.fields, draft.values);
  const optionsOf = (field: Field): PickOption[] => {
    if (field.kind !== "sheet") return "options" in field ? field.options : [];
    const sheets = accepted(pickableSheets(user, { campaignId: matter.campaignId, kinds: field.kinds }));
    return sheets.map(({ id, name, owner }) => ({ value: id, label: name, detail: owner }));
  };
  return { matter, at, draft, offer, answers, fields: fieldsFor(offer.fields, answers), optionsOf };
}

function send(visit: Visit, form: Form, answers: Draft["values"]): Reply {
  const { user, screenId } = visit;
  const { matter, draft, offer, at } = form;
  const result = matter.send({ ...(answers as Record<string, Value>), ...offer.command }, draft, screenId);
  if (!isRefusal(result)) {
    spend(screenId);
    return showOffers(user, { subject: at.subject }, [`✅ ${bold(offer.label)}`]);
  }
  if (result.code === "stale" || form.fields.length === 0) return turnAway(visit, at, result.refused);
  return onScreen(user, (screen) => reviewScreen(screen, form, [warning(result.refused)]));
}

/** Every answer is the user's own or the only one possible, so a review would show them nothing new. */
function isAllSaid({ fields, answers, draft, offer }: Form): boolean {
  if (offer.warning || offer.aside) return false;
  return fields.every((field) => {
    const given = draft.values[field.name];
    if (given !== undefined) return field.kind === "many" || given === answers[field.name];
    return field.kind === "pick" && field.options.filter(({ disabled }) => !disabled).length === 1;
  });
}

function ask(visit: Visit, form: Form, field: Field, notices: string[]): Reply {
  return onScreen(visit.user, (screen) => {
    if (field.kind === "many") return manyScreen(screen, form, field, notices);
    if (field.kind === "pick" || field.kind === "sheet") return pickScreen(screen, form, field, notices);
    return visit.typed || notices.length > 0
      ? reviewScreen(screen, form, notices)
      : typingScreen(screen, form, field);
  });
}

function fillIn(visit: Visit, form: Form): Reply {
  const { at, draft, fields, answers, offer } = form;
  if (at.by === "confirm") return send(visit, form, draft.values);
  const open = fields.find(({ name }) => name === at.field);
  if (open) return ask(visit, form, open, []);
  const wanting = fields.find((field) => checkField(field, answers[field.name]));
  if (wanting) {
    const given = draft.values[wanting.name];
    const fault = given === undefined ? undefined : checkField(wanting, given);
    return ask(visit, form, wanting, fault ? [warning(fault.refused)] : []);
  }
  if (fields.length === 0 && !offer.warning) return send(visit, form, {});
  if (at.by === "answer" && isAllSaid(form)) return send(visit, form, answers);
  const [first] = fields;
  const untouched = Object.keys(draft.values).length === 0;
  if (first && untouched && fields.every(isTyped)) return ask(visit, form, first, []);
  return onScreen(visit.user, (screen) =>
    reviewScreen(screen, { ...form, at: { ...withValues(at), page: at.page } }, []),
  );
}

/** Shows what is next at this position, which may be to make the choice. It knows offers and fields, and no game. */
export function visit(visiting: Visit, at: Position): Reply {
  const { user } = visiting;
  const { draft } = at;
  const matter = openMatter(user, at.subject);
  if (!draft) return showOffers(user, at, [], matter);
  if (draft.epoch !== matter.epoch) return turnAway(visiting, at, UNDONE);
  const offer = matter.offers.find(
    (each) => offerKey(each) === draft.offer && each.decision === draft.decision,
  );
  if (!offer) return turnAway(visiting, at, MOVED_ON);
  if (offer.disabled) return turnAway(visiting, at, offer.disabled.refused);
  return fillIn(visiting, formFor(user, matter, at, draft, matter.withFields(offer)));
}

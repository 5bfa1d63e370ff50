import { ButtonStyle, type APIButtonComponentWithCustomId } from "discord-api-types/v10";
import type { Field, Offer, PickOption, Value } from "@/lib/rules/core/choice";
import type { Draft, Position } from "../controls";
import { rowsOf, type Message, type Reply } from "../reply";
import { MOST_INPUTS, type Screen } from "../screens";
import { bold, compose, fit, say, warning } from "../words";
import { asOption, chooser, MOST_BUTTONS, pageOf } from "./chooser";
import type { Matter } from "./matter";
import { headingOf } from "./offers";

/** An offer that is being filled in. */
export interface Form {
  matter: Matter;
  at: Position;
  draft: Draft;
  offer: Offer;
  /** Those to ask, given the answers so far. */
  fields: Field[];
  answers: Record<string, Value>;
  /** A sheet's options are looked up. */
  optionsOf(field: Field): PickOption[];
}

type Typed = Extract<Field, { kind: "number" | "text" }>;

export const isTyped = (field: Field): field is Typed => field.kind === "number" || field.kind === "text";

export function withValues({ subject, part, draft }: Position, values: Draft["values"] = {}): Position {
  return { subject, part, draft: draft && { ...draft, values: { ...draft.values, ...values } } };
}

function answerLine(form: Form, field: Field): string {
  const answer = form.answers[field.name];
  const picked = form.optionsOf(field).filter(({ value }) => [answer].flat().includes(value));
  const words = {
    flag: answer ? "yes" : "no",
    number: String(answer),
    text: String(answer),
    many: picked.map(({ label }) => label).join(", "),
    pick: [picked[0]?.label, picked[0]?.detail].filter(Boolean).join(" · "),
    sheet: picked[0]?.label ?? "",
  }[field.kind];
  return `- ${say(field.label, 80)}: ${words.trim() ? bold(words, 250) : "none"}`;
}

function opening({ matter, offer }: Form, notices: string[]): string[] {
  return [
    ...notices,
    headingOf(matter),
    `${bold(offer.label)}${offer.detail ? `: ${say(offer.detail, 250)}` : ""}`,
  ];
}

const backButton = (screen: Screen, { subject, part }: Position): APIButtonComponentWithCustomId =>
  screen.button("Back", { kind: "go", at: { subject, part } });

function question(form: Form, field: Field, lines: string[], notices: string[]): string {
  const before = form.fields.slice(0, form.fields.indexOf(field)).filter(({ name }) => name in form.answers);
  const asked = `▶️ ${bold(field.label)}${field.hint ? ` ${say(field.hint, 200)}` : ""}`;
  return compose(
    opening(form, notices),
    before.map((each) => answerLine(form, each)),
    [asked, ...lines],
  );
}

export function pickScreen(screen: Screen, form: Form, field: Field, notices: string[]): Message {
  const at = { ...form.at, field: field.name };
  const items = form.optionsOf(field).map(({ value, label, detail, disabled }) => ({
    label,
    detail,
    barred: disabled?.refused,
    to: { ...withValues(at, { [field.name]: value }), by: "answer" as const },
  }));
  const { lines, rows, turners } = chooser(screen, at, field.label, items);
  return {
    content: question(form, field, items.length > 0 ? lines : ["There is nothing to pick from."], notices),
    components: [...rows, ...rowsOf([...turners, backButton(screen, at)])],
  };
}

export function manyScreen(
  screen: Screen,
  form: Form,
  field: Extract<Field, { kind: "many" }>,
  notices: string[],
): Message {
  const { name, label, min, max } = field;
  const chosen = [form.answers[name] ?? []].flat().map(String);
  const at = { ...withValues(form.at), field: name, page: form.at.page };
  const { shown, count, turners } = pageOf(screen, at, field.options);
  const options = shown.map(({ value, disabled, ...option }) =>
    asOption({ ...option, barred: disabled?.refused, picked: chosen.includes(value) }),
  );
  // With one page, picking is all that there is to do here.
  const after = turners.length > 0 ? at : withValues(at);
  const control = { kind: "many" as const, at: after, name, chosen, listed: shown.map(({ value }) => value) };
  const done = screen.button(
    "Done",
    { kind: "go", at: withValues(at, { [name]: chosen }) },
    ButtonStyle.Primary,
  );
  const range = `Pick ${min === max ? min : `from ${min} to ${max}`}.`;
  const most = Math.max(1, max, options.filter(({ picked }) => picked).length);
  return {
    content: question(form, field, [range, answerLine(form, field)], notices),
    components: [
      ...(options.length > 0 ? [screen.select(label + count, options, control, most)] : []),
      ...rowsOf([...turners, done, backButton(screen, at)]),
    ],
  };
}

/** This field, and as many of the other numbers and texts as a form holds. */
export function typingScreen(screen: Screen, form: Form, field: Field): Reply {
  const typed = form.fields.filter(isTyped);
  const start = typed.length > MOST_INPUTS ? typed.findIndex((each) => each === field) : 0;
  const asked = typed.slice(start, start + MOST_INPUTS);
  const inputs = asked.map((each) => {
    const value = String(form.answers[each.name] ?? "");
    if (each.kind === "text") return { ...each, value, long: each.long ?? each.maxLength > 100 };
    const hint = [`From ${each.min} to ${each.max}.`, each.hint].filter(Boolean).join(" ");
    return { label: each.label, hint, value, maxLength: 20 };
  });
  const fields = asked.map(({ name, kind }) => ({ name, numeric: kind === "number" }));
  return screen.modal(form.offer.label, inputs, { kind: "typed", at: withValues(form.at), fields });
}

/** All the answers, the defaults among them, each with a button that changes it. */
export function reviewScreen(screen: Screen, form: Form, notices: string[]): Message {
  const { offer, fields, answers } = form;
  const at = withValues(form.at);
  const changeable = fields.filter(
    (field) => field.kind !== "pick" || field.options.filter(({ disabled }) => !disabled).length > 1,
  );
  const { shown, turners } = pageOf(screen, { ...at, page: form.at.page }, changeable, MOST_BUTTONS);
  const changers = shown.map(({ kind, name, label }) =>
    kind === "flag"
      ? screen.button(`${answers[name] ? "☑" : "☐"} ${label}`, {
          kind: "go",
          at: { ...withValues(at, { [name]: !answers[name] }), page: form.at.page },
        })
      : screen.button(`Change: ${label}`, { kind: "go", at: { ...at, field: name } }),
  );
  // It sends what this screen shows, even if the defaults have changed by then.
  const confirmed = { ...at, draft: { ...form.draft, values: answers }, by: "confirm" as const };
  const confirm = screen.button(
    "Confirm",
    { kind: "go", at: confirmed },
    offer.warning ? ButtonStyle.Danger : ButtonStyle.Success,
  );
  return {
    content: compose(
      opening(form, notices),
      fields.map((field) => answerLine(form, field)),
      fit(offer.warning ? [warning(offer.warning)] : [], 900),
    ),
    components: [...rowsOf(changers), ...rowsOf([confirm, ...turners, backButton(screen, at)])],
  };
}

import { fieldsFor } from "@/lib/rules/core/choice";

// Offers, refusals and effects as one line each, so that a test can state them whole and still be short.

/** "rule: sentence", or undefined for what isn't a refusal. */
export const why = (result) => result?.refused && `${result.rule ?? result.code}: ${result.refused}`;

/** "Label (detail)", or "Label ✗ why not". It serves for an offer and for an option. */
export const caption = ({ label, detail, disabled }) =>
  disabled ? `${label} ✗ ${disabled.refused}` : detail ? `${label} (${detail})` : label;

export const labels = (offers) => offers.map(({ label }) => label);

function answersOf({ kind, options, min, max, maxLength, optional }) {
  const listed = options?.map(caption).join(" | ");
  return {
    pick: listed,
    many: `${min} to ${max} of ${listed}`,
    number: `${min} to ${max}`,
    text: `${optional ? 0 : 1} to ${maxLength} characters`,
    flag: "yes or no",
  }[kind];
}

/** What an offer asks, given these answers: "Label: what may be answered = the default". */
export const asks = ({ fields }, answers = {}) =>
  fieldsFor(fields, answers).map(
    (field) =>
      `${field.label}: ${answersOf(field)}${field.initial === undefined ? "" : ` = ${field.initial}`}`,
  );

export const offerOf = (table, label, viewer) => table.offers(viewer).find((each) => each.label === label);

/** Those that stand on the screen, and not in a menu. */
export const mainOffers = (table, viewer) => table.offers(viewer).filter(({ aside }) => !aside);

export const texts = (table, viewer) => table.log(viewer).map(({ text }) => text);

/** The latest line of the log that holds these words, with the rules that it cites. */
export function lineOf(table, words) {
  const lines = table.log().map((line, index) => ({ ...line, rules: table.events[index].rules }));
  return lines.findLast(({ text }) => text.includes(words));
}

export const faults = (problems) =>
  problems.map(({ severity, field, message }) => `${severity} ${field}: ${message}`);

const linkOf = ({ link }) => (link ? ` → ${Object.values(link)}` : "");

const WORDS = {
  pay: ({ amount, currency, from, to, reason, secret }) =>
    amount !== 0 && `${amount} ${currency}, ${from} to ${to}: ${reason}${secret ? " (secret)" : ""}`,
  notify: (effect) => `Tell ${effect.people.join(", ")}: ${effect.text}${linkOf(effect)}`,
  announce: (effect) => `${effect.gmOnly ? "GM news" : "News"}: ${effect.text}${linkOf(effect)}`,
  changeSheet: ({ id, note }) => `Sheet ${id}: ${note}`,
  start: ({ kind }) => `Start ${kind}`,
  post: ({ scene, authorId, body }) => `Post in ${scene} by ${authorId}: ${body}`,
};

/** The effects that members can see. Records and payments of 0 are left out. */
export const seen = (effects) => effects.flatMap((effect) => WORDS[effect.type]?.(effect) || []);

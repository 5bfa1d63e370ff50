import { pick, type Field, type Value } from "../../core/choice";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { checkPart, LIMITS, MODIFIED, moveSchema, newPart, TARGETS } from "../parts";
import type { Move, Part, PartKind } from "../parts";
import { MODIFIED_NAMES, PART_NAMES, TARGET_NAMES } from "../wording";

/** A command is flat, so each effect's answers are numbered: `kind1`, `dice1`, `kind2`… */
const SLOTS = Array.from({ length: LIMITS.parts }, (_, index) => index + 1);

function fieldsOf(part: Part, slot: number, mayHitUser: boolean): Field[] {
  const fields: Field[] = [];
  const number = (key: string, label: string, min: number, max: number, initial: number): void => {
    fields.push({ kind: "number", name: `${key}${slot}`, label, min, max, initial });
  };
  if ("dice" in part)
    fields.push({ kind: "text", name: `dice${slot}`, label: "Dice", maxLength: 40, initial: part.dice });
  if ("text" in part)
    fields.push({ kind: "text", name: `text${slot}`, label: "What happens", maxLength: LIMITS.text });
  if (part.kind === "pierce") number("amount", "Pierce", 1, LIMITS.amount, part.amount);
  if (part.kind === "modifier") {
    const ways = [1, -1].flatMap((sign) =>
      MODIFIED.map((what) => ({
        value: `${sign > 0 ? "+" : "-"}${what}`,
        label: `${sign > 0 ? "More" : "Less"} ${MODIFIED_NAMES[what]}`,
      })),
    );
    fields.push(pick(`change${slot}`, "Change", ways));
    number("amount", "By", 1, LIMITS.amount, part.amount);
  }
  if ("turns" in part) number("turns", "Turns (0 for the whole battle)", 0, LIMITS.turns, part.turns);
  if (mayHitUser && ("dice" in part || "turns" in part)) {
    fields.push({ kind: "flag", name: `onUser${slot}`, label: "On the user" });
  }
  return fields;
}

/** The workshop's effects as the fields of a choice, so that the GM can answer from anywhere. */
export function partFields(kinds: readonly PartKind[], mayHitUser = false, slot = 1): Field[] {
  const options = kinds.map((kind) => ({
    value: kind,
    label: PART_NAMES[kind],
    next: fieldsOf(newPart(kind), slot, mayHitUser),
  }));
  const effect = pick(`kind${slot}`, slot === 1 ? "Effect" : `Effect ${slot}`, options);
  if (slot === LIMITS.parts) return [effect];
  const answers = [
    { value: "no", label: "That is all" },
    { value: "yes", label: "Another effect", next: partFields(kinds, mayHitUser, slot + 1) },
  ];
  return [effect, { kind: "pick", name: `more${slot}`, label: "And then", options: answers, initial: "no" }];
}

export function moveFields(kinds: readonly PartKind[]): Field[] {
  const targets = TARGETS.map((value) => ({ value, label: TARGET_NAMES[value] }));
  return [
    { kind: "number", name: "cost", label: "Cost", min: 0, max: LIMITS.cost, initial: 2 },
    { kind: "pick", name: "hits", label: "Who is hit", options: targets, initial: "one" },
    ...partFields(kinds, true),
  ];
}

export function partsFrom(answers: Record<string, unknown>): Part[] | Refusal {
  const raw = SLOTS.filter((slot) => answers[`kind${slot}`] !== undefined).map((slot) => {
    const get = (key: string): unknown => answers[`${key}${slot}`];
    const change = String(get("change"));
    return {
      ...Object.fromEntries(["kind", "dice", "text", "turns"].map((key) => [key, get(key)])),
      what: change.slice(1),
      amount: Number(get("amount")) * (change.startsWith("-") ? -1 : 1),
      ...(get("onUser") ? { onUser: true } : {}),
    };
  });
  const parts = moveSchema.shape.parts.safeParse(raw).data;
  if (!parts) return refuse("portal.translation", "One of the effects is incomplete.");
  return parts.map(checkPart).find(Boolean) ?? parts;
}

export function moveFrom(answers: Record<string, unknown>): Move | Refusal {
  const parts = partsFrom(answers);
  if (isRefusal(parts)) return parts;
  return moveSchema.parse({ cost: answers.cost, target: answers.hits, parts });
}

/** The answers to `partFields` that make these effects. */
export function answersFor(parts: Part[], mayHitUser = false): Record<string, Value> {
  const answers: Record<string, Value> = {};
  for (const slot of SLOTS) {
    const part = parts[slot - 1];
    if (!part) break;
    answers[`kind${slot}`] = part.kind;
    if (slot < LIMITS.parts) answers[`more${slot}`] = slot < parts.length ? "yes" : "no";
    if ("dice" in part) answers[`dice${slot}`] = part.dice;
    if ("text" in part) answers[`text${slot}`] = part.text;
    if ("turns" in part) answers[`turns${slot}`] = part.turns;
    if ("amount" in part) answers[`amount${slot}`] = Math.abs(part.amount);
    if ("what" in part) answers[`change${slot}`] = `${part.amount < 0 ? "-" : "+"}${part.what}`;
    if (mayHitUser && ("dice" in part || "turns" in part)) answers[`onUser${slot}`] = part.onUser === true;
  }
  return answers;
}

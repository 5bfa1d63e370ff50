import { refuse, type Refusal } from "../../core/refusal";
import { figure } from "../vocabulary";
import { CHANGE_TERMS, isModifier, MOST_PARTS, MOST_ROUNDS, targetsFor, type Part } from "./parts";
import { targetName, TIME_NAMES } from "./wording";

const wrong = (sentence: string): Refusal => refuse("spheres.parts", sentence);

export function checkRange(label: string, value: number, least: number, most: number): Refusal | undefined {
  if (value >= least && value <= most) return undefined;
  return refuse("spheres.abilities", `${label} runs from ${least} to ${figure(most)}, not ${figure(value)}.`);
}

export function checkPart(part: Part): Refusal | undefined {
  const { name, times, amount } = CHANGE_TERMS[part.change];
  const time = TIME_NAMES[part.when].toLowerCase();
  if (!times.includes(part.when)) return wrong(`“${name}” can't act ${time}.`);
  if (!targetsFor(part).includes(part.whom))
    return wrong(`“${name}” can't be on ${targetName(part).toLowerCase()} if it acts ${time}.`);
  if (isModifier(part) && part.attribute === "chosen" && part.when !== "action")
    return wrong("Only an action lets its user choose the attribute.");
  return (
    (amount && checkRange(amount.label, part.amount, 1, amount.most)) ??
    checkRange("Rounds", part.rounds, 0, MOST_ROUNDS)
  );
}

/** spheres.parts: why these can't be run together. */
export function checkParts(parts: Part[]): Refusal | undefined {
  if (parts.length > MOST_PARTS) return wrong(`Use at most ${MOST_PARTS} parts, not ${parts.length}.`);
  const problem = parts.map(checkPart).find(Boolean);
  if (problem) return problem;
  const action = parts.filter(({ when }) => when === "action");
  if (action.length > 1 && action.some(({ change }) => change === "fusion"))
    return wrong("A fusion is the whole action, so no other part can act with it.");
  if (action.some(({ whom }) => whom === "ally") && action.some(({ whom }) => whom === "enemy"))
    return wrong("An action is aimed at one ally or at one enemy, not at both.");
  const once = parts.filter(({ change }) => !CHANGE_TERMS[change].amount || change === "disable");
  const twice = once.find((part, index) => once.findIndex(({ change }) => change === part.change) < index);
  return twice && wrong(`“${CHANGE_TERMS[twice.change].name}” is in it twice.`);
}

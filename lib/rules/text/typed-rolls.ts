import type { Roll } from "../core/dice";
import { isRefusal } from "../core/refusal";
import { vetTypedDice } from "../core/typed-dice";
import { diceRequestsIn, type DiceRequest } from "./dice-requests";
import { slotFor, withoutSlots } from "./slots";

/** Each request, with the roll that answers it: the earliest of the same dice that answers no other. */
export function matchRolls(text: string, rolls: Roll[]): { request: DiceRequest; roll: Roll | undefined }[] {
  const left = [...rolls];
  return diceRequestsIn(text).map((request) => {
    const dice = vetTypedDice(request.dice);
    const same = (roll: Roll): boolean => !isRefusal(dice) && roll.purpose === dice.notation;
    // A reader who isn't sent a secret roll must not see an open one in its place.
    const index = left.findIndex((roll) => same(roll) && roll.secret === request.secret);
    const [roll] = index === -1 ? [] : left.splice(index, 1);
    return { request, roll };
  });
}

/** The text with a slot for each roll that still has a place in it, and those rolls in the slots' order. */
export function placeRolls(text: string, rolls: Roll[]): { text: string; placed: Roll[] } {
  const source = withoutSlots(text);
  const placed: Roll[] = [];
  let [result, at] = ["", 0];
  for (const { request, roll } of rolls.length > 0 ? matchRolls(source, rolls) : []) {
    if (!roll) continue;
    result += `${source.slice(at, request.start)}${request.start < at ? " " : ""}${slotFor(placed.length)}`;
    placed.push(roll);
    at = Math.max(at, request.end);
  }
  return { text: result + source.slice(at), placed };
}

import type { Person } from "../../core/people";
import { maySee } from "../../core/sheet";
import { sum } from "../../core/words";
import { nameOf, type Facts } from "../../core/world";
import { markCount } from "../sheets/build";
import { CHALLENGE_POINTS, CLASS_TERMS } from "../vocabulary";
import { challengeAccount, followersOf, playerCharacters, playerTotal, storedBy } from "./roster";
import { tallyOf, type Tally } from "./tally";

export interface Standing extends Tally {
  id: string;
  name: string;
  player: string;
  className: string;
  total: number;
  stored: number;
  marks: number;
  challengePoints: number;
}

export function standingsFor(person: Person, facts: Facts): Standing[] {
  return playerCharacters(facts)
    .filter((sheet) => maySee(person, sheet))
    .map((sheet) => ({
      ...tallyOf(facts, sheet.id),
      id: sheet.id,
      name: sheet.data.name,
      player: nameOf(facts, sheet.ownerId),
      className: CLASS_TERMS[sheet.data.class].name,
      total: playerTotal(facts, sheet),
      stored: storedBy(facts, sheet.id),
      marks: sum([sheet, ...followersOf(facts, sheet.id)].map(({ data }) => markCount(data))),
      challengePoints: facts.balance(CHALLENGE_POINTS, challengeAccount(sheet)),
    }))
    .toSorted((a, b) => b.total - a.total || b.wins - a.wins);
}

import { fighterById } from "../../core/battle/helpers";
import type { Onward, Spoil } from "../../core/battle/types";
import type { Field, RawCommand } from "../../core/choice";
import { changeData, pay, type Effect } from "../../core/effect";
import { must } from "../../core/json";
import { BANK, sheetAccount } from "../../core/ledger";
import { refuse } from "../../core/refusal";
import { listOf } from "../../core/words";
import { nameOf, type Facts } from "../../core/world";
import { followersOf, inPlay } from "../league/roster";
import { countResult } from "../league/tally";
import { FREE, heldBy, movePool, shareOut } from "../pool/accounts";
import { matchWon } from "../pool/tournament";
import type { Build } from "../sheets/build";
import { EARMARKED, figure, points, POINTS } from "../vocabulary";
import { said, type SaidEvent } from "./events";
import type { Fighter, State, View } from "./types";
import {
  absorptionsOf,
  claimantsOf,
  freeAfterDeaths,
  gainOf,
  isKilled,
  isLostForGood,
  participants,
  rewardsOf,
} from "./verdict";

const NOBODY = "nobody";

/** What a result does, both in words and as effects, so that the two can't disagree. */
export interface Settlement {
  lines: SaidEvent[];
  spoils: Spoil[];
  effects: Effect[];
}

/** For a line that is about no one combatant. */
function tellAll({ lines, spoils }: Settlement, text: string, rule: string): void {
  lines.push(said(text, rule));
  spoils.push({ who: null, tone: "plain", text });
}

export function onward({ board }: State): Onward {
  const page = board.terms?.match
    ? { id: "tournament", label: "Tournament" }
    : { id: "league", label: "League" };
  return { advice: "Points are spent on a character's sheet.", page };
}

export function settleFields({ board }: View): Field[] {
  const name = (id: string): string => fighterById({ combatants: board.fighters }, id).name;
  return board.absorptions.map(({ victim, candidates }) => {
    const willing = candidates.filter(({ wish }) => wish !== false);
    const options = candidates.map(({ id, gain, wish }) => ({
      value: id,
      label: name(id),
      detail: `Gains ${points(gain)}. ${wish ? "Its player wants it." : "Its player hasn't said."}`,
      disabled: wish === false ? refuse("spheres.absorb", "Its player leaves the Sphere alone.") : undefined,
    }));
    return {
      kind: "pick",
      name: `absorb:${victim}`,
      label: `Who absorbs ${name(victim)}'s Sphere`,
      options: [...options, { value: NOBODY, label: "Nobody" }],
      initial:
        willing.length === 0 ? NOBODY : willing.length === 1 && willing[0]?.wish ? willing[0].id : undefined,
    };
  });
}

/** With no `answers`, each Sphere goes to the one whose player has asked for it. */
export function settlementOf(state: State, facts: Facts, answers?: RawCommand): Settlement {
  const plan: Settlement = { lines: [], spoils: [], effects: [] };
  payRewards(plan, state, facts);
  const absorbers = absorb(plan, state, facts, answers);
  giveMarks(plan, state, facts, absorbers);
  const fighters = participants(state).filter(({ copy }) => !copy);
  const lost = fighters.filter((fighter) => isLostForGood(state, fighter));
  // Followers go before characters, so that a dead one isn't handed to the Pool as an orphan.
  const isCharacter = ({ sheetId }: Fighter): number => Number(facts.sheet(sheetId)?.kind === "character");
  for (const fighter of lost.toSorted((a, b) => isCharacter(a) - isCharacter(b))) {
    bury(plan, state, facts, fighter, absorbers.get(fighter));
  }
  for (const { id, sheetId, name } of fighters.filter(
    (each) => each.nature === "motd" && !lost.includes(each),
  )) {
    plan.lines.push(said(`${name} has had its day, and retires.`, "spheres.motd"));
    plan.spoils.push({ who: id, tone: "plain", text: "Retires" });
    plan.effects.push({
      type: "changeSheet",
      id: sheetId,
      change: { status: "retired" },
      note: `Served in “${state.title}”`,
    });
  }
  const match = state.board.terms?.match;
  if (match) {
    const winner = state.combatants.find(({ side }) => side === state.result?.winner)?.earner;
    tellAll(
      plan,
      winner ? "The winner goes through in the tournament." : "The match is to be played again.",
      "spheres.tournament",
    );
    if (winner) plan.effects.push(...matchWon(facts, match, winner));
  }
  if (plan.lines.length === 0)
    tellAll(plan, "An unofficial battle earns nothing.", "spheres.challenge-points");
  return plan;
}

function payRewards({ lines, spoils, effects }: Settlement, state: State, facts: Facts): void {
  for (const { earner, won, amount, why } of rewardsOf(state)) {
    const character = inPlay(facts, earner);
    if (!character) continue;
    effects.push(
      countResult(facts, earner, won ? "wins" : state.result?.winner || amount === 0 ? "losses" : "draws"),
    );
    if (state.combatants.some((each) => each.sheetId === earner && isKilled(state, each))) continue;
    lines.push(
      said(
        `${character.data.name} gains ${amount === 0 ? "nothing" : points(amount)} (${why}).`,
        "spheres.battle-reward",
      ),
    );
    // A Tamer stays off the field, so its pay is shown on a monster of its own.
    const own = state.combatants.findLast(({ sheetId }) => sheetId === earner);
    const pays = amount === 0 ? "No points" : `+${points(amount)}`;
    spoils.push({
      who: (own ?? state.combatants.findLast((each) => each.earner === earner))?.id ?? null,
      tone: amount === 0 ? "plain" : "gain",
      text: own ? pays : `${pays} for ${character.data.name}`,
      detail: `${why.charAt(0).toUpperCase()}${why.slice(1)}.`,
    });
    const reason = `${state.title}: ${why}`;
    effects.push(
      pay({
        currency: POINTS,
        from: BANK,
        to: sheetAccount(earner),
        amount,
        reason,
        rule: "spheres.battle-reward",
      }),
    );
  }
}

/** Returns each absorbed victim's absorber. */
function absorb(plan: Settlement, state: State, facts: Facts, answers?: RawCommand): Map<Fighter, Fighter> {
  const absorbers = new Map<Fighter, Fighter>();
  const absorptions = absorptionsOf(state, facts);
  let free = absorptions.length > 0 ? freeAfterDeaths(state, facts) : 0;
  for (const { victim: victimId, candidates } of absorptions) {
    const victim = fighterById(state, victimId);
    const willing = candidates.filter(({ wish }) => wish !== false);
    const chosen = answers
      ? candidates.find(({ id }) => id === answers[`absorb:${victimId}`])
      : willing.find(({ wish }) => wish && willing.length === 1);
    if (!chosen) {
      const offers = willing.map(({ id, gain }) => `${fighterById(state, id).name} (for ${points(gain)})`);
      const open = !answers && offers.length > 0;
      tellAll(
        plan,
        `${open ? `${listOf(offers, "or")} may absorb` : "Nobody absorbs"} ${victim.name}'s Sphere.`,
        "spheres.absorb",
      );
      continue;
    }
    const absorber = fighterById(state, chosen.id);
    const amount = gainOf(absorber, victim, facts, free);
    const [to, reason] = [sheetAccount(absorber.sheetId), `${absorber.name} absorbed ${victim.name}`];
    absorbers.set(victim, absorber);
    plan.lines.push(
      said(
        `${absorber.name} absorbs ${victim.name}'s Sphere, and gains ${points(amount)} to spend on itself.`,
        "spheres.absorb",
      ),
    );
    plan.spoils.push({
      who: absorber.id,
      tone: "gain",
      text: `+${points(amount)} from ${victim.name}'s Sphere`,
    });
    if (absorber.nature === "player") {
      plan.effects.push(pay({ currency: EARMARKED, from: BANK, to, amount, reason, rule: "spheres.absorb" }));
      continue;
    }
    const from = victim.nature === "pool" && !victim.copy ? sheetAccount(victim.sheetId) : FREE;
    if (from === FREE) free -= amount;
    plan.effects.push(movePool(from, to, amount, reason, { rule: "spheres.pool-absorb" }));
  }
  return absorbers;
}

/** spheres.marks */
function giveMarks(plan: Settlement, state: State, facts: Facts, absorbers: Map<Fighter, Fighter>): void {
  for (const fighter of state.combatants.filter(({ nature }) => nature === "player")) {
    const sheet = inPlay(facts, fighter.sheetId);
    const where = `in “${state.title}”`;
    const marks: Build["marks"] = [...absorbers]
      .filter(([, absorber]) => absorber === fighter)
      .map(([victim]) => ({ count: 1, cause: `Absorbed ${victim.name} ${where}` }));
    if (fighter.burnOut)
      marks.unshift({
        count: fighter.burnOut.marks,
        cause: `Burn-Out (${fighter.burnOut.ability}) ${where}`,
      });
    if (!sheet || sheet.kind === "npc" || marks.length === 0) continue;
    const gained = points(
      marks.reduce((total, { count }) => total + count, 0),
      "Sphere Mark",
    );
    plan.lines.push(said(`${fighter.name} gains ${gained}.`, "spheres.marks"));
    plan.spoils.push({ who: fighter.id, tone: "plain", text: `+${gained}` });
    plan.effects.push(
      changeData(sheet, { ...sheet.data, marks: [...sheet.data.marks, ...marks] }, `Gained ${gained}`),
    );
  }
}

function bury(
  { lines, spoils, effects }: Settlement,
  state: State,
  facts: Facts,
  fighter: Fighter,
  absorber?: Fighter,
): void {
  const sheet = inPlay(facts, fighter.sheetId);
  if (!sheet) return;
  const { name } = fighter;
  const note = `${isKilled(state, fighter) ? "Killed" : "Removed for good"} in “${state.title}”`;
  if (sheet.kind === "npc") {
    const held = heldBy(facts, sheet.id);
    const claimants = absorber?.nature === "pool" ? [] : claimantsOf(state, fighter, facts);
    const names = listOf(claimants.map((id) => nameOf(facts, id)));
    const share = figure(Math.floor(held / Math.max(1, claimants.length)));
    const fate =
      claimants.length > 0
        ? `${names} may claim ${share}${claimants.length > 1 ? " each" : ""}`
        : "nobody has a claim";
    lines.push(
      said(`${name} is gone for good. It held ${points(held)} of the Pool: ${fate}.`, "spheres.pool-claim"),
    );
    effects.push(
      ...shareOut(sheet, held, claimants, `${name}: ${note.charAt(0).toLowerCase()}${note.slice(1)}`),
    );
  } else if (sheet.kind === "character" && sheet.ownerId !== null) {
    const dead = (id: string): boolean =>
      state.combatants.some((each) => each.sheetId === id && isKilled(state, each));
    const orphans = followersOf(facts, sheet.id).filter(({ id, hidden }) => !dead(id) && !hidden);
    const left =
      orphans.length > 0 ? ` Left to the Pool as NPCs: ${listOf(orphans.map(({ data }) => data.name))}.` : "";
    lines.push(said(`${name} is dead, and its player starts over.${left}`, "spheres.character-death"));
  } else
    lines.push(said(`${name} is dead, and its ${points(fighter.tp)} die with it.`, "spheres.monster-death"));
  const text = isKilled(state, fighter) ? "Dead" : "Gone for good";
  spoils.push({ who: fighter.id, tone: "loss", text, detail: must(lines.at(-1)).text });
  effects.push({ type: "changeSheet", id: sheet.id, change: { status: "dead" }, note });
}

import { BATTLE } from "../../core/battle/define";
import { defineDeed } from "../../core/deed";
import { sheetAccount } from "../../core/ledger";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { asKind, controls } from "../../core/sheet";
import { mayWatch, nameOf, type Facts } from "../../core/world";
import type { State } from "../battle/types";
import { TRAINER } from "../sheets/trainer-data";
import { VOLTAGE } from "../vocabulary";
import { assetsOf, claimBonuses } from "./bonuses";
import { findQuarry } from "./capture";
import { PLAYER, WAGER, wagerInput, type WagerInput, type WagerState } from "./types";

/** By Trainer. voltage.stockpile: each has one at a time. */
export function openWagers(facts: Facts): Map<string, string> {
  return new Map(facts.openProcedures(WAGER).map(({ id, state }) => [(state as WagerState).trainerId, id]));
}

export function openWagerOf(trainerId: string, facts: Facts): string | undefined {
  return openWagers(facts).get(trainerId);
}

export function proposeWager(setup: WagerInput, facts: Facts): WagerState | Refusal {
  const { trainerId, attempt, plot, stake } = setup;
  const sheet = asKind(TRAINER, facts.sheet(trainerId));
  if (!sheet || sheet.status !== "approved" || sheet.ownerId === null || sheet.hidden) {
    return refuse("voltage.wager", "Only a player's approved Trainer can wager.");
  }
  const trainer = sheet.data.name;
  if (!attempt) return refuse("voltage.wager", `Say what ${trainer} attempts.`);
  if (openWagerOf(trainerId, facts))
    return refuse("voltage.stockpile", `${trainer} already has a wager open.`);
  const voltage = Math.max(0, facts.balance(VOLTAGE, sheetAccount(trainerId)));
  if (!Number.isInteger(stake) || stake < 0 || stake > voltage) {
    return refuse(
      "voltage.stockpile",
      `Stake a whole number from 0 to ${voltage}: that is all ${trainer} has.`,
    );
  }
  if (plot && setup.bonuses.length > 0) return refuse("voltage.plot-wager", "A plot wager allows no bonus.");
  const bonuses = claimBonuses(assetsOf(sheet, facts), setup.bonuses, setup.direct);
  if (isRefusal(bonuses)) return bonuses;
  const battle = setup.battleId === undefined ? null : facts.procedure(setup.battleId);
  if (battle !== null && (battle?.kind !== BATTLE || !battle.open)) {
    return refuse("voltage.plot-wager", "That battle is no longer running.");
  }
  const quarry = setup.capture && findQuarry(setup.capture, facts);
  if (isRefusal(quarry)) return quarry;
  const beside = battle && (battle.state as State);
  return {
    version: 1,
    seats: [{ id: PLAYER, name: nameOf(facts, sheet.ownerId), holder: sheet.ownerId }],
    sealed: { [PLAYER]: { seat: PLAYER, value: stake } },
    battle: beside && beside.board.key,
    practice: beside?.practice ?? false,
    ...(quarry && { quarry }),
    revision: 0,
    trainerId,
    trainer,
    attempt,
    plot,
    bonuses,
    ante: 0,
    stage: "stakes",
    reveal: null,
    aftermath: [],
  };
}

export const wagerDeed = defineDeed({
  id: "wager",
  by: "player",
  input: wagerInput,
  run(given, person, world) {
    const sheet = world.sheet(given.trainerId);
    if (!sheet || !controls(person, sheet))
      return refuse("voltage.wager", "You can wager only for your own Trainer.");
    if (given.capture && !mayWatch(person, world.procedure(given.capture.battleId)))
      return refuse("voltage.capture", "There is no such battle.");
    // A catch is made beside its battle for as long as that runs.
    const running = given.capture && world.procedure(given.capture.battleId)?.open;
    const input = given.capture
      ? { ...given, battleId: running ? given.capture.battleId : undefined }
      : given;
    const trial = proposeWager(input, world);
    if (isRefusal(trial)) return trial;
    return {
      effects: [
        {
          type: "start",
          id: world.newId(),
          kind: WAGER,
          setup: input,
          parentId: input.battleId ?? input.capture?.battleId,
          sceneId: input.sceneId,
        },
      ],
      message: "Your stake is sealed. Now the GM answers.",
    };
  },
});

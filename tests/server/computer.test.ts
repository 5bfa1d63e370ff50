import { describe, expect, it } from "vitest";
import { boardOf } from "@/lib/rules/core/battle/board";
import { seededDice } from "@/lib/rules/core/dice";
import { chanceOf, roundSpread, runTrial, trialWorld } from "@/lib/rules/play/odds";
import { fillAtRandom } from "@/lib/rules/play/random";
import { playComputerTurns } from "@/lib/server/host/scheduler";
import { listBattles } from "@/lib/server/verbs/procedures/battles";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { setComputerSeats, suggestCommand } from "@/lib/server/verbs/procedures/computer";
import { prepareOdds, startSparring } from "@/lib/server/verbs/procedures/practice";
import { readProcedure } from "@/lib/server/verbs/procedures/read";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { EVERY_GAME } from "../support/games";
import { commandFor, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

describe("the computer player", () => {
  it("plays an NPC that it is handed, pauses at an undo, and gives it back", () => {
    const { campaign, gm, player, battle: procedureId } = voltageDuel(openHall());
    const waitingFor = () => campaign.look(player, procedureId).waiting[0].who;
    ok(setComputerSeats(gm, { procedureId, seats: ["s2-gm"] }));
    const { step } = ok(sendCommand(player, commandFor(campaign.look(player, procedureId), "End turn")));
    expect(waitingFor()).toBe("the computer");
    playComputerTurns();
    expect(waitingFor()).toBe("Player");
    ok(undoSteps(gm, { procedureId, from: step + 1 }));
    playComputerTurns();
    expect(waitingFor()).toBe("GM (Wild)");
    ok(setComputerSeats(gm, { procedureId, seats: [] }));
    expect(ok(suggestCommand(gm, { procedureId, seat: "s2-gm" })).command).toHaveProperty("type");
  });

  it("takes no player's seat, and suggests nothing from one", () => {
    const { gm, battle: procedureId, seat } = voltageDuel(openHall());
    expect(setComputerSeats(gm, { procedureId, seats: [seat] }).refused).toMatch(/not a player's/);
    expect(suggestCommand(gm, { procedureId, seat }).refused).toMatch(/only for seats that you play/);
  });
});

describe.each(EVERY_GAME.filter(({ battle }) => battle.rules.computer))("in $name", (game) => {
  it.each(["mirror", "random"])(
    "sparring against %s foes runs to its end with no GM, and changes nothing",
    (foes) => {
      const campaign = openHall().sample(game.id);
      const { gm: user, id: campaignId } = campaign;
      const other = campaign.join("Referee", "cogm");
      const onlooker = campaign.join("Onlooker");
      const books = () => [
        campaign.facts().sheets(),
        game.currencies.map(({ id }) => campaign.facts().entries(id)),
      ];
      const before = books();
      const sheetIds = [ok(listBattles(user, { campaignId })).sparrers[0].id];
      expect(startSparring(onlooker, { campaignId, sheetIds, foes })).toHaveProperty("code", "notFound");
      const { procedureId } = ok(startSparring(user, { campaignId, sheetIds, foes }));
      const dice = seededDice(3);
      for (let turn = 0; turn < 1500 && campaign.look(user, procedureId).outcome === null; turn++) {
        const open = campaign
          .look(user, procedureId)
          .offers.filter((each) => each.decision && !each.disabled && !each.aside);
        const offer = open[dice.below(open.length)];
        if (offer)
          ok(campaign.send(user, procedureId, fillAtRandom({ ...offer, fields: () => offer.fields }, dice)));
        playComputerTurns();
      }
      expect(campaign.look(other, procedureId)).toMatchObject({
        outcome: expect.any(String),
        computerPaused: false,
      });
      expect(readProcedure(onlooker, { procedureId })).toHaveProperty("code", "notFound");
      expect(books()).toEqual(before);
    },
  );

  it("the odds can be worked out from what the browser is sent", () => {
    const campaign = openHall().sample(game.id);
    const board = boardOf(game.battle.rules);
    const { sides, tokens } = campaign.look(campaign.gm, campaign.battleId).view;
    const entries = (side, index) =>
      tokens
        .filter((token) => token.side === side.id)
        .map(({ sheetId }) => ({ sheetId, placement: board.quickPlacement(index) }));
    const setup = {
      title: "Odds",
      practice: false,
      layout: board.quickLayout(),
      sides: sides.map((side, index) => ({ name: side.name, entries: entries(side, index) })),
    };
    const { trial, combatants } = JSON.parse(
      JSON.stringify(ok(prepareOdds(campaign.gm, { campaignId: campaign.id, setup }))),
    );
    const world = trialWorld(trial, seededDice(1));
    const runs = Array.from({ length: 20 }, () => runTrial(game, trial.setup, world));
    expect(runs.filter((run) => run.winner !== null).length).toBeGreaterThan(10);
    expect(combatants.map(({ id }) => id)).toEqual(expect.arrayContaining(runs.flatMap((run) => run.fallen)));
  });
});

describe("the odds", () => {
  const runs = (wins) =>
    Array.from({ length: 1000 }, (_, index) => ({
      winner: index < wins ? "s1" : "s2",
      rounds: 1 + (index % 40),
    }));

  it.each([
    [500, 0.031],
    [0, 0.0038],
  ])("give %i wins in 1,000 a margin of %f", (wins, margin) => {
    expect(chanceOf(runs(wins), (run) => run.winner === "s1")).toEqual({
      chance: wins / 1000,
      margin: expect.closeTo(margin, 3),
    });
  });

  it("group a long spread of rounds", () => {
    expect(roundSpread(runs(0)).slice(0, 2)).toEqual([
      { label: "1+", share: 0.05 },
      { label: "3+", share: 0.05 },
    ]);
  });
});

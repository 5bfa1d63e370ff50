import { describe, expect, it } from "vitest";
import { withoutSealed } from "@/lib/rules/core/procedure";
import { procedureRow } from "@/lib/server/store/procedures";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { startBattle } from "@/lib/server/verbs/procedures/battles";
import { sendChat } from "@/lib/server/verbs/procedures/chat";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { readReplayFrame } from "@/lib/server/verbs/procedures/replay";
import { askTakeBack, undoSteps } from "@/lib/server/verbs/procedures/undo";
import { EVERY_GAME } from "../support/games";
import { commandFor, playSample, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

describe("a command", () => {
  it("fault: counts once, however often it is sent, and reaches each of eight streams once", () => {
    const hall = openHall();
    const { campaign, player, battle } = voltageDuel(hall);
    const streams = Array.from({ length: 8 }, () => hall.listen(player));
    const move = { ...commandFor(campaign.look(player, battle), "Tackle"), key: "once" };
    const first = ok(sendCommand(player, move));
    expect(sendCommand(player, move)).toEqual(first);
    expect(sendCommand(player, { ...move, key: "a second click" })).toHaveProperty("code", "stale");
    expect(procedureRow(battle).lastStep).toBe(first.step);
    for (const { messages } of streams)
      expect(messages.filter(({ type }) => type === "procedure")).toHaveLength(1);
  });

  it("isn't mistaken for a retry when its key comes with something else", () => {
    const { campaign, player, battle: procedureId } = voltageDuel(openHall());
    for (const text of ["First", "First", "Second thoughts"])
      ok(sendChat(player, { procedureId, text, key: "unanswered" }));
    const chat = campaign.look(player, procedureId).log.filter(({ kind }) => kind === "chat");
    expect(chat.map(({ text }) => text)).toEqual(["First", "Second thoughts"]);
  });

  it("isn't made stale by chat, but is by the turn moving on", () => {
    const { campaign, gm, player, battle } = voltageDuel(openHall());
    const pass = commandFor(campaign.look(player, battle), "End turn");
    ok(sendChat(gm, { procedureId: battle, text: "Take your time" }));
    ok(sendCommand(player, pass));
    ok(sendCommand(gm, commandFor(campaign.look(gm, battle), "End turn")));
    expect(sendCommand(player, pass).refused).toMatch(/out of date/);
  });

  it.each([
    ["an unknown type", { type: "explode" }, /can do right now/],
    ["a GM's command", { type: "end", winner: "s1", reason: "I win" }, /can do right now/],
    ["a value that wasn't offered", { target: "c9" }, /pick one of the options/],
    ["a field too many", { damage: 99 }, /doesn't take “damage”/],
    ["a nested value", { target: { id: "c2" } }, /Target isn't in a form/],
  ])("with %s changes nothing and says why", (_, change, sentence) => {
    const { campaign, player, battle } = voltageDuel(openHall());
    const move = commandFor(campaign.look(player, battle), "Tackle");
    const before = procedureRow(battle);
    expect(sendCommand(player, { ...move, command: { ...move.command, ...change } }).refused).toMatch(
      sentence,
    );
    expect(procedureRow(battle)).toEqual(before);
  });

  it("fault: resolves whole with the GM signed out, and tells whoever acts next", () => {
    const { campaign, gm, player, battle } = voltageDuel(openHall());
    ok(sendCommand(player, commandFor(campaign.look(player, battle), "Tackle")));
    expect(procedureRow(battle).state.combatants[1].stats.hp).toBeLessThan(20);
    expect([gm, player].map((user) => ok(readInbox(user, {})).tasks.length)).toEqual([1, 0]);
  });

  it("table.override: lets the referee act for a player, on the record", () => {
    const { campaign, gm, battle, seat } = voltageDuel(openHall());
    ok(sendCommand(gm, commandFor(campaign.look(gm, battle, seat), "Tackle")));
    expect(campaign.look(gm, battle).log.at(-1).text).toBe("Game Master acts for Player");
  });

  it("table.override: gives a GM with a character a player's view if another GM can referee", () => {
    const { campaign, gm, battle, setup, wild } = voltageDuel(openHall());
    ok(campaign.send(gm, battle, { type: "abandon", reason: "Again" }));
    const own = campaign.sheet(gm, "pokemon", {}, { parentId: campaign.sheet(gm, "trainer") });
    const sides = [own, wild].map((sheetId, index) => ({
      ...setup.sides[index],
      entries: [{ ...setup.sides[index].entries[0], sheetId }],
    }));
    const second = campaign.battle({ ...setup, sides });
    expect(campaign.look(gm, second).referee).toBe(true);
    const other = campaign.join("Other GM", "cogm");
    expect([gm, other].map((user) => campaign.look(user, second).referee)).toEqual([false, true]);
  });

  it("table.sides: keeps a combatant in one battle that counts", () => {
    const { campaign, gm, setup } = voltageDuel(openHall());
    expect(startBattle(gm, { campaignId: campaign.id, setup }).refused).toMatch(/already in “A duel”/);
    ok(startBattle(gm, { campaignId: campaign.id, setup: { ...setup, practice: true } }));
  });
});

describe("undo", () => {
  it.each(EVERY_GAME)("restores all but sealed choices at every step of a $name battle", (game) => {
    const campaign = openHall().sample(game.id);
    const procedureId = campaign.battleId;
    const history = [];
    for (let step = 0; step < 30; step++) {
      const { state, lastStep } = procedureRow(procedureId);
      playSample(campaign, procedureId, 1);
      if (procedureRow(procedureId).lastStep > lastStep) history.unshift({ state, from: lastStep + 1 });
    }
    expect(history.length).toBeGreaterThan(4);
    for (const { state, from } of history) {
      ok(undoSteps(campaign.gm, { procedureId, from }));
      expect(procedureRow(procedureId).state).toEqual(withoutSealed(state));
    }
    playSample(campaign, procedureId, 5);
  });

  it("grants a take-back, strikes the steps out, and makes older commands stale", () => {
    const { campaign, gm, player, battle: procedureId } = voltageDuel(openHall());
    const move = commandFor(campaign.look(player, procedureId), "Tackle");
    ok(sendCommand(player, move));
    ok(askTakeBack(player, { procedureId }));
    const from = campaign.look(gm, procedureId).takeBack.step;
    expect(undoSteps(player, { procedureId, from }).refused).toMatch(/Only the referee/);
    ok(undoSteps(gm, { procedureId, from }));
    expect(campaign.look(player, procedureId).log.find(({ n }) => n === from).struck).toBe(true);
    expect(sendCommand(player, move).refused).toMatch(/was undone/);
    expect(ok(readReplayFrame(player, { procedureId, frame: 2 })).log.at(-1)).toMatchObject({
      n: from,
      struck: true,
    });
  });

  it("stops at a confirmed result, which is written once", () => {
    const { campaign, gm, mine, battle: procedureId } = voltageDuel(openHall());
    ok(campaign.send(gm, procedureId, { type: "end", winner: "s1", reason: "Enough" }));
    const confirm = commandFor(campaign.look(gm, procedureId), "Confirm the result");
    const { step } = ok(sendCommand(gm, confirm));
    const entries = campaign.facts().entries("experience", `sheet:${mine}`);
    expect(sendCommand(gm, confirm).refused).toMatch(/already over/);
    expect(undoSteps(gm, { procedureId, from: step }).refused).toMatch(/past undoing/);
    expect(campaign.facts().entries("experience", `sheet:${mine}`)).toEqual(entries);
  });
});

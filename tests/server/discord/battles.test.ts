import { mkdirSync, writeFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { pickOne, seededDice } from "@/lib/rules/core/dice";
import { offerKey } from "@/lib/rules/core/choice";
import { pending } from "@/lib/rules/core/procedure";
import { decide } from "@/lib/rules/play/playout";
import { fillAtRandom } from "@/lib/rules/play/random";
import { GAMES } from "@/lib/rules/registry";
import { worldOf } from "@/lib/server/engine/world";
import { procedureRow } from "@/lib/server/store/procedures";
import { scopeOf } from "@/lib/server/store/scope";
import { bigBattle } from "../../support/big-battle";
import { buttonsOf, selectOf } from "../../support/discord";
import { makeByButtons, pressAny } from "./by-buttons";
import { withBot } from "./table";

const IDS = GAMES.map(({ id }) => id);

function keepPicture(name, { file }) {
  if (!process.env.SHOTS) return;
  mkdirSync(process.env.SHOTS, { recursive: true });
  writeFileSync(`${process.env.SHOTS}/board-${name}.png`, file);
}

/** What the computer would do next, or anything legal where it has no opinion. */
function nextMove(campaign, procedureId, dice) {
  const scope = scopeOf(campaign.id);
  const { state } = procedureRow(procedureId);
  const [decision] = pending(scope.game.battle.status(state));
  const style = scope.game.battle.computer && state.phase === "fight" ? "computer" : "random";
  const { choice, command } = decide(scope.game.battle, state, decision, style, { ...worldOf(scope), dice });
  const seat = state.seats.find(({ id }) => id === decision.seat);
  return {
    offer: campaign.look(campaign.gm, procedureId).offers.find((each) => offerKey(each) === offerKey(choice)),
    command,
    prompts: [decision.prompt, `${decision.prompt} (${seat?.name})`],
  };
}

const ENDING = /^(Concede|End the|Call the)/;

function pressAnything(person, screen, dice) {
  if (screen.modal)
    return person.submit(
      screen,
      ...screen.modal.components.map(() => pickOne(dice, ["1", "@here *".repeat(2)])),
    );
  const buttons = buttonsOf(screen).filter(({ label, disabled }) => !disabled && !ENDING.test(label));
  const options = selectOf(screen)?.options.filter(({ label }) => !ENDING.test(label)) ?? [];
  return options.length > 0 && dice.below(2) === 0
    ? person.pickValues(screen, [pickOne(dice, options).value])
    : person.pressButton(screen, pickOne(dice, buttons));
}

describe.each(IDS)("a battle of %s on Discord", (gameId) => {
  it("is played to its end by buttons, on one message", async () => {
    const { hall, admin, tie, cards, settle, channel } = await withBot();
    const campaign = hall.sample(gameId, { gm: admin });
    const gm = await tie(campaign);
    const row = () => procedureRow(campaign.battleId);
    const [card] = cards(row().title);
    expect(await sharp(card.file).metadata()).toMatchObject({ format: "png", width: 800 });
    const dice = seededDice(3);
    let screen = await gm.press(card, "Take my turn");
    expect(screen.flags & 64).toBe(64);
    let moves = 0;
    for (; row().outcome === null; moves++) {
      screen = await makeByButtons(gm, screen, nextMove(campaign, campaign.battleId, dice));
      if (moves !== 6) continue;
      await settle();
      keepPicture(gameId, card);
    }
    await settle();
    expect(moves).toBeGreaterThan(6);
    expect(cards(row().title)).toEqual([card]);
    expect(card.content.replaceAll("\\", "")).toContain(`🏁 **${row().outcome}`);
    expect([card.edits, card.components]).toEqual([2, []]);
    expect(channel.messages.at(-1).content.replaceAll("\\", "")).toContain(row().outcome);
  });

  it("stays within Discord's limits with 60 combatants, whatever is pressed", async () => {
    const { hall, admin, tie, cards, settle } = await withBot();
    const { campaign, procedureId } = bigBattle(hall, gameId, 60, admin);
    const gm = await tie(campaign);
    const [card] = cards("A battle");
    keepPicture(`${gameId}-60`, card);
    const dice = seededDice(2);
    const before = procedureRow(procedureId).lastStep;
    let screen = await gm.press(card, "Take my turn");
    let longestList = 0;
    for (let presses = 0; presses < 50; presses++) {
      longestList = Math.max(longestList, selectOf(screen)?.options.length ?? 0);
      screen = await pressAnything(gm, screen, dice);
      expect(screen.content ?? "").not.toContain("Something went wrong");
    }
    await settle();
    expect([longestList, procedureRow(procedureId).lastStep > before]).toEqual([25, true]);
  });
});

describe("a long list", () => {
  it("is paged to its last option, and a sheet can be picked from it", async () => {
    const { hall, admin, tie, cards } = await withBot();
    const { campaign, procedureId } = bigBattle(hall, "portal", 58, admin);
    const gm = await tie(campaign);
    const look = () => campaign.look(admin, procedureId);
    const open = () => gm.press(cards("A battle")[0], "Take my turn");
    const offer = look().offers.find(({ label }) => label === "Remove a combatant");
    const last = offer.fields[0].options.at(-1).value;
    const command = fillAtRandom({ ...offer, fields: () => offer.fields }, seededDice(1), {
      [offer.fields[0].name]: last,
    });
    await makeByButtons(gm, await open(), { offer, command });
    expect(look().view.tokens.map(({ id }) => id)).not.toContain(last);

    campaign.sheet(null, "character", { name: "Latecomer" });
    let screen = await gm.press(await pressAny(gm, await open(), ["Add a combatant"]), "Latecomer");
    screen = await gm.press(await gm.press(screen, "Side 2"), "Confirm");
    expect(screen.content).toMatch(/^✅/);
    expect(look().view.tokens.map(({ name }) => name)).toContain("Latecomer");
  });
});

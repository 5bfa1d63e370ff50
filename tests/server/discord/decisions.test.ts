import { describe, expect, it } from "vitest";
import { MINUTE } from "@/lib/server/core/limits";
import { offerGift } from "@/lib/server/verbs/sheets/give";
import { askTakeBack } from "@/lib/server/verbs/procedures/undo";
import { buttonsOf, labelsOf } from "../../support/discord";
import { ok } from "../../support/server";
import { party } from "../aspects/party";
import { openLeague } from "../spheres/league";
import { duelOnDiscord, withBot } from "./table";

const lastCard = (channel) =>
  channel.messages.findLast((message) => labelsOf(message).includes("My choices"));

describe("a wager", () => {
  it("is staked in a form, kept secret until both are in, and played to its end", async () => {
    const { gm, player, duel, channel, settle, everSaid } = await duelOnDiscord();
    const input = {
      trainerId: duel.trainer,
      attempt: "Cross the gorge",
      plot: false,
      bonuses: [],
      direct: false,
      stake: 1,
    };
    ok(duel.campaign.deed(duel.player, "wager", input));
    await settle();
    const card = lastCard(channel);
    expect(card.content).toContain("Cross the gorge");
    const said = everSaid();

    const form = await player.press(await player.press(card, "My choices"), "Change your stake");
    expect(form.modal.components).toMatchObject([{ label: "Your secret stake", component: { value: "1" } }]);
    const wrong = await player.submit(form, "lots");
    expect(wrong.content).toMatch(/^⚠️ Stake a whole number from 0 to \d/);
    expect(
      (await player.submit(await player.press(wrong, "Change: Your secret stake"), " ２ ")).content,
    ).toMatch(/^✅/);
    await settle();
    expect(everSaid()).toBe(said);

    const answer = await gm.press(await gm.press(card, "My choices"), "Stake and reveal");
    await gm.submit(answer, "0");
    await settle();
    for (let open = buttonsOf(card).length > 0; open; open = buttonsOf(card).length > 0) {
      await player.press(await player.press(card, "My choices"), "Pay 1 Voltage");
      await settle();
    }
    expect(card.content).toMatch(/🏁/);
    expect(card.content).toMatch(/Tamsin.* 2/);
  });
});

describe("a bidding war", () => {
  it("is fought out in forms, and its battle gets a card of its own", async () => {
    const league = openLeague();
    const [x, y] = [league.member("X"), league.member("Y")];
    const { tie, link, channel, settle } = await withBot({ hall: league.hall, admin: league.gm });
    await tie(league);
    const [challenger, opponent] = [await link(x), await link(y)];
    const id = league.challenge(x, [y], { bid: 2 });
    await settle();
    const card = lastCard(channel);
    const choose = async (person, label) => person.press(await person.press(card, "My choices"), label);
    const review = await opponent.submit(
      await opponent.press(await choose(opponent, "Answer with a bid"), "Change: Bid"),
      "2",
    );
    await opponent.press(review, "Confirm");
    await challenger.submit(await choose(challenger, "Raise"), "3");
    await choose(opponent, "End the bidding");
    await choose(opponent, "Fight");
    await settle();
    expect([league.challengePoints(x, y), league.battleOf(id)]).toEqual([[2, 3], expect.any(String)]);
    expect(channel.messages.filter(({ file }) => file).map(labelsOf)).toEqual([["Take my turn"]]);
  });
});

describe("a vote", () => {
  it("is cast with two presses each", async () => {
    const table = party();
    const { tie, link, channel, settle, everSaid } = await withBot({ hall: table.hall, admin: table.gm });
    await tie(table.campaign);
    const sheetId = table.meet(true);
    table.act(table.players[0], "proposeCatch", { sheetId, keeperId: table.keepers[0] });
    await settle();
    expect(everSaid()).not.toContain("Fussy");
    table.faces.push(1);
    for (const user of table.players) {
      const voter = await link(user);
      await voter.press(await voter.press(lastCard(channel), "My choices"), "Yes");
    }
    expect(table.mon(sheetId).ownerId).toBe(table.players[0].id);
  });
});

describe("the GM's approvals", () => {
  it("of a private request come by direct message, and never reach the channel", async () => {
    const { gm, duel, settle, everSaid } = await duelOnDiscord();
    const taker = duel.campaign.sheet(duel.campaign.join("Other"), "trainer");
    const gift = duel.campaign.sheet(duel.player, "pokemon", { name: "Keepsake" });
    await settle();
    const said = everSaid();
    ok(offerGift(duel.player, { sheetId: gift, item: null, toId: taker }));
    await settle(MINUTE);
    expect(everSaid()).toBe(said);
    const request = await gm.press(gm.dm.messages.at(-1), "Take my turn");
    expect(request.content).toContain("Keepsake");
    await gm.press(request, "Approve");
    expect(duel.campaign.facts().sheet(gift).parentId).toBe(taker);
  });

  it("of a sheet are found by /waiting, show the sheet, and never reach the channel", async () => {
    const { gm, duel, channel, everSaid, settle } = await duelOnDiscord();
    const newcomer = duel.campaign.join("Newcomer");
    const [first, second] = ["Odile", "Pascoe"].map((name) =>
      duel.campaign.submit(newcomer, "trainer", { name }),
    );
    const list = await gm.command(channel, "waiting");
    const open = (name) =>
      gm.pressButton(
        list,
        buttonsOf(list).find(({ label }) => label.includes(name)),
      );
    await gm.submit(await gm.press(await open("Odile"), "Return"), "Fewer friends,\nplease");
    const approving = await open("Pascoe");
    await settle();
    expect(everSaid()).not.toMatch(/Odile|Pascoe/);
    await gm.press(approving, "Approve");
    expect([first, second].map((id) => duel.campaign.facts().sheet(id).status)).toEqual([
      "returned",
      "approved",
    ]);
    expect(gm.followUps.join()).toContain("Odile");
  });

  it("of a take-back undo the step", async () => {
    const { gm, player, duel, card } = await duelOnDiscord();
    await player.press(await player.press(card(), "Take my turn"), "End turn");
    ok(askTakeBack(duel.player, { procedureId: duel.battle }));
    await gm.press(
      await gm.press(await gm.press(card(), "Take my turn"), "Grant Player's take-back"),
      "Confirm",
    );
    expect(duel.campaign.look(duel.gm, duel.battle)).toMatchObject({
      takeBack: null,
      waiting: [{ who: "Player" }],
    });
  });
});

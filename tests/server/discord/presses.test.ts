import { describe, expect, it } from "vitest";
import { db } from "@/lib/server/core/hall";
import { removeMember } from "@/lib/server/verbs/campaigns/members";
import { setDiscordId } from "@/lib/server/verbs/notices/discord";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { labelsOf } from "../../support/discord";
import { commandFor, PLAIN_MOVE } from "../../support/play";
import { ok } from "../../support/server";
import { duelOnDiscord } from "./table";

/** The mock changes a message in place, as Discord does. This keeps it as a slow client still shows it. */
const asItIs = (message) => structuredClone(message);

describe("a turn by buttons", () => {
  it("is three presses, shows the preview, and is seen by its player alone", async () => {
    const { player, card, channel, settle, step } = await duelOnDiscord();
    const [before, messages] = [step(), channel.messages.length];
    expect(card().content).toContain("⏳ **Player:** Choose Cinder's action");
    const choices = await player.press(card(), "Take my turn");
    const aimed = await player.press(choices, "Tackle");
    expect(aimed.content).toMatch(/Lurker.*\d/);
    expect(step()).toBe(before);
    const done = await player.press(aimed, "Confirm");
    expect(done.content).toMatch(/^✅ \*\*Tackle\*\*[^]*Cinder uses Tackle on Lurker/);
    await settle();
    expect(card().content).toContain("Cinder uses Tackle on Lurker");
    expect(card().attachments[0].description).toMatch(/Cinder 20\/20, Lurker 1\d\/20/);
    expect(channel.messages).toHaveLength(messages);
  });

  it("says why a choice is barred, and asks before one with a warning", async () => {
    const { player, card, step } = await duelOnDiscord();
    const before = step();
    const choices = await player.press(card(), "Take my turn");
    expect((await player.press(asItIs(choices), "✕")).content).toMatch(/^⚠️/);
    expect(labelsOf(await player.press(asItIs(choices), "Concede"))).toEqual(["Confirm", "Back"]);
    expect(step()).toBe(before);
  });
});

describe("a press changes nothing, and says why,", () => {
  it("when it is repeated", async () => {
    const { player, card, step } = await duelOnDiscord();
    const aimed = await player.press(await player.press(card(), "Take my turn"), "Tackle");
    const before = step();
    const [first, second] = await Promise.all([
      player.press(asItIs(aimed), "Confirm"),
      player.press(asItIs(aimed), "Confirm"),
    ]);
    expect([first.content, second.content]).toEqual([
      expect.stringMatching(/^✅/),
      expect.stringContaining("done that already"),
    ]);
    expect(step()).toBe(before + 1);
  });

  it("when the turn has been taken on the site, and has come round again", async () => {
    const { player, duel, card, step } = await duelOnDiscord();
    const aimed = await player.press(await player.press(card(), "Take my turn"), "Tackle");
    for (const user of [duel.player, duel.gm])
      ok(sendCommand(user, commandFor(duel.campaign.look(user, duel.battle), "End turn")));
    const before = step();
    const answer = await player.press(aimed, "Confirm");
    expect(answer.content).toContain("play has moved on");
    expect([step(), labelsOf(answer)[0]]).toEqual([before, "Tackle"]);
  });

  it("when a step has been undone", async () => {
    const { player, duel, card, step } = await duelOnDiscord();
    const choices = await player.press(card(), "Take my turn");
    const old = asItIs(choices);
    const again = await player.press(card(), "Take my turn");
    await player.press(again, "End turn");
    ok(undoSteps(duel.gm, { procedureId: duel.battle, from: step() }));
    const before = step();
    expect((await player.press(old, "End turn")).content).toContain("A step was undone");
    expect(step()).toBe(before);
  });

  it("when it is someone else's", async () => {
    const { player, gm, card, step } = await duelOnDiscord();
    const choices = await player.press(card(), "Take my turn");
    const before = step();
    const answer = await gm.press(choices, "End turn");
    expect([answer.content, answer.flags & 64]).toEqual([expect.stringContaining("someone else's"), 64]);
    expect([step(), labelsOf(choices)]).toEqual([before, expect.arrayContaining(["End turn"])]);
  });

  it("when its Discord id was only typed in, or its user is a spectator, an outsider or has been removed", async () => {
    const { mock, hall, duel, player, link, card, step } = await duelOnDiscord();
    const typed = mock.addPerson("pretender");
    ok(setDiscordId(duel.player, { discordId: typed.id }));
    const choices = await player.press(card(), "Take my turn");
    const [spectator, outsider] = [
      await link(duel.campaign.join("Fan", "spectator")),
      await link(hall.user("Stranger")),
    ];
    expect((await typed.press(card(), "Take my turn")).content).toContain("isn't linked yet");
    expect(labelsOf(await spectator.press(card(), "Take my turn"))).toEqual(["Refresh"]);
    expect((await outsider.press(card(), "Take my turn")).content).toContain("isn't yours to see");
    ok(removeMember(duel.gm, { campaignId: duel.campaign.id, userId: duel.player.id }));
    const before = step();
    expect((await player.press(choices, "End turn")).content).toContain("isn't yours to see");
    expect(step()).toBe(before);
  });

  it("when its message has been forgotten", async () => {
    const { player, card } = await duelOnDiscord();
    const choices = await player.press(card(), "Take my turn");
    db().$client.exec("delete from discord_screens");
    expect((await player.press(choices, "End turn")).content).toContain("too old");
  });
});

describe("the channel", () => {
  it("learns nothing of a readied Move, an untested Weakness or a hidden NPC", async () => {
    const { player, duel, card, settle, everSaid, mock } = await duelOnDiscord({
      moves: [{ ...PLAIN_MOVE, name: "Ambush", style: "Priority" }],
    });
    duel.campaign.sheet(null, "pokemon", { name: "Nightjar" });
    await settle();
    const requests = mock.requests.length;
    let screen = await player.press(await player.press(card(), "Take my turn"), "Ready Cinder");
    if (!screen.content.startsWith("✅")) screen = await player.press(screen, "Confirm");
    expect(screen.content).toMatch(/^✅/);
    await settle();
    expect(mock.requests.slice(requests).filter(({ path }) => path.startsWith("/channels"))).toEqual([]);
    expect(everSaid()).toContain("Cinder");
    expect(everSaid()).not.toMatch(/Nightjar|Ambush|Flying|Ice/);
  });

  it("shows a name as text, in the message and in the picture", async () => {
    const { player, card, settle } = await duelOnDiscord({ npc: { name: "@everyone <b>&**Boo**" } });
    await player.press(await player.press(await player.press(card(), "Take my turn"), "Tackle"), "Confirm");
    await settle();
    expect(card().content).toContain(String.raw`\@everyone \<b\>&\*\*Boo\*\*`);
    expect(card().file.subarray(1, 4).toString()).toBe("PNG");
  });

  it("gets the card again if a moderator deletes it", async () => {
    const { player, card, channel, settle } = await duelOnDiscord();
    const choices = await player.press(card(), "Take my turn");
    channel.messages.length = 0;
    await player.press(choices, "End turn");
    await settle();
    expect(card().content).toContain("Choose Lurker's action");
  });
});

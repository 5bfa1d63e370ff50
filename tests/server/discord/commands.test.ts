import { describe, expect, it } from "vitest";
import { GAMES } from "@/lib/rules/registry";
import { readRulebook } from "@/lib/server/verbs/campaigns/read";
import { readRollLog } from "@/lib/server/verbs/journal/roll-log";
import { adjustBalance } from "@/lib/server/verbs/ledger/adjust";
import { setSheetHidden } from "@/lib/server/verbs/sheets/manage";
import { labelsOf } from "../../support/discord";
import { ok } from "../../support/server";
import { duelOnDiscord, until, withBot } from "./table";

const isPrivate = ({ flags }) => Boolean(flags & 64);

describe("/waiting", () => {
  it("lists my turns, with a button for each, in a direct message too", async () => {
    const { gm, player, channel } = await duelOnDiscord();
    expect((await gm.command(channel, "waiting")).content).toContain("Nothing waits for you");
    const list = await player.command(player.dm, "waiting");
    expect([list.content, isPrivate(list)]).toEqual([
      expect.stringContaining("**A duel**: Choose Cinder's action"),
      true,
    ]);
    expect(labelsOf(await player.press(list, "1. A duel"))).toContain("Tackle");
  });
});

describe("/roll", () => {
  it("rolls in the open or in secret, and both are in the roll log", async () => {
    const { player, duel, channel, everSaid } = await duelOnDiscord();
    const open = await player.command(channel, "roll", { dice: "２d6 + 1 to climb @everyone" });
    expect([open.content, isPrivate(open)]).toEqual([
      expect.stringMatching(/Player:.*to climb \\@everyone, 2d6\+1: \d, \d = \d+$/),
      false,
    ]);
    for (const given of [{ dice: "d20 sneaking", secret: true }, { dice: "/gmroll d20 sneaking" }])
      expect(isPrivate(await player.command(channel, "roll", given))).toBe(true);
    const logged = (user) => JSON.stringify(ok(readRollLog(user, { campaignId: duel.campaign.id })));
    expect(logged(duel.gm)).toMatch(/sneaking[^]*to climb/);
    expect(everSaid() + logged(duel.campaign.join("Other"))).not.toContain("sneaking");
  });

  it.each(["hello", "1000000d6", "2d", "[[2d6"])("says in private what is wrong with “%s”", async (dice) => {
    const { player, channel } = await duelOnDiscord();
    const answer = await player.command(channel, "roll", { dice });
    expect([answer.content, isPrivate(answer)]).toEqual([
      expect.stringMatching(/^⚠️ (?!Something went wrong)/),
      true,
    ]);
  });
});

describe("/sheet", () => {
  it("shows me what my page would, and the channel only what a spectator may see", async () => {
    const { gm, player, duel, channel } = await duelOnDiscord({
      npc: { weak: ["Psychic"], notes: "Afraid of bells" },
    });
    ok(setSheetHidden(duel.gm, { sheetId: duel.wild, hidden: false }));
    const own = await gm.command(channel, "sheet", { name: "lurker" });
    expect([own.content, isPrivate(own)]).toEqual([expect.stringMatching(/Psychic[^]*bells/), true]);
    const shared = await gm.command(channel, "sheet", { name: "Lurker", share: true });
    const players = await player.command(channel, "sheet", { name: "Lurker" });
    expect([isPrivate(shared), shared.content]).toEqual([false, expect.stringContaining("Lurker")]);
    expect(shared.content + players.content).not.toMatch(/Psychic|bells/);
  });

  it("neither suggests nor finds a hidden NPC for a player, and won't share it", async () => {
    const { gm, player, duel, channel } = await duelOnDiscord();
    const hidden = duel.campaign.sheet(null, "pokemon", { name: "Nightjar" });
    const names = async (person, name) =>
      (await person.suggestions(channel, "sheet", { name })).map((each) => each.name);
    expect([await names(gm, "night"), await names(player, "night"), await names(player, "CÍN")]).toEqual([
      ["Nightjar"],
      [],
      ["Cinder"],
    ]);
    expect((await player.command(channel, "sheet", { name: hidden })).content).toContain(
      "Nothing that you can pick",
    );
    const refused = await gm.command(channel, "sheet", { name: hidden, share: true });
    expect([refused.content, isPrivate(refused)]).toEqual([expect.stringContaining("can't be shared"), true]);
  });
});

describe("/rule", () => {
  it.each(GAMES.map(({ id }) => id))("gives the longest rules of %s whole", async (gameId) => {
    const { hall, admin, tie, channel, mock } = await withBot();
    const campaign = hall.campaign(gameId, { gm: admin });
    const gm = await tie(campaign);
    const rules = ok(readRulebook(admin, { campaignId: campaign.id })).chapters.flatMap(
      (chapter) => chapter.rules,
    );
    expect(await gm.suggestions(channel, "rule", { name: "" })).toHaveLength(Math.min(25, rules.length));
    const longest = rules.toSorted((a, b) => JSON.stringify(b).length - JSON.stringify(a).length).slice(0, 3);
    for (const { title, rulings = [], text } of longest) {
      const [{ value }] = await gm.suggestions(channel, "rule", { name: title });
      const { content } = await gm.command(channel, "rule", { name: value });
      const end = (rulings.at(-1) ?? text).slice(-25);
      await until(() => expect([content, ...gm.followUps].join().replaceAll("\\", "")).toContain(end));
    }
    expect(mock.faults).toEqual([]);
  });
});

describe("/balances", () => {
  it("shows my own, and no other player's", async () => {
    const { gm, player, duel, channel } = await duelOnDiscord();
    duel.campaign.sheet(duel.campaign.join("Other"), "trainer", { name: "Odile" });
    const paid = {
      campaignId: duel.campaign.id,
      currency: "voltage",
      account: `sheet:${duel.trainer}`,
      amount: 40,
      reason: "A storm",
    };
    ok(adjustBalance(duel.gm, paid));
    const mine = await player.command(channel, "balances");
    expect([mine.content, isPrivate(mine)]).toEqual([expect.stringMatching(/Tamsin:\*\* 4\d Voltage/), true]);
    expect(mine.content + (await gm.command(channel, "balances")).content).not.toContain("Odile");
  });

  it("tells an outsider nothing of the channel's campaign", async () => {
    const { hall, link, channel } = await duelOnDiscord();
    const outsider = await link(hall.user("Stranger"));
    expect((await outsider.command(channel, "balances")).content).toContain("aren't a member");
    expect(await outsider.suggestions(channel, "sheet", { name: "" })).toEqual([]);
  });
});

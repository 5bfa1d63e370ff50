import { describe, expect, it } from "vitest";
import { MINUTE } from "@/lib/server/core/limits";
import { finishClaims } from "@/lib/server/host/tidy";
import { borrower } from "@/lib/server/store/guests";
import { scopeOf } from "@/lib/server/store/scope";
import { changePassword } from "@/lib/server/verbs/accounts/change-password";
import { createToken } from "@/lib/server/verbs/accounts/tokens";
import { createSample } from "@/lib/server/verbs/campaigns/create";
import { acceptInvite, createInvite, createPlaceLink } from "@/lib/server/verbs/campaigns/invites";
import { removeMember, setRole } from "@/lib/server/verbs/campaigns/members";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";
import { readSettings } from "@/lib/server/verbs/campaigns/settings";
import { readPortrait, setPortrait } from "@/lib/server/verbs/sheets/portraits";
import { describeSeatCode, endPhone, joinSeat } from "@/lib/server/verbs/table/phones";
import { readDevice } from "@/lib/server/verbs/table/read";
import { readTablePicture, readTablePortrait, readTableScreen } from "@/lib/server/verbs/table/screen";
import { addSeat, mayPassDevice } from "@/lib/server/verbs/table/seats";
import { followGm, setTableView } from "@/lib/server/verbs/table/showing";
import { GAMES } from "@/lib/rules/registry";
import { phoneFor, seatAt, seatCode, tableView } from "../support/guests";
import { runningBattle } from "../support/running-battle";
import { ok, openHall } from "../support/server";
import { exportFile, importFile } from "../support/transfer";
import { picture, worldTools } from "../support/world";

function table(game = "aspects") {
  const hall = openHall();
  const campaign = hall.campaign(game);
  const { gm, id: campaignId } = campaign;
  return { hall, campaign, gm, campaignId, mira: seatAt(campaign, "Mira"), theo: seatAt(campaign, "Theo") };
}

describe("a seat", () => {
  it("comes with a keeper in Aspects, who wears its picture", async () => {
    const { campaign, gm, campaignId, mira, theo } = table();
    const [keeper] = campaign.facts().sheets("keeper");
    expect(keeper).toMatchObject({ ownerId: mira.id, status: "approved", data: { name: "Mira" } });
    const face = (sheetId) => ok(readPortrait(theo, { sheetId })).bytes;
    expect(face(mira.id)).not.toEqual(face(theo.id));
    const upload = { campaignId, sheetId: mira.id, file: await picture() };
    expect(await setPortrait(theo, upload)).toHaveProperty("code", "forbidden");
    for (const user of [gm, mira]) ok(await setPortrait(user, upload));
    expect(face(keeper.id)).toEqual(face(mira.id));
  });

  it.each([
    [" mira ", "in this campaign already"],
    ["\u200b", "visible character"],
    ["", "can't be empty"],
  ])("can't be called “%s”", (name, why) => {
    const { gm, campaignId } = table();
    expect(addSeat(gm, { campaignId, name }).refused).toContain(why);
  });

  it.each(GAMES.map(({ id }) => id))("takes its own turns in %s", (game) => {
    const hall = openHall();
    const campaign = hall.campaign(game);
    // The helpers that build a battle then make seats in place of accounts.
    campaign.join = (name) => seatAt(campaign, name);
    const { players, battleId } = runningBattle({ campaign: () => campaign }, game);
    const waited = players.filter(({ user }) =>
      campaign.look(user, battleId).waiting.some(({ mine }) => mine),
    );
    expect(waited.length).toBeGreaterThan(0);
    for (const { user } of waited)
      expect(campaign.look(user, battleId).offers.some(({ decision }) => decision)).toBe(true);
    expect(campaign.look(campaign.gm, battleId).waiting.filter(({ seat, mine }) => seat && mine)).toEqual([]);
  });

  it("reaches its own campaign, and nothing that needs an account", async () => {
    const { hall, gm, campaignId, mira } = table();
    const other = hall.campaign("portal", { gm });
    const { token } = ok(createInvite(gm, { campaignId: other.id, role: "player" }));
    const tries = [
      createToken(mira, { name: "Mine" }),
      createSample(mira, { game: "portal" }),
      acceptInvite(mira, { token }),
      await changePassword(mira, { current: "", password: "a long password" }),
      removeMember(mira, { campaignId, userId: mira.id }),
    ];
    expect(tries.map(({ code }) => code)).toEqual(Array(5).fill("forbidden"));
    expect(readCampaign(mira, { campaignId: other.id })).toHaveProperty("code", "notFound");
    expect(ok(readSettings(mira, { campaignId })).feedToken).toBeNull();
    expect(setRole(gm, { campaignId, userId: mira.id, role: "cogm" }).refused).toContain("needs an account");
  });

  it("is claimed once by a link, with its sheets and picture, and its phone is shut out", async () => {
    const { hall, campaign, gm, campaignId, mira } = table();
    ok(await setPortrait(gm, { campaignId, sheetId: mira.id, file: await picture() }));
    const drawn = ok(readPortrait(gm, { sheetId: mira.id }));
    const phone = phoneFor(campaign, mira.id);
    const { token } = ok(createPlaceLink(gm, { campaignId, userId: mira.id }));
    const account = hall.user("Mira K");
    ok(acceptInvite(account, { token }));
    expect(phone()).toBeNull();
    await finishClaims();
    const [keeper] = campaign.facts().sheets("keeper");
    expect(keeper.ownerId).toBe(account.id);
    expect(ok(readPortrait(account, { sheetId: keeper.id }))).toEqual(drawn);
    expect(ok(readSettings(account, { campaignId })).me).toMatchObject({ guest: null, unclaimed: false });
    expect(acceptInvite(hall.user("Late"), { token })).toHaveProperty("code", "stale");
  });

  it("is still a seat after an export and an import, with its picture and without its phone", async () => {
    const { campaign, gm, campaignId, mira } = table();
    ok(await setPortrait(gm, { campaignId, sheetId: mira.id, file: await picture() }));
    phoneFor(campaign, mira.id);
    const copy = ok(await importFile(gm, await exportFile(gm, campaignId)));
    const [, seat] = scopeOf(copy.campaignId).people;
    expect(seat).toMatchObject({ name: "Mira", guest: "table", unclaimed: false });
    expect(ok(readPortrait(gm, { sheetId: seat.id }))).toEqual(ok(readPortrait(gm, { sheetId: mira.id })));
  });
});

describe("a phone's code", () => {
  it("works however it is typed", () => {
    const { campaign, mira } = table();
    const code = seatCode(campaign, mira.id);
    for (const typed of [code.toLowerCase(), ` ${code.replaceAll("-", "")}\n`, code.replaceAll("-", " – ")])
      expect(describeSeatCode(typed)).toHaveProperty("name", "Mira");
  });

  it("says why, when it is guessed, reused, replaced, ended, old, or of a seat that has gone", () => {
    const { hall, campaign, gm, campaignId, mira } = table();
    const why = (code) => joinSeat({ code }).refused;
    const [replaced, used] = [seatCode(campaign, mira.id), seatCode(campaign, mira.id)];
    phoneFor(campaign, mira.id, used);
    expect(why("2222-3333-4444")).toContain("No seat has that code");
    expect(why(used)).toContain("has been used");
    expect(why(replaced)).toContain("has been ended");
    const ended = seatCode(campaign, mira.id);
    ok(endPhone(gm, { campaignId, userId: mira.id }));
    expect(why(ended)).toContain("has been ended");
    const old = seatCode(campaign, mira.id);
    hall.wait(15 * MINUTE);
    expect(why(old)).toContain("ran out after 15 minutes");
    const orphaned = seatCode(campaign, mira.id);
    ok(removeMember(gm, { campaignId, userId: mira.id }));
    expect(why(orphaned)).toContain("has been ended");
  });

  it("signs a phone in until another joins, the GM ends it, or the seat is removed", () => {
    const { hall, campaign, gm, campaignId, mira, theo } = table();
    const [first, second] = [phoneFor(campaign, mira.id), phoneFor(campaign, mira.id)];
    expect([first(), second()?.name]).toEqual([null, "Mira"]);
    const stream = hall.listen(mira);
    expect(endPhone(theo, { campaignId, userId: mira.id })).toHaveProperty("code", "forbidden");
    ok(endPhone(gm, { campaignId, userId: mira.id }));
    expect([second(), stream.open]).toEqual([null, false]);
    const third = phoneFor(campaign, mira.id);
    ok(removeMember(gm, { campaignId, userId: mira.id }));
    expect(third()).toBeNull();
  });
});

describe("a shared device", () => {
  it("goes between its GM and the seats that have no phone, and to nobody else", () => {
    const { hall, campaign, gm, campaignId, mira, theo } = table();
    const player = campaign.join("Ana");
    const pass = (user, to) => mayPassDevice(user, { campaignId, to: to.id });
    expect([pass(mira, theo), pass(mira, gm)]).toEqual([{ guestId: theo.id }, { guestId: null }]);
    expect(pass(gm, player)).toHaveProperty("code", "notFound");
    const phone = phoneFor(campaign, theo.id)();
    expect([pass(phone, gm).code, pass(phone, mira).code, pass(gm, theo).code]).toEqual([
      "forbidden",
      "forbidden",
      "stale",
    ]);
    expect([borrower(player, mira.id), borrower(hall.user("Other"), mira.id)]).toEqual([null, null]);
    const holders = (user) => ok(readDevice(user, { campaignId })).holders.map(({ name }) => name);
    expect([holders(mira), holders(phone), holders(player)]).toEqual([["Game Master", "Mira"], [], []]);
  });
});

describe("the table view", () => {
  it("follows the GM to what is public, and stays where it is held", async () => {
    const { campaign, battleId } = runningBattle(openHall(), "portal");
    const { gm, id: campaignId } = campaign;
    const [code, world] = [tableView(campaign), worldTools(campaign)];
    const shown = () => {
      const { subject } = ok(readTableScreen(code));
      return (subject?.battle ?? subject?.page)?.title;
    };
    const visit = (kind, id) => ok(followGm(gm, { campaignId, kind, id }));
    const letter = world.page("Letter", { type: "handout" });
    await world.picture(letter);
    visit("page", letter);
    expect([shown(), readTablePicture(code).code]).toEqual(["A battle", "notFound"]);
    world.show(letter);
    expect([shown(), readTablePicture(code).type]).toEqual(["Letter", "image/webp"]);
    ok(setTableView(gm, { campaignId, on: true, following: false }));
    visit("battle", battleId);
    expect(shown()).toBe("Letter");
    world.show(letter, []);
    expect(shown()).toBe("A battle");
  });

  it("shows nothing of another campaign, and nothing once it is ended", () => {
    const { hall, campaign, gm, campaignId } = table();
    const other = runningBattle(hall, "portal", { gm });
    const code = tableView(campaign);
    ok(followGm(gm, { campaignId, kind: "battle", id: other.battleId }));
    expect(ok(readTableScreen(code.toLowerCase())).subject).toBeNull();
    const sheetId = other.players[0].fighterId;
    expect(readTablePortrait(code, sheetId)).not.toEqual(readPortrait(gm, { sheetId }));
    ok(setTableView(gm, { campaignId, on: false }));
    expect(tableView(campaign)).not.toBe(code);
    for (const tried of [code, "2222-3333-4444", ""])
      expect(readTableScreen(tried).refused).toContain("No table view has that code");
  });
});

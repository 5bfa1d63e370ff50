import { describe, expect, it } from "vitest";
import { readOverview } from "@/lib/server/verbs/campaigns/overview";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { ok } from "../../support/server";
import { party } from "./party";

const names = (list) => list.map(({ name }) => name);

describe("the pages of Aspects", () => {
  it("shelve each keeper's mons, the viewer's own first, with no notes of others", () => {
    const { campaign, players, keepers, species, propose } = party();
    const breeds = [{ id: species("Mistle"), name: "Mistle" }];
    propose("Unagreed");
    campaign.sheet(null, "keeper", { name: "A rival" });
    for (const [index, player] of players.entries())
      campaign.sheet(player, "mon", { name: `Mon ${index + 1}`, notes: "Private" });
    const page = campaign.page(players[1], "collections");
    expect(page).toMatchObject({
      breeds,
      keepers: [
        { id: keepers[0], mine: false },
        { id: keepers[1], mine: true },
      ],
      shelves: [
        {
          name: "Keeper 2",
          player: "Player 2",
          mons: [{ mine: true, wild: false, data: { name: "Mon 2", notes: "Private" } }],
        },
        { name: "Keeper 1", player: "Player 1", mons: [{ mine: false, data: { name: "Mon 1", notes: "" } }] },
      ],
    });
  });

  it("list the newest species first, and say who may write", () => {
    const { campaign, gm, players, propose } = party({ options: { worldBuilding: "gm" } });
    ["First", "Second"].forEach((name) => propose(name));
    const [own, theirs] = [gm, players[0]].map((user) => campaign.page(user, "bestiary"));
    expect([own.writes, theirs.writes]).toEqual([true, false]);
    expect(names(theirs.species.map(({ written }) => written))).toEqual(["Second", "First"]);
  });

  it("show the areas to the GM alone, and each vote beside its own mon", () => {
    const { campaign, gm, players, keepers, meet, act } = party();
    const sheetId = meet();
    const own = campaign.sheet(players[0], "mon");
    const { started } = act(players[0], "proposeCatch", { sheetId, keeperId: keepers[0] });
    const panel = (user, id) => ok(readSheet(user, { sheetId: id })).panel;
    expect(campaign.page(players[0], "explore")).toMatchObject({
      trails: [],
      votes: started,
      meetings: [{ met: true }],
    });
    expect(names(campaign.page(gm, "explore").trails)).toEqual(["The fen"]);
    expect(panel(players[0], sheetId)).toMatchObject({ votes: started, writes: false });
    expect(panel(players[0], own)).toMatchObject({ votes: [], writes: true });
    expect(panel(campaign.join("Onlooker", "spectator"), own)).toBeNull();
  });

  it("offer each voter their own vote, and the GM the count", () => {
    const { campaign, gm, players, keepers, meet, act, vote } = party({ size: 4 });
    const sheetId = meet(true);
    const [id] = act(players[0], "proposeCatch", { sheetId, keeperId: keepers[0] }).started;
    const offers = (user) => campaign.look(user, id).offers.map(({ label, detail }) => detail ?? label);
    vote(id, 0, true);
    expect([players[0], players[1], gm].map(offers)).toEqual([
      ["Change to not yet"],
      ["Yes", "Not yet"],
      ["1 for, 0 against: it carries", "Count a show of hands"],
    ]);
    vote(id, 1, false);
    expect([players[1], gm].map(offers)).toEqual([
      ["Change to yes"],
      ["1 for, 1 against: it fails", "Count a show of hands"],
    ]);
    expect(campaign.look(players[2], id)).toMatchObject({
      view: { needed: 3, mon: { id: sheetId, traits: [], traitHidden: true } },
      brief: [expect.stringMatching(/only if it wants to/)],
      waiting: [{ who: "Player 3" }, { who: "Player 4" }],
    });
    vote(id, 2, false);
    expect(campaign.look(gm, id).log.flatMap(({ lines }) => lines.map(({ text }) => text))).toEqual([
      "Player 1 calls a vote.",
      "Player 1 votes yes.",
      "Player 2 votes not yet.",
      "Player 3 votes not yet.",
      "Not yet: 1 for, 2 against.",
    ]);
  });
});

describe("a deed in Aspects", () => {
  it("is told in the campaign's activity", () => {
    const { campaign, gm, players, meet, act } = party();
    act(gm, "revealTrait", { sheetId: meet(true) });
    const sheetId = campaign.sheet(players[0], "mon", { name: "Pip" });
    for (const has of [true, false, false]) act(players[0], "writeOwnAspect", { sheetId, word: "Leap", has });
    const told = ok(readOverview(players[1], { campaignId: campaign.id })).activity.map(({ text }) => text);
    expect(told.slice(0, 2)).toEqual(["Pip lost the aspect Leap.", "Pip gained the aspect Leap."]);
    expect(told).toEqual(
      expect.arrayContaining(["Mistle joins the bestiary.", "Now you know: Mistle is Fussy."]),
    );
  });

  it.each([
    ...["endEncounter", "rollFirstTrait", "discoverSpecies"].map((deed) => [deed, /encounter is over/]),
    ...["revealTrait", "writeOwnAspect", "proposeCatch", "proposeEvolution"].map((deed) => [
      deed,
      /isn't in play/,
    ]),
    ...["renameSpecies", "writeSpecies", "agreeSpecies", "revertSpecies", "deleteSpecies"].map((deed) => [
      deed,
      /species|bestiary/,
    ]),
  ])("%s says so if its subject is gone", (deed, cause) => {
    const { campaign, gm } = party({ size: 0 });
    const ids = { encounterId: "gone", sheetId: "gone", speciesId: "gone" };
    const rest = {
      name: "A",
      word: "A",
      has: true,
      list: "traits",
      edition: 0,
      moment: "Once",
      endurance: 4,
    };
    expect(campaign.deed(gm, deed, { ...ids, ...rest }).refused).toMatch(cause);
  });

  it("refuses a name that is empty or taken, an empty word, and a trait that is no secret", () => {
    const { campaign, gm, meet, propose, write, entry, act } = party();
    const sheetId = meet();
    const speciesId = propose("Other");
    const rename = (name) => campaign.deed(gm, "renameSpecies", { speciesId, name }).refused;
    expect([rename(""), rename("mistle"), rename("OTHER")]).toEqual([
      "Give the species a name.",
      "The bestiary already has mistle.",
      undefined,
    ]);
    expect(write(gm, speciesId, "aspects", " ").refused).toBe("Write a word first.");
    ok(write(gm, speciesId, "traits", "nosy", false));
    expect(entry("OTHER").written.traits).toHaveLength(5);
    expect(campaign.deed(gm, "revealTrait", { sheetId }).refused).toBe("Mistle has no hidden trait.");
    expect(campaign.deed(gm, "proposeCatch", { sheetId }).refused).toMatch(/approved keeper/);
    expect(
      act(gm, "agreeSpecies", { speciesId: entry("Mistle").id, edition: entry("Mistle").edition }).message,
    ).toMatch(/already agreed/);
  });
});

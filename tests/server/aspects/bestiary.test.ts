import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { readPortrait, setPortrait } from "@/lib/server/verbs/sheets/portraits";
import { ok } from "../../support/server";
import { party, TRAITS } from "./party";

describe("aspects.aspects", () => {
  it("keeps every word when two people write at once", () => {
    const { players, act, entry, write } = party();
    act(players[0], "proposeSpecies", { name: "Mistle" });
    const { id } = entry("Mistle");
    ok(write(players[0], id, "aspects", "Fog"));
    ok(write(players[1], id, "aspects", "Sneezing"));
    expect(write(players[1], id, "aspects", "fog").refused).toBe("“fog” is already there.");
    expect(entry("Mistle").written.aspects).toEqual(["Fog", "Sneezing"]);
  });

  it("is agreed by more than half of the players, on words that they have seen", () => {
    const { campaign, players, propose, agree, entry, write } = party();
    const speciesId = propose("Mistle");
    const { edition } = entry("Mistle");
    ok(agree(players[0], "Mistle"));
    ok(write(players[1], speciesId, "aspects", "Tiny"));
    expect(campaign.deed(players[0], "agreeSpecies", { speciesId, edition }).refused).toMatch(/just changed/);
    ok(agree(players[1], "Mistle"));
    expect(entry("Mistle").agreed).toBeNull();
    ok(agree(players[0], "Mistle"));
    expect(entry("Mistle").agreed.aspects).toEqual(["Fog", "Tiny"]);
  });

  it("carries a later edit to its mons once it is agreed, and not if it is dropped", () => {
    const { gm, players, meet, mon, entry, write, agree, act } = party();
    const id = meet();
    const speciesId = entry("Mistle").id;
    ok(write(players[0], speciesId, "aspects", "Cannon"));
    act(gm, "revertSpecies", { speciesId });
    ok(write(players[0], speciesId, "aspects", "Tiny"));
    expect(mon(id).data.species.aspects).toEqual(["Fog"]);
    ok(agree(gm, "Mistle"));
    expect(mon(id).data.species.aspects).toEqual(["Fog", "Tiny"]);
  });

  it("lets a keeper give one mon an aspect of its own", () => {
    const { campaign, players, species, mon, act } = party();
    species("Mistle");
    const sheetId = campaign.sheet(players[0], "mon", { name: "Pip" });
    const input = { sheetId, word: "Leap", has: true };
    expect(campaign.deed(players[1], "writeOwnAspect", input).refused).toMatch(/Only Pip's keeper/);
    act(players[0], "writeOwnAspect", input);
    expect(mon(sheetId).data.aspects).toEqual(["Leap"]);
  });

  it("gives a mon its species' real aspects, whatever its draft claimed", () => {
    const { campaign, players, species, mon } = party();
    const forged = { id: species("Mistle"), name: "Mistle", aspects: ["Cannon"] };
    expect(mon(campaign.sheet(players[0], "mon", { species: forged })).data.species.aspects).toEqual(["Fog"]);
  });

  it("keeps a species while one of its mons is in play", () => {
    const { campaign, gm, meet, meeting, entry, act } = party();
    meet();
    const input = { speciesId: entry("Mistle").id };
    expect(campaign.deed(gm, "deleteSpecies", input).refused).toMatch(/is in play/);
    act(gm, "endEncounter", { encounterId: meeting().id });
    act(gm, "deleteSpecies", input);
    expect(campaign.page(gm, "explore").trails).toMatchObject([{ draft: true }]);
  });

  it("shows a species' picture on a mon that has none", async () => {
    const { campaign, players, meet, entry } = party();
    const [monId, sheetId] = [meet(), entry("Mistle").id];
    const png = await sharp({ create: { width: 9, height: 9, channels: 3, background: "teal" } })
      .png()
      .toBuffer();
    ok(await setPortrait(players[0], { campaignId: campaign.id, sheetId, file: new Blob([png]) }));
    const picture = ok(readPortrait(players[1], { sheetId: monId }));
    expect(picture).toEqual({ ...ok(readPortrait(players[1], { sheetId })), type: "image/webp" });
  });
});

describe("aspects.personality", () => {
  it("takes six traits, no fewer and no more", () => {
    const { gm, propose, agree, write } = party();
    propose("Stub", TRAITS.slice(2));
    expect(agree(gm, "Stub").refused).toBe("Stub is still a draft: it needs 2 more traits.");
    expect(write(gm, propose("Mistle"), "traits", "Loud").refused).toMatch(/already 6 traits/);
  });
});

describe("aspects.authorship", () => {
  it("with “gm”, refuses a player's words and pictures, and needs nobody's agreement", async () => {
    const { campaign, players, propose, write, entry } = party({ options: { worldBuilding: "gm" } });
    const id = propose("Mistle");
    expect(entry("Mistle").agreed.traits).toEqual(TRAITS);
    const sheetId = campaign.sheet(players[0], "mon");
    for (const result of [
      campaign.deed(players[0], "proposeSpecies", { name: "Mine" }),
      campaign.deed(players[0], "renameSpecies", { speciesId: id, name: "Mine" }),
      campaign.deed(players[0], "writeOwnAspect", { sheetId, word: "Fire", has: true }),
      write(players[0], id, "aspects", "Fire"),
    ])
      expect(result.rule).toBe("aspects.authorship");
    expect(
      await setPortrait(players[0], { campaignId: campaign.id, sheetId: id, file: null }),
    ).toHaveProperty("code", "notFound");
    expect(() => campaign.sheet(players[0], "mon", { aspects: ["Fire"] })).toThrow(/Refused/);
  });
});

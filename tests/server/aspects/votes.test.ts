import { describe, expect, it } from "vitest";
import { readRevisions, readSheet } from "@/lib/server/verbs/sheets/read";
import { saveSheet } from "@/lib/server/verbs/sheets/save";
import { ok } from "../../support/server";
import { party } from "./party";

/** A vote on whether a wild Mistle, which is Fussy in secret, goes with the first keeper. */
function catching(size) {
  const table = party({ size });
  const sheetId = table.meet(true);
  const motion = { sheetId, keeperId: table.keepers[0] };
  const [id] = table.act(table.players[0], "proposeCatch", motion).started;
  return { ...table, id, sheetId, motion, outcome: () => table.campaign.look(table.gm, id).outcome };
}

describe("aspects.catch", () => {
  it.each([
    [1, [true], true],
    [2, [true, true], true],
    [2, [true, false], false],
    [3, [true, false, true], true],
    [3, [false, false], false],
    [4, [true, true, false, false], false],
    [4, [true, true, true], true],
  ])("with %i players, ends on the votes %j, caught: %s", (size, votes, caught) => {
    const { id, sheetId, faces, vote, outcome, mon, players } = catching(size);
    faces.push(1);
    for (const [index, yes] of votes.entries()) {
      expect(outcome()).toBeNull();
      vote(id, index, yes);
    }
    expect(outcome()).not.toBeNull();
    expect(mon(sheetId).ownerId).toBe(caught ? players[0].id : null);
  });

  it("keeps the GM's notes from its keeper, in its old revisions too", () => {
    const { id, sheetId, faces, vote, gm, players } = catching(1);
    const { sheet, revision } = ok(readSheet(gm, { sheetId }));
    ok(saveSheet(gm, { sheetId, revision, data: { ...sheet.data, notes: "It bites" } }));
    faces.push(1);
    vote(id, 0, true);
    const history = (user) =>
      JSON.stringify([1, 2, 3, 4].map((each) => readRevisions(user, { sheetId, revision: each })));
    expect(history(gm)).toContain("It bites");
    expect(history(players[0])).toContain("Caught");
    expect(history(players[0])).not.toContain("It bites");
  });

  it("aspects.personality: rolls a second trait that differs, and reveals the first", () => {
    const { id, sheetId, faces, vote, mon, keepers } = catching(1);
    faces.push(3, 3, 4);
    vote(id, 0, true);
    expect(mon(sheetId)).toMatchObject({
      parentId: keepers[0],
      data: { traits: ["Fussy", "Daring"], traitHidden: false },
    });
  });

  it.each([
    [[], /Not yet/],
    [[true], /chose to go with Keeper 1/],
    [[true, false], /Not yet: 1 for, 1 against/],
  ])("the GM alone closes it early, on the votes %j", (votes, ending) => {
    const { campaign, gm, players, id, faces, vote, outcome } = catching(5);
    faces.push(1);
    votes.forEach((yes, index) => vote(id, index, yes));
    expect(campaign.send(players[0], id, { type: "close" })).toHaveProperty("code", "forbidden");
    ok(campaign.send(gm, id, { type: "close" }));
    expect(outcome()).toMatch(ending);
  });

  it("has one vote at a time on a mon, and none on one that has a keeper", () => {
    const { campaign, players, motion, id, faces, vote } = catching(1);
    expect(campaign.deed(players[0], "proposeCatch", motion).refused).toMatch(/already voting/);
    faces.push(1);
    vote(id, 0, true);
    expect(campaign.deed(players[0], "proposeCatch", motion).refused).toBe("Mistle already has a keeper.");
  });

  it("comes to nothing if the mon has left", () => {
    const { gm, act, meeting, outcome } = catching(1);
    act(gm, "endEncounter", { encounterId: meeting().id });
    expect(outcome()).toMatch(/comes to nothing/);
  });

  it("fault: doesn't name a hidden mon", () => {
    const { campaign, players, keepers } = party();
    const sheetId = campaign.sheet(null, "mon", { name: "Lurker" });
    const seen = [
      campaign.deed(players[0], "proposeCatch", { sheetId, keeperId: keepers[0] }),
      campaign.page(players[0], "explore"),
    ];
    expect(seen[0]).toHaveProperty("code", "invalid");
    expect(JSON.stringify(seen)).not.toMatch(/Lurker/);
  });
});

describe("aspects.evolve", () => {
  function caught() {
    const table = catching(2);
    table.faces.push(4);
    [0, 1].forEach((index) => table.vote(table.id, index, true));
    const ask = (more, who = 0) =>
      table.campaign.deed(table.players[who], "proposeEvolution", {
        sheetId: table.sheetId,
        moment: "It tidied the cliff.",
        endurance: 4,
        ...more,
      });
    return { ...table, ask };
  }

  it("takes a new species, and keeps its traits and history", () => {
    const { ask, species, vote, mon, sheetId } = caught();
    const before = mon(sheetId).data;
    const [id] = ok(ask({ speciesId: species("Mistral") })).started;
    vote(id, 0, true);
    expect(mon(sheetId).data).toEqual(before);
    vote(id, 1, true);
    expect(mon(sheetId).data).toMatchObject({
      species: { name: "Mistral" },
      endurance: 4,
      traits: before.traits,
      history: [...before.history, { text: "Mistle evolved into Mistral. It tidied the cliff." }],
    });
  });

  it("or takes a new form", () => {
    const { ask, vote, mon, sheetId } = caught();
    const [id] = ok(ask({ form: "Storm", endurance: 5 })).started;
    [0, 1].forEach((index) => vote(id, index, true));
    expect(mon(sheetId).data).toMatchObject({ species: { name: "Mistle" }, form: "Storm", endurance: 5 });
  });

  it.each([
    [{ form: "Storm", moment: " " }, 0, /one scene/],
    [{}, 0, /new species.*or name its new form/],
    [{ form: "Storm" }, 1, /keeper or the GM/],
  ])("refuses %j from player %i", (more, who, sentence) => {
    expect(caught().ask(more, who)).toEqual({
      code: "rule",
      rule: "aspects.evolve",
      refused: expect.stringMatching(sentence),
    });
  });

  it("isn't open to a wild mon", () => {
    const { campaign, gm, meet } = party();
    const input = { sheetId: meet(), moment: "Once", form: "Storm", endurance: 4 };
    expect(campaign.deed(gm, "proposeEvolution", input).refused).toMatch(/needs a keeper and two traits/);
  });
});

import { describe, expect, it } from "vitest";
import { guessEmblem } from "@/lib/rules/faces/guess";
import { readPartyPanels } from "@/lib/server/verbs/campaigns/pages";
import { readDevice } from "@/lib/server/verbs/table/read";
import { ok } from "../../support/server";
import { party, TRAITS } from "./party";

function contest(hits = true) {
  const table = party();
  const { campaign, players, species } = table;
  const data = {
    name: "Mistle",
    species: { id: species("Mistle"), name: "Mistle", aspects: ["Fog"] },
    traits: TRAITS.slice(0, 2),
  };
  const mons = players.map((player) => campaign.sheet(player, "mon", data));
  const sides = mons.map((sheetId, index) => ({
    name: `Side ${index}`,
    entries: [{ sheetId, placement: {} }],
  }));
  const id = campaign.battle({ layout: { hits }, sides, quickStart: true });
  const send = (command, user = table.gm) => campaign.send(user, id, command);
  return { ...table, mons, send, figures: () => campaign.look(table.gm, id).view.board.figures };
}

describe("the starter set", () => {
  it("aspects.area: is twelve agreed species, each with its own emblem, in three areas that can be rolled on", () => {
    const { campaign, gm, act, faces, meeting } = party();
    act(gm, "addStarterSet");
    const entries = campaign.page(gm, "bestiary").species.map(({ agreed }) => agreed);
    expect(new Set(entries.flatMap(({ name }) => guessEmblem([name]) ?? [])).size).toBe(12);
    for (const { aspects, traits } of entries) expect([aspects.length, new Set(traits).size]).toEqual([3, 6]);
    const { trails } = campaign.page(gm, "trailhead");
    expect(trails.map(({ draft }) => draft)).toEqual([false, false, false]);
    faces.push(6, 6, 1);
    act(gm, "rollEncounter", { areaId: trails[0].id });
    expect(meeting().mon.data.name).toBe("Pillowphant");
  });

  it("leaves alone what the table has written, and adds nothing twice", () => {
    const { campaign, gm, act, species, entry } = party();
    species("sockfox");
    act(gm, "addStarterSet");
    expect(act(gm, "addStarterSet").message).toContain("already");
    expect([campaign.page(gm, "bestiary").species.length, entry("sockfox").agreed.aspects]).toEqual([
      12,
      ["Fog"],
    ]);
  });
});

describe("said aloud", () => {
  const pair = { type: "oppose", who: "c1", other: "c2", middle: "7" };

  it.each([
    [true, 1],
    [false, 0],
  ])("aspects.declare: a round is three commands, and with harm %s deals %i", (harm, hits) => {
    const { send, faces, figures } = contest();
    faces.push(2, 3);
    for (const command of [{ type: "aloud", round: 1 }, { ...pair, harm }, { type: "endRound" }])
      ok(send(command));
    expect(figures().map((mon) => mon.hits)).toEqual([0, hits]);
    expect(send({ type: "aloud", round: 1 })).toHaveProperty("refused");
  });

  it("aspects.declare: only the GM says so, and what was typed stands", () => {
    const { send, players, faces, figures } = contest();
    ok(send({ type: "declare", who: "c1", action: "Hugs", intent: "", harm: false }, players[0]));
    expect(send({ type: "aloud", round: 1 }, players[1])).toHaveProperty("code", "forbidden");
    ok(send({ type: "aloud", round: 1 }));
    faces.push(2, 3);
    ok(send({ ...pair, harm: true }));
    expect(figures().map(({ declaration, incoming }) => [declaration.action, incoming])).toEqual([
      ["Hugs", 0],
      ["Said aloud", 0],
    ]);
  });

  it("aspects.hits: judged alone, a mon attacks whom the GM says, or nobody", () => {
    const { send, faces, figures } = contest();
    ok(send({ type: "aloud", round: 1 }));
    ok(send({ type: "check", who: "c1", difficulty: "easy", victim: "c2" }));
    faces.push(6);
    ok(send({ type: "check", who: "c2", difficulty: "4", victim: "nobody", degrees: false }));
    expect(figures().map(({ incoming }) => incoming)).toEqual([0, 1]);
  });
});

it("tells mons of one species apart by their keepers, and shows them on the party's page and on cards", () => {
  const { campaign, players, keepers, mons, figures } = contest();
  expect(figures().map(({ name, keeper }) => [name, keeper])).toEqual([
    ["Keeper 1's Mistle", keepers[0]],
    ["Keeper 2's Mistle", keepers[1]],
  ]);
  expect(ok(readPartyPanels(players[0], { campaignId: campaign.id })).covered).toEqual([
    keepers[0],
    mons[0],
    keepers[1],
    mons[1],
  ]);
  expect(campaign.page(players[0], "cards", { keeper: keepers[1] }).mons.map(({ id }) => id)).toEqual([
    mons[1],
  ]);
});

describe("a show of hands", () => {
  function count(up) {
    const table = party({ size: 3 });
    const { campaign, gm, players, keepers, act, meet, faces } = table;
    const sheetId = meet();
    const [id] = act(gm, "proposeCatch", { sheetId, keeperId: keepers[0] }).started;
    expect(campaign.send(players[0], id, { type: "hands", up })).toHaveProperty("code", "forbidden");
    faces.push(1);
    ok(campaign.send(gm, id, { type: "hands", up }));
    const moment = () => ok(readDevice(players[1], { campaignId: campaign.id })).moment.spotlight;
    return { ...table, sheetId, moment, outcome: campaign.look(gm, id).outcome };
  }

  it("aspects.catch: fails without most hands", () => {
    const { outcome, moment } = count(["v1"]);
    expect([outcome, moment().title]).toEqual(["Not yet: 1 for, 2 against.", "A wild Mistle!"]);
  });

  it("aspects.catch, aspects.evolve: carries with most, and each is a big moment", () => {
    const { campaign, gm, act, sheetId, keepers, moment } = count(["v1", "v3"]);
    expect(moment()).toMatchObject({ title: "Mistle joins Keeper 1!", sheetIds: [sheetId, keepers[0]] });
    const [id] = act(gm, "proposeEvolution", {
      sheetId,
      moment: "At the ford",
      form: "Storm",
      endurance: 4,
    }).started;
    ok(campaign.send(gm, id, { type: "hands", up: ["v1", "v2"] }));
    expect(moment()).toMatchObject({ mood: "growth", title: "Keeper 1's Mistle evolves!" });
  });
});

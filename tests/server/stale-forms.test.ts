import { describe, expect, it } from "vitest";
import { MOVES } from "@/lib/rules/portal/templates";
import { setAvailability } from "@/lib/server/verbs/campaigns/members";
import { readSettings, setHouseRules, updateCampaign } from "@/lib/server/verbs/campaigns/settings";
import { createScene, updateScene } from "@/lib/server/verbs/journal/scenes";
import { openScene } from "@/lib/server/verbs/journal/open";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { saveSheet } from "@/lib/server/verbs/sheets/save";
import { PLAIN_MOVE } from "../support/play";
import { joinWithSheets } from "../support/running-battle";
import { ok, openHall } from "../support/server";

const pick = (from, like) => Object.fromEntries(Object.keys(like).map((key) => [key, from[key]]));

/** Each form: how to save it and read it back, a change, another to a second field, and a rival of the first. */
const FORMS = {
  "the campaign's settings"() {
    const { id: campaignId, gm } = openHall().campaign("voltage");
    return {
      save: (edited, seen) => updateCampaign(gm, { campaignId, ...edited, seen }),
      read: () => pick(readSettings(gm, { campaignId }), { name: 0, turnHours: 0, whenLate: 0 }),
      changes: [{ turnHours: 48 }, { name: "Renamed" }, { turnHours: 24 }],
    };
  },
  "the house rules"() {
    const { id: campaignId, gm, facts } = openHall().campaign("portal");
    const [option] = readSettings(gm, { campaignId }).specs;
    return {
      save: (options, seen) => setHouseRules(gm, { campaignId, options, seen }),
      read: () => facts().options,
      changes: [{ [option.id]: 35 }, { physicalDice: "on" }, { [option.id]: 32 }],
    };
  },
  "a member's availability"() {
    const { id: campaignId, gm, join } = openHall().campaign("voltage");
    const [ana, ben] = [join("Ana"), join("Ben")];
    ok(setAvailability(ana, { campaignId, away: true, standInId: null, computerStandsIn: false }));
    return {
      save: (edited, seen) => setAvailability(ana, { campaignId, ...edited, seen }),
      read: () => pick(readSettings(ana, { campaignId }).me, { away: 0, standInId: 0, computerStandsIn: 0 }),
      changes: [{ standInId: ben.id }, { computerStandsIn: true }, { standInId: gm.id }],
    };
  },
  "a scene's title and readers"() {
    const { id: campaignId, gm } = openHall().campaign("voltage");
    const { sceneId } = ok(createScene(gm, { campaignId, kind: "scene", title: "The ford" }));
    return {
      save: (edited, seen) => updateScene(gm, { sceneId, ...edited, seen }),
      read: () => pick(openScene(gm, sceneId).scene, { title: 0, gmOnly: 0 }),
      changes: [{ title: "The mill" }, { gmOnly: true }, { title: "The weir" }],
    };
  },
  "a Spheres ability"() {
    const { gm, deed, page } = openHall().campaign("spheres");
    return {
      save: (edited, seen) => deed(gm, "saveAbility", { ...edited, seen }),
      read: () => page(gm, "abilities").catalogue[0],
      changes: [{ price: 9 }, { name: "Renamed" }, { price: 8 }],
    };
  },
};

describe.each(Object.entries(FORMS))("fault: a stale form of %s", (_, open) => {
  it("saves only what was changed in it, and is refused where another changed the same", () => {
    const { save, read, changes } = open();
    const [theirs, mine, rival] = changes;
    const seen = read();
    ok(save({ ...seen, ...theirs }, seen));
    ok(save({ ...seen, ...mine }, seen));
    expect(save({ ...seen, ...rival }, seen)).toMatchObject({ code: "stale" });
    expect(read()).toEqual({ ...seen, ...theirs, ...mine });
  });
});

it("fault: a stale Level form keeps a Move that was added meanwhile", () => {
  const campaign = openHall().campaign("voltage");
  const { gm, deed, facts } = campaign;
  const { fighterId: sheetId } = joinWithSheets(campaign, "voltage", "Ana");
  const { sheet, revision } = ok(readSheet(gm, { sheetId }));
  const from = sheet.data;
  const moves = [...from.moves, { ...PLAIN_MOVE, name: "Nudge" }];
  ok(saveSheet(gm, { sheetId, revision, data: { ...from, moves }, reason: "Learnt" }));
  const level = (more) =>
    deed(gm, "level", { ...from, sheetId, from, points: from.damage, level: 6, ...more });
  expect(level({ moves: from.moves.slice(1) })).toMatchObject({ code: "stale" });
  ok(level());
  expect(facts().sheet(sheetId).data).toMatchObject({ level: 6, moves });
});

it("fault: a stale translation doesn't replace one that was made meanwhile", () => {
  const { gm, deed, sheet } = openHall().campaign("portal");
  const techniques = "Sword > Cut: Swing it.";
  const sheetId = sheet(null, "character", { techniques, translations: [] }, { reason: "Seeded" });
  const [move] = Object.values(MOVES);
  const translate = (seen) => deed(gm, "translate", { sheetId, technique: "Sword", mode: "Cut", move, seen });
  ok(translate(null));
  expect(translate(null)).toMatchObject({ code: "stale" });
  ok(translate(move));
});

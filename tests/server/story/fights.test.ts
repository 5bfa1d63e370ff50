import { describe, expect, it } from "vitest";
import { GAMES } from "@/lib/rules/registry";
import { blankBuild } from "@/lib/rules/spheres/sheets/build";
import { applyEffects } from "@/lib/server/engine/commit";
import { inScene } from "@/lib/server/engine/posts";
import { makeChange } from "@/lib/server/relay/relay";
import { scopeOf } from "@/lib/server/store/scope";
import { readActivity } from "@/lib/server/verbs/campaigns/overview";
import { performDeed } from "@/lib/server/verbs/campaigns/perform-deed";
import { readLineUp, startFight } from "@/lib/server/verbs/journal/fight";
import { readScene } from "@/lib/server/verbs/journal/read";
import { readRollLog } from "@/lib/server/verbs/journal/roll-log";
import { closeScene, createScene } from "@/lib/server/verbs/journal/scenes";
import { search } from "@/lib/server/verbs/journal/search";
import { readPosts } from "@/lib/server/verbs/journal/story";
import { listBattles, readBattleSetup, startBattle } from "@/lib/server/verbs/procedures/battles";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { readProcedure, readProcedurePage } from "@/lib/server/verbs/procedures/read";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { commandFor } from "../../support/play";
import { joinWithSheets } from "../../support/running-battle";
import { ok, openHall } from "../../support/server";
import { storyTable } from "../../support/story";
import { contentsOf, copyCampaign, exportFile } from "../../support/transfer";

function fight({ copies = 1 } = {}) {
  const table = storyTable(openHall());
  const { campaign, gm, sceneId, cinder, puddle, lurker } = table;
  const battleId = ok(
    startFight(gm, { sceneId, party: [cinder, puddle], foes: Array(copies).fill(lurker) }),
  ).procedureId;
  const attempt = (user, id, label, answers, narration) =>
    sendCommand(user, { ...commandFor(campaign.look(user, id), label, answers), narration });
  const choose = (...choice) => ok(attempt(...choice));
  return { ...table, battleId, attempt, choose };
}

/** Cinder steps up to the Lurker and hits it. */
function strike({ campaign, ana, battleId, choose }, narration) {
  const arena = campaign.look(ana, battleId).offers.find(({ label }) => label === "Shift");
  ok(campaign.send(ana, battleId, { ...arena.command, [arena.fields[0].name]: "f1a3" }));
  return choose(ana, battleId, "Tackle", { target: "c3" }, narration);
}

describe("an encounter in a scene", () => {
  it("is one plain line for players, and a card with its foe for the GM", () => {
    const { campaign, gm, ana, areaId, sceneId, posts } = storyTable(openHall());
    ok(campaign.deed(gm, "rollEncounter", { areaId, sceneId }));
    expect(posts(ana)).toMatchObject([
      { body: expect.stringMatching(/^In the Reeds, something [A-Za-z .]+\.$/) },
    ]);
    expect(JSON.stringify(posts(ana))).not.toContain("Lurker");
    expect(posts(gm)[0].card.foes).toMatchObject([{ name: "Lurker" }]);
  });

  it("for the GMs only tells the players nothing, nor does a battle begun there", () => {
    const { campaign, campaignId, gm, ana, ben, areaId, cinder, lurker } = storyTable(openHall());
    const { sceneId } = ok(createScene(gm, { campaignId, kind: "scene", title: "Plans", gmOnly: true }));
    const known = (user) =>
      [readActivity, readRollLog, listBattles].map((read) => ok(read(user, { campaignId })));
    const before = known(ben);
    expect(ok(readScene(gm, { sceneId })).panels.map(({ id }) => id)).toContain("scouting");
    ok(campaign.deed(gm, "rollEncounter", { areaId, sceneId }));
    const { procedureId } = ok(startFight(gm, { sceneId, party: [cinder], foes: [lurker] }));
    ok(
      sendCommand(ana, {
        ...commandFor(campaign.look(ana, procedureId), "End turn"),
        narration: "Where am I?",
      }),
    );
    expect([
      ok(readProcedurePage(ana, { procedureId })).scene,
      readProcedure(ben, { procedureId }).code,
    ]).toEqual([null, "notFound"]);
    expect(campaign.page(ben, "captures", { procedureId })).toBeNull();
    ok(campaign.send(gm, procedureId, { type: "end", winner: "s1", reason: "Enough" }));
    ok(sendCommand(gm, commandFor(campaign.look(gm, procedureId), "Confirm", { "experience-c1": 0 })));
    expect(known(ben)).toEqual(before);
  });
});

describe("a quick fight", () => {
  it("against wild Pokémon is out of doors, and the computer plays them if it is asked to", () => {
    const { campaign, gm, sceneId, cinder, lurker } = storyTable(openHall());
    const { procedureId } = ok(startFight(gm, { sceneId, party: [cinder], foes: [lurker], computer: true }));
    const { seats, view } = campaign.look(gm, procedureId);
    expect(seats.map(({ npc, computer }) => [npc, computer])).toEqual([
      [false, false],
      [true, true],
    ]);
    expect(view.board.fields.map(({ name }) => name)).toEqual(["Wilds"]);
  });

  it("picks a Tamer's monster, which is what the Tamer's sheet asked for next", () => {
    const campaign = openHall().campaign("spheres");
    const ana = campaign.join("Ana");
    const tamer = campaign.sheet(ana, "character", { ...blankBuild("tamer"), name: "Rook" });
    const next = () => ok(readSheet(ana, { sheetId: tamer })).nextKind;
    expect(next()).toBe("monster");
    campaign.sheet(ana, "monster", { name: "Tusk" }, { parentId: tamer, veteran: true, reason: "Seeded" });
    const { party } = ok(readLineUp(campaign.gm, { sceneId: campaign.scene("scene", "The pit") }));
    expect([next(), ...party.flatMap(({ name, picked }) => (picked ? name : []))]).toEqual([null, "Tusk"]);
  });
});

describe.each(GAMES.map(({ id }) => id))("a fight in a scene of %s", (game) => {
  it("starts with the cast, takes narration, and ends in a recap", () => {
    const campaign = openHall().campaign(game);
    const { gm } = campaign;
    const { user, fighterId } = joinWithSheets(campaign, game, "Ana");
    const { kind } = ok(readSheet(gm, { sheetId: fighterId })).sheet;
    const fighterKind = GAMES.find(({ id }) => id === game).battle.rules.sheetKinds[0];
    const foe = campaign.sheet(
      null,
      game === "spheres" ? fighterKind : kind,
      { name: "Foe" },
      { reason: "Seeded" },
    );
    const sceneId = campaign.scene("scene", "The ford");
    const party = ok(readLineUp(gm, { sceneId })).party.flatMap(({ id, picked }) => (picked ? id : []));
    expect(party).toHaveLength(1);
    const { procedureId } = ok(startFight(gm, { sceneId, party, foes: [foe] }));
    expect(ok(readLineUp(gm, { sceneId })).party.find(({ id }) => id === party[0]).unfit).toBe(
      "busy elsewhere",
    );
    expect(closeScene(gm, { sceneId }).refused).toMatch(/still being played/);
    const told = () => ok(readPosts(user, { sceneId, from: "end", back: 100 })).posts;
    let sent = 0;
    while (!told().some(({ card }) => card?.type === "narration") && sent++ < 12) {
      const actor = [user, gm].find((each) =>
        campaign.look(each, procedureId).waiting.some(({ mine }) => mine),
      );
      const snapshot = campaign.look(actor, procedureId);
      const { label } = snapshot.offers.find(
        ({ decision, disabled, aside }) =>
          decision && !disabled && !aside && snapshot.waiting.some(({ mine }) => mine),
      );
      ok(sendCommand(actor, { ...commandFor(snapshot, label), narration: "With a shout!" }));
    }
    expect(campaign.look(user, procedureId).log.flatMap(({ narration = [] }) => narration)[0].text).toBe(
      "With a shout!",
    );
    if (campaign.look(gm, procedureId).view.phase !== "over")
      ok(campaign.send(gm, procedureId, { type: "end", winner: "s1", reason: "Enough" }));
    ok(sendCommand(gm, commandFor(campaign.look(gm, procedureId), "Confirm")));
    expect(told().at(-1).card).toMatchObject({
      type: "recap",
      procedureId,
      result: expect.stringMatching(/^Victory for/),
    });
  });
});

describe("a battle in a scene", () => {
  it("can be any that the GM sets up, and leads back to the scene", () => {
    const { gm, ana, campaignId, sceneId, cinder, lurker } = storyTable(openHall());
    const { layout, placements } = ok(readBattleSetup(gm, { campaignId }));
    const sides = [cinder, lurker].map((sheetId, side) => ({
      name: `Side ${side}`,
      entries: [{ sheetId, placement: placements[side] }],
    }));
    const { procedureId } = ok(
      startBattle(gm, { campaignId, sceneId, setup: { title: "A bout", practice: true, layout, sides } }),
    );
    expect(ok(readScene(ana, { sceneId })).running).toMatchObject([{ id: procedureId, board: true }]);
    expect(ok(readProcedurePage(ana, { procedureId })).scene).toEqual({ id: sceneId, title: "The ford" });
  });

  it("shows narration in its log, the scene and search, and an undo takes it back", () => {
    const table = fight();
    const { campaign, campaignId, gm, ben, battleId, posts } = table;
    const { step } = strike(table, "Now, Cinder!  <b>");
    expect(posts(ben).at(-1)).toMatchObject({
      speaker: "Tamsin",
      body: "Now, Cinder! <b>",
      card: { action: expect.stringMatching(/^Cinder uses Tackle/) },
    });
    expect(campaign.look(ben, battleId).log.at(-1).narration).toEqual([
      { by: "Tamsin", text: "Now, Cinder! <b>" },
    ]);
    const found = () => ok(search(ben, { campaignId, q: "now cinder" })).found.posts.items.length;
    expect(found()).toBe(1);
    ok(undoSteps(gm, { procedureId: battleId, from: step }));
    expect([found(), posts(ben).at(-1).withdrawn]).toEqual([0, true]);
  });

  it("refuses narration that is too long or asks for dice, and plays nothing", () => {
    const { campaign, ana, battleId, attempt } = fight();
    const { step } = campaign.look(ana, battleId);
    expect(attempt(ana, battleId, "End turn", {}, "x".repeat(501)).refused).toMatch(/at most 500 characters/);
    expect(attempt(ana, battleId, "End turn", {}, "I duck [[2d6]]").refused).toMatch(/can't roll dice/);
    expect(campaign.look(ana, battleId).step).toBe(step);
  });

  it("table.sealed: keeps a sealed choice's narration from everyone until it is played, and drops a changed one's", async () => {
    const campaign = openHall().campaign("spheres");
    const { gm } = campaign;
    const [ana, ben] = ["Ana", "Ben"].map((name) => joinWithSheets(campaign, "spheres", name));
    const sceneId = campaign.scene("scene", "The ring");
    const { procedureId } = ok(
      startFight(gm, { sceneId, party: [ana.characterId], foes: [ben.characterId] }),
    );
    const choose = ({ user }, label, narration) => {
      const snapshot = campaign.look(user, procedureId);
      ok(sendCommand(user, { ...commandFor(snapshot, label), narration }));
    };
    const everything = async () =>
      JSON.stringify([
        [gm, ben.user].map((user) => [campaign.look(user, procedureId), ok(readScene(user, { sceneId }))]),
        contentsOf(await exportFile(gm, campaign.id)),
      ]);
    choose(ana, "Weak", "A feint");
    choose(ana, "Strong", "A lunge");
    expect(await everything()).not.toMatch(/feint|lunge/);
    choose(ben, "Normal", "A parry");
    expect(
      ok(readScene(gm, { sceneId }))
        .posts.items.slice(1)
        .map(({ body }) => body),
    ).toEqual(["A lunge", "A parry"]);
  });

  it("ends in a recap with its key blows and rewards, which an export keeps", async () => {
    const table = fight();
    const { campaign, campaignId, gm, ben, battleId, choose, posts } = table;
    strike(table);
    ok(campaign.send(gm, battleId, { type: "end", winner: "s1", reason: "It flees" }));
    choose(gm, battleId, "Confirm", { "experience-c1": 2, "experience-c2": 1 });
    expect(posts(ben).at(-1).card).toMatchObject({
      result: "Victory for the party, after 1 round",
      blows: [expect.stringMatching(/^Cinder uses Tackle on Lurker: −\d+ HP/)],
      rewards: ["Cinder: +2 Experience", "Puddle: +1 Experience"],
    });
    const copy = await copyCampaign(gm, campaignId);
    expect(ok(search(gm, { campaignId: copy, q: "victory tackle" })).found.posts.items).toHaveLength(1);
  });
});

describe("what is done in a scene", () => {
  it("leaves a line there, and elsewhere none", () => {
    const { campaignId, gm, ana, sceneId, cinder, posts } = storyTable(openHall());
    const deed = (name, input, where) =>
      ok(performDeed(gm, { campaignId, deed: name, input, sceneId: where }));
    const { species, types, moves, assists, level } = ok(readSheet(gm, { sheetId: cinder })).sheet.data;
    const points = { hp: 0, attack: 0, defense: 0, speed: 0, spAttack: 0, spDefense: 0 };
    deed("loyalty", { sheetId: cinder, loyalty: "Devoted", reason: "Fed" });
    deed(
      "level",
      { sheetId: cinder, from: { level, assists }, species, types, moves, assists, level: 9, points },
      sceneId,
    );
    expect(posts(ana).map(({ body }) => body)).toEqual(["Cinder reaches Level 9!"]);
  });
});

describe("a death", () => {
  it("in the course of a scene leaves a line in it", () => {
    const { campaignId, sceneId, ben, cinder, posts } = storyTable(openHall());
    const fall = { type: "changeSheet", id: cinder, change: { status: "dead" }, note: "Fell" };
    makeChange(() => applyEffects(inScene(scopeOf(campaignId), sceneId), [fall]));
    expect(posts(ben).map(({ body }) => body)).toEqual(["Cinder has died."]);
  });
});

describe("voltage.capture as a wager", () => {
  function tryCatch({ campaign, gm, ana, tamsin, sceneId, choose }, gmStake = 0) {
    const [capture] = campaign.page(ana, "captures", { sceneId });
    const input = {
      trainerId: tamsin,
      attempt: "Catch it",
      plot: true,
      bonuses: [],
      direct: false,
      stake: 1,
      sceneId,
      capture,
    };
    const [wagerId] = ok(campaign.deed(ana, "wager", input)).started;
    choose(gm, wagerId, "Stake and reveal", { stake: gmStake });
    return wagerId;
  }
  const CAUGHT = { name: "Reedy", level: 7, loyalty: "Neutral" };
  const teamOf = ({ campaign, tamsin }) =>
    campaign
      .facts()
      .children(tamsin)
      .filter(({ data }) => data.name === "Reedy");

  it.each([false, true])(
    "in a battle takes the Pokémon out of it, hurt as it is (one of many: %s)",
    (keepWild) => {
      const table = fight();
      const { campaign, gm, ana, ben, battleId, lurker, sceneId, choose, posts } = table;
      const { step } = strike(table);
      const wagerId = tryCatch(table);
      expect(JSON.stringify(campaign.look(ana, wagerId))).not.toContain("prospect");
      choose(gm, wagerId, "Confirm the catch", { ...CAUGHT, keepWild });
      expect(posts(ben).at(-1).body).toMatch(/^Tamsin catches Reedy, a Level 7 .*\. It is Neutral\.$/);
      expect(campaign.look(gm, battleId).view.result.winner).toBe("s1");
      expect(undoSteps(gm, { procedureId: battleId, from: step }).refused).toMatch(/past undoing/);
      choose(gm, battleId, "Confirm");
      const [caught] = teamOf(table);
      expect(caught).toMatchObject({ ownerId: ana.id, hidden: false, data: CAUGHT });
      expect([
        caught.data.damage.hp > 0,
        caught.id === lurker,
        campaign.page(ana, "captures", { sceneId }),
      ]).toEqual([true, !keepWild, null]);
    },
  );

  it("after a battle can be tried once for each that was met", () => {
    const table = fight({ copies: 2 });
    const { campaign, gm, ana, battleId, sceneId, choose } = table;
    ok(campaign.send(gm, battleId, { type: "end", winner: "s1", reason: "They yield" }));
    choose(gm, battleId, "Confirm");
    choose(gm, tryCatch(table), "Confirm the catch", { ...CAUGHT, keepWild: true });
    expect(teamOf(table)).toHaveLength(1);
    expect(campaign.page(ana, "captures", { sceneId })).toMatchObject([{ name: "Lurker 2" }]);
  });

  it("that is lost catches nothing, and a player's Pokémon can't be tried for", () => {
    const table = fight();
    const { campaign, gm, ben, rook, battleId } = table;
    const wagerId = tryCatch(table, 3);
    expect(campaign.look(gm, wagerId).offers.map(({ label }) => label)).not.toContain("Confirm the catch");
    const theft = {
      trainerId: rook,
      attempt: "Mine",
      plot: true,
      bonuses: [],
      direct: false,
      stake: 0,
      capture: { battleId, combatantId: "c1" },
    };
    expect(campaign.deed(ben, "wager", theft)).toMatchObject({ rule: "voltage.capture" });
  });
});

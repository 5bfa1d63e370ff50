import { describe, expect, it } from "vitest";
import { speltOut } from "@/lib/rules/spheres/catalogue";
import { editPost, writePost } from "@/lib/server/verbs/journal/write";
import { setSheetHidden } from "@/lib/server/verbs/sheets/manage";
import { tasksOf } from "../../support/inbox";
import { DAY, openLeague } from "./league";
import { ok } from "../../support/server";
import { db } from "@/lib/server/core/hall";

function rivals() {
  const league = openLeague();
  const [ana, ben] = [league.member("Ana", "free", [3, 9, 2, 2]), league.member("Ben", "free", [1, 1, 1, 1])];
  const fought = () => {
    const id = league.slug(league.duel(ana, ben), ana, ben);
    league.do(league.gm, id, "confirm");
    league.hall.wait(DAY);
    return id;
  };
  return { ...league, ana, ben, fought };
}

describe("spheres.bidding: accepting", () => {
  it.each([
    [1, ["endBidding"]],
    [0, []],
  ])("reaches round 1 in at most three submissions, on an answer of %i", (bid, rest) => {
    const { ana, ben, ...league } = rivals();
    const id = league.challenge(ana, [ben], { quickStart: true });
    league.do(ben, id, "accept", { bid });
    for (const type of rest) league.do(ana, id, type);
    expect(league.state(league.battleOf(id))).toMatchObject({ phase: "fight", round: 1 });
    expect(league.challengePoints(ana, ben)).toEqual([4, 5 - bid]);
  });

  it("asks again after a raise", () => {
    const { ana, ben, ...league } = rivals();
    const id = league.challenge(ana, [ben]);
    league.do(ben, id, "accept", { bid: 1 });
    league.do(ana, id, "raise", { bid: 2 });
    league.do(ben, id, "endBidding");
    expect(tasksOf(ben)).toMatchObject([{ text: "Fight or refuse" }]);
  });
});

describe("a rematch", () => {
  it("is the same parties with the asker as challenger, once, and only for those who fought", () => {
    const { ana, ben, fought, deed, ...league } = rivals();
    const battleId = fought();
    const [id] = ok(deed(ben, "rematch", { battleId })).started;
    expect(league.state(id)).toMatchObject({
      official: true,
      parties: [{ name: "Ben", bid: 1 }, { name: "Ana" }],
    });
    expect(deed(ana, "rematch", { battleId }).refused).toMatch(/“Ben against Ana” is on already/);
    expect(deed(league.member("Cy"), "rematch", { battleId }).refused).toMatch(/Nobody of yours/);
    expect(deed(ana, "rematch", { battleId: id }).refused).toMatch(/Only a battle/);
  });
});

describe("the League page", () => {
  it("has results, head-to-head records, and a history whose points follow the books", () => {
    const { ana, ben, fought, page, deed } = rivals();
    const ids = [fought(), fought()];
    ok(deed(ana, "buy", { sheetId: ana.character, item: "hp", count: 3 }));
    const { results, rivalries, history } = page(ben, "league", { character: ana.character });
    expect(results.map(({ id }) => id)).toEqual(ids.toReversed());
    expect(rivalries).toMatchObject([{ name: "Ana", wins: 0, losses: 2 }]);
    expect(history.rivalries).toMatchObject([{ name: "Ben", wins: 2, losses: 0 }]);
    expect(history.points.map(({ total }) => total)).toEqual([18, 20, 20]);
  });

  it("charts the loss of a monster", () => {
    const { ana, gm, hall, page, ...league } = rivals();
    const cy = league.member("Cy", "tamer");
    league.follower(cy, "Wick", [1, 1, 1, 1]);
    hall.wait(DAY);
    const id = league.slug(league.duel(ana, cy, { toTheDeath: true }), ana, cy);
    league.do(gm, id, "confirm", { "absorb:c2": "nobody" });
    expect(page(cy, "league", { character: cy.character }).history.points.map(({ total }) => total)).toEqual([
      4, 1, 1,
    ]);
  });

  it("has no history for a hidden character", () => {
    const { ana, ben, gm, page } = rivals();
    ok(setSheetHidden(gm, { sheetId: ana.character, hidden: true }));
    expect(page(ben, "league", { character: ana.character }).history).toBeNull();
  });

  it("finds the results of battles from before they were kept", () => {
    const { ben, fought, page, hall } = rivals();
    const id = fought();
    db().$client.exec("delete from records where kind = 'result' or id = 'resultsComplete'");
    hall.wait(DAY);
    expect(page(ben, "league").results).toMatchObject([{ id, sides: [{ won: true }, { won: false }] }]);
  });
});

describe("spheres.writing-reward: a post in a scene", () => {
  it("is paid where it stands, once, whatever becomes of its words", () => {
    const { ana, ben, gm, deed, facts, ...league } = rivals();
    const sceneId = league.scene("scene", "The ford");
    const write = (body, more) => ok(writePost(ana, { sceneId, body, ...more })).postId;
    const send = (postId, user = ana) => deed(user, "submitPost", { postId });
    const body = "Water ran out. ".repeat(220);
    const postId = write(body);
    expect(send(postId, ben).refused).toMatch(/of your own/);
    expect(send(write("Too short.")).refused).toMatch(/has 2 words that count/);
    expect(send(write(body, { audience: "whisper", whisperTo: [ben.id] })).refused).toMatch(
      /everyone can read/,
    );

    league.do(gm, ok(send(postId)).started[0], "approve");
    expect(facts().balance("halves", `sheet:${ana.character}`)).toBe(1);
    expect(db().$client.prepare("select count(*) from scenes").pluck().get()).toBe(1);
    ok(editPost(ana, { postId, revision: 1, body: `${body} And more.` }));
    expect(send(postId).refused).toMatch(/earns once/);
  });
});

describe("spheres.parts: the catalogue", () => {
  const sting = { when: "hits", whom: "enemy", change: "damage", amount: 5 };

  it("takes an ability of parts, and a starter that is given another", () => {
    const { gm, deed, page } = rivals();
    const heal = () => page(gm, "abilities").catalogue.find(({ id }) => id === "heal");
    const seen = speltOut(heal());
    ok(deed(gm, "saveAbility", { ...seen, parts: [{ ...seen.parts[0], amount: 75 }], seen }));
    expect(heal()).toMatchObject({ effect: "heal", amount: 75 });
    expect(deed(gm, "saveAbility", { ...seen, parts: [sting], seen }).code).toBe("stale");
    ok(deed(gm, "saveAbility", { ...seen, parts: [...seen.parts, sting] }));
    expect(heal()).toMatchObject({ effect: "parts", parts: [{ change: "heal" }, sting] });
    expect(deed(gm, "saveAbility", { ...seen, parts: [{ ...sting, when: "always" }] }).refused).toMatch(
      /can't act always/,
    );
  });

  it("takes the penalties of Marks from a referee alone, and refuses one that is an action", () => {
    const { gm, ana, deed, page } = rivals();
    const save = (user, part) =>
      deed(user, "saveMarkPenalties", { penalties: [{ from: 2, grows: true, parts: [part] }] });
    expect([save(ana, sting).code, save(gm, { ...sting, when: "action" }).refused]).toEqual([
      "forbidden",
      expect.stringMatching(/can't be an action/),
    ]);
    ok(save(gm, sting));
    expect(page(ana, "abilities").penalties).toMatchObject([{ from: 2, parts: [sting] }]);
  });
});

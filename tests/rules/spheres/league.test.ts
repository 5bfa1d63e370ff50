import { describe, expect, it } from "vitest";
import { spheres } from "@/lib/rules/spheres";
import { resetAfter } from "@/lib/rules/spheres/league/reset";
import { resultText } from "@/lib/rules/spheres/league/result-text";
import { ANA, BEN, CY, GM, START, WATCHER } from "../../support/desk";
import { labels, texts, why } from "../../support/in-short";
import { at, DAY, duel, league, REFEREE, worth } from "./league";

const SATURDAY = Date.parse("2027-01-09T08:00:00Z");
const iso = (time) => new Date(time).toISOString().slice(0, 16);

function fought(desk, opponent, winner, more) {
  duel(desk, opponent, more);
  desk.decide(winner);
}

function setOptions(desk, options) {
  Object.assign(desk.world.options, options);
  desk.commit(spheres.onOptions(desk.world));
}

describe("spheres.weekly-reset", () => {
  it.each([
    [{}, "2027-01-09T07:59", "2027-01-09T08:00"],
    [{}, "2027-01-09T08:00", "2027-01-16T08:00"],
    [{}, "2027-07-04T12:00", "2027-07-10T08:00"],
    [{ resetZone: "America/Los_Angeles" }, "2027-07-04T12:00", "2027-07-10T07:00"],
    [
      { resetDay: "Monday", resetTime: "18:30", resetZone: "UTC+02:00" },
      "2027-01-05T12:00",
      "2027-01-11T16:30",
    ],
  ])("with %j comes after %s at %s", (options, after, next) => {
    expect(iso(resetAfter(league(options).world.options, Date.parse(`${after}Z`)))).toBe(next);
  });

  it("sets players and Pool NPCs to 5, with held bids among them, and records each week once", () => {
    const desk = league();
    desk.enter("Ogre", "npc", null, worth(1));
    desk.enter("Rival", "character", null, worth(1));
    desk.enter("Draft", "character", GM, worth(1), { status: "draft" });
    desk.enter("Left", "character", WATCHER, worth(1));
    fought(desk, "Bo", "s1", { bid: 2 });
    desk.change("Ash", { status: "dead" });
    for (const holder of ["Ogre", "cy", "wat"]) desk.give(holder, 3, "challengePoints");
    desk.challenge(CY, "Cur", ["Bo"], { bid: 7 });
    expect([desk.due("weeklyReset"), desk.job("weeklyReset")]).toEqual([SATURDAY, []]);
    desk.world.now = SATURDAY + 14 * DAY;
    expect(desk.job("weeklyReset")).toEqual([
      "2 challengePoints, bank to person:ana: Weekly reset",
      "1 challengePoints, person:cy to bank: Weekly reset",
      "3 challengePoints, sheet:Ogre to bank: Weekly reset",
      "News: A new week: Challenge Points are back at 5. → league",
    ]);
    expect([desk.world.records("reset").length, desk.due("weeklyReset")]).toEqual([3, SATURDAY + 21 * DAY]);
  });

  it("once moved, comes 7 days after the last at the soonest, and never in the past", () => {
    const desk = league();
    const movedTo = (options) => (setOptions(desk, options), iso(desk.due("weeklyReset")));
    desk.world.now = SATURDAY;
    desk.job("weeklyReset");
    expect(movedTo({ resetDay: "Sunday" })).toBe("2027-01-17T08:00");
    expect(movedTo({ resetDay: "Saturday", resetTime: "08:00", resetZone: "UTC" })).toBe("2027-01-16T08:00");
    desk.world.now += 9 * DAY;
    expect([movedTo({}), movedTo({ resetDay: "Sunday" })]).toEqual(["2027-01-16T08:00", "2027-01-24T08:00"]);
  });

  it("forgets the weeks that a clock running ahead has recorded", () => {
    const desk = league();
    expect(desk.due("forgetFutureResets")).toBeNull();
    desk.world.now = SATURDAY + 14 * DAY;
    desk.job("weeklyReset");
    desk.world.now = SATURDAY + 13 * DAY;
    expect(desk.due("forgetFutureResets")).toBeNull();
    desk.world.now = SATURDAY;
    expect(desk.due("forgetFutureResets")).toBe(START);
    desk.job("forgetFutureResets");
    expect([desk.world.records("reset").length, desk.due("weeklyReset")]).toEqual([1, SATURDAY + 7 * DAY]);
  });

  it("is in the calendar four times, beside two tournaments", () => {
    const desk = league();
    desk.world.createdAt = Date.parse("2027-02-15T00:00:00Z");
    expect(spheres.calendar(desk.world).map(({ at, title }) => `${iso(at).slice(5, 10)} ${title}`)).toEqual([
      "02-20 Challenge Points refill",
      "02-27 Challenge Points refill",
      "03-01 NPC Pool tournament",
      "03-06 Challenge Points refill",
      "03-13 Challenge Points refill",
      "06-01 NPC Pool tournament",
    ]);
  });
});

describe("spheres.chores: the weekly digest", () => {
  function digest(desk, week = 0) {
    desk.world.now = SATURDAY + week * 7 * DAY;
    desk.lines = desk.job("weeklyReset");
    return desk.load("league", ANA).digest.sections.map(({ lines }) => lines);
  }

  it("tells what has changed since it was turned on", () => {
    const desk = league();
    fought(desk, "Cur", "s1");
    desk.world.now += DAY;
    setOptions(desk, { digest: "on" });
    expect(desk.load("league", ANA).digest).toBeNull();
    fought(desk, "Cur", "s2");
    setOptions(desk, { guts: "allBids" });
    desk.give("Cur", 5);
    desk.enter("Gog", "character", GM, worth(3, "hunter"), { veteran: true });
    desk.enter("Shy", "character", GM, worth(99), { veteran: true, hidden: true });
    desk.deed("signUp", ANA, { characterId: "Ash", enter: true });
    duel(desk, "Bo");
    desk.challenge(CY, "Cur", ["Gog"]);
    desk.battle([["Bo"], ["Shy"]]);
    expect(digest(desk)).toEqual([
      ["Cur beat Ash."],
      [
        "Ash stays at number 1, with 19 points (+1).",
        "Cur rises to number 2, with 14 points (+9).",
        "Bo drops to number 3, with 10 points.",
        "Gog joins at number 4, with 3 points.",
      ],
      ["It holds 24 points (+3), 24 of them free."],
      [
        "The next tournament is drawn in 51 days, with 1 entrant so far.",
        "Still open: Cur against Gog.",
        "Still open: Ash against Bo.",
      ],
    ]);
    expect(desk.lines.at(-2)).toMatch(
      /^News: The league's week\. Results: Cur beat Ash\. Standings: Ash stays .* → league$/,
    );
    expect(desk.lines.at(-1)).toBe(
      "Tell gm, ana, ben, cy, wat: The league's weekly digest is out, with 1 result. → league",
    );
    desk.enter("Ogre", "npc", null, worth(26));
    expect(digest(desk, 1).slice(0, 3)).toEqual([
      ["No battle was decided."],
      ["Nobody has moved."],
      ["It holds 24 points, and is overdrawn by 2."],
    ]);
    setOptions(desk, { digest: "off" });
    expect(desk.load("league", ANA).digest).toBeNull();
  });

  it.each([
    [8, "Ash and Cur drew."],
    [10, "And 2 more."],
  ])("lists 8 of %i results", (count, last) => {
    const desk = league({ digest: "on" });
    for (let played = 0; played < count; played++) fought(desk, "Cur", "none", { official: false });
    const [results] = digest(desk);
    expect([results.length, results.at(-1)]).toEqual([Math.min(count, 9), last]);
  });
});

describe("the League page", () => {
  it("ranks by total and then by wins, and keeps each record", () => {
    const desk = league();
    desk.edit("Mote", { marks: [{ count: 2, cause: "" }] });
    fought(desk, "Bo", "none");
    fought(desk, "Cur", "s2");
    fought(desk, "Cur", "s1");
    fought(desk, "Bo", "s1", { official: false });
    desk.give("Cur", 2);
    const page = desk.load("league", ANA);
    const row = (id, player, className, [total, stored, marks, challengePoints], [wins, losses, draws]) => ({
      ...{ id, name: id, player, className, total, stored, marks, challengePoints, wins, losses, draws },
    });
    expect(page.standings).toEqual([
      row("Ash", "Ana", "Hunter", [20, 9, 0, 2], [1, 1, 1]),
      row("Cur", "Cy", "Free Monster", [11, 7, 0, 5], [1, 1, 0]),
      row("Bo", "Ben", "Tamer", [11, 1, 2, 5], [0, 0, 1]),
    ]);
    expect(page.rivalries).toEqual([
      { id: "Cur", name: "Cur", wins: 1, losses: 1, draws: 0 },
      { id: "Bo", name: "Bo", wins: 0, losses: 0, draws: 1 },
    ]);
    expect(desk.load("league", BEN).rivalries.map(({ id }) => id)).toEqual(["Ash"]);
    expect(page.results.map((result) => `${result.kind}: ${resultText(result)}`)).toEqual([
      "unofficial: Ash beat Bo",
      "official: Ash beat Cur",
      "official: Cur beat Ash",
      "official: Ash and Bo drew",
    ]);
    expect(page.results[2]).toMatchObject({
      ...{ at: START, forfeit: false, rounds: 0 },
      sides: [{ characters: [{ id: "Ash", name: "Ash", gain: 1 }] }, { characters: [{ gain: 4 }] }],
    });
    expect(page.history).toBeNull();
    desk.change("Cur", { ownerId: "ana" });
    expect(desk.load("league", ANA).rivalries).toEqual([]);
  });

  it("says when a result came by forfeit", () => {
    const desk = league();
    for (const late of [1, 0]) {
      const battle = duel(desk);
      battle.timeOut(battle.waitingOn().slice(late));
      battle.play({ type: "confirm" });
    }
    const { results, standings } = desk.load("league", ANA);
    expect(results.map(resultText)).toEqual(["Ash and Cur both forfeited", "Ash beat Cur by forfeit"]);
    expect(standings[2]).toMatchObject({ id: "Cur", losses: 2, draws: 0 });
  });

  it("shows whom the viewer can challenge as, and whom", () => {
    const desk = league();
    desk.enter("Ogre", "npc", null, worth(3));
    desk.enter("Shy", "npc", null, worth(1), { hidden: true });
    desk.enter("Imp", "motd", ANA, worth(2));
    const bids = desk.challenge(BEN, "Bo", ["Ash"], { bid: 2, combatants: ["Mote"] });
    desk.battle([["Ash"], ["Cur"]], { practice: true });
    const battle = desk.battle([["Shy"], ["Cur"]]);
    const page = desk.load("league", BEN);
    expect(page.challengers).toEqual([
      {
        ...{ id: "Bo", name: "Bo", has: 5, held: 2 },
        roster: [
          { id: "Bo", name: "Bo", tp: 1, tamer: true, busy: false },
          { id: "Mote", name: "Mote", tp: 10, tamer: false, busy: true },
        ],
      },
    ]);
    expect(page.rivals.map(({ id, label, tp, barred }) => `${id}, ${label}, ${tp}: ${barred}`)).toEqual([
      "Ash, Hunter, 11: null",
      "Bo, Tamer, 10: Mote is frozen until “Bo against Ash” has its result.",
      "Cur, Free Monster, 4: Cur is frozen until “Brawl” has its result.",
      "Ogre, Pool NPC, 3: null",
      "Imp, Monster of the Day, 2: Imp's creator has not offered it to others.",
    ]);
    expect([page.challenges, page.battles]).toEqual([[bids.id], [{ id: battle.id, title: "Brawl" }]]);
    expect(desk.load("league", GM).challengers.map(({ id }) => id)).toEqual(["Ogre"]);
  });

  it("has a panel of the week, with each purse once", () => {
    const desk = league();
    for (const name of ["Gog", "Mog"]) desk.enter(name, "character", GM, worth(1));
    desk.enter("Ogre", "npc", null, worth(3));
    desk.enter("Old", "character", WATCHER, worth(1));
    expect(desk.load("week", GM)).toEqual({
      resetAt: SATURDAY,
      tournamentAt: Date.parse("2027-03-01T08:00:00Z"),
      purses: ["Yours", "Ogre"].map((name) => ({ name, has: 5, held: 0 })),
      needsCharacter: false,
    });
    expect(desk.load("week", WATCHER).purses).toEqual([]);
    const needs = (status) => (desk.change("Cur", { status }), desk.load("week", CY).needsCharacter);
    expect(["approved", "dead", "draft"].map(needs)).toEqual([false, true, false]);
    expect(desk.load("week", { id: "new", role: "cogm" }).needsCharacter).toBe(false);
  });

  it("charts a character's total, which spending and refunds don't move", () => {
    const desk = league();
    const days = [
      () => fought(desk, "Bo", "s2"),
      () => desk.give("Mote", 2, "earmarked"),
      () => desk.deed("buy", BEN, { sheetId: "Mote", item: "hp", count: 3 }),
      () =>
        desk.deed("reversePurchase", GM, {
          sheetId: "Mote",
          purchaseId: desk.panel("Mote", GM).purchases[0].id,
        }),
      () => desk.enter("Nib", "monster", BEN, worth(1), { parentId: "Bo" }),
      () => desk.change("Mote", { status: "dead" }),
      () => fought(desk, "Cur", "s1"),
    ];
    for (const act of days) {
      desk.world.now += DAY;
      act();
    }
    const history = desk.load("league", ANA, { character: "Bo" }).history;
    expect(history.points.map(({ at, total }) => `${(at - START) / DAY}: ${total}`)).toEqual([
      "0: 10",
      "1: 13",
      "2: 15",
      "6: 3",
      "7: 3",
    ]);
    expect(history).toMatchObject({
      name: "Bo",
      player: "Ben",
      tally: { wins: 1 },
      rivalries: [{ id: "Ash" }],
      results: [{ kind: "official" }],
    });
  });

  it("charts changes a second apart as one, and 120 points at most", () => {
    const totals = (count, gap) => {
      const desk = league();
      for (let gift = 0; gift < count; gift++) {
        desk.world.now += gap;
        desk.give("Cur", 1);
      }
      return desk.load("league", ANA, { character: "Cur" }).history.points.map(({ total }) => total);
    };
    expect([totals(2, 1000), totals(2, 1001)]).toEqual([
      [6, 6],
      [4, 5, 6, 6],
    ]);
    expect(totals(120, 1001).slice(0, 3)).toEqual([4, 6, 8]);
  });

  it("has no history of a monster, a draft or a hidden character", () => {
    const desk = league();
    desk.enter("Draft", "character", ANA, worth(1), { status: "draft" });
    desk.change("Cur", { hidden: true });
    const histories = ["Mote", "Draft", "Cur", "none"].map(
      (character) => desk.load("league", ANA, { character }).history,
    );
    expect(histories).toEqual([null, null, null, null]);
  });

  it("works out, once, the results of battles from before they were kept", () => {
    const desk = league();
    expect(desk.due("earlierResults")).toBeNull();
    duel(desk).play({ type: "abandon", reason: "Test" });
    desk.battle([["Ash"], ["Cur"]]);
    desk.decide("s1");
    fought(desk, "Cur", "s1");
    fought(desk, "Bo", "s1");
    desk.commit(
      desk.world.records("result").map(({ id }) => ({ type: "record", kind: "result", id, data: null })),
    );
    duel(desk);
    desk.world.now += DAY;
    desk.decide("s2");
    expect(desk.due("earlierResults")).toBe(0);
    desk.job("earlierResults");
    expect(desk.load("league", ANA).results.map((each) => `${each.at - START} ${resultText(each)}`)).toEqual([
      `${DAY} Cur beat Ash`,
      "0 Ash beat Bo",
      "0 Ash beat Cur",
    ]);
    expect(desk.due("earlierResults")).toBeNull();
  });
});

describe("spheres.writing-reward", () => {
  const RULE = "spheres.writing-reward: ";
  const prose = (count, word = "word") => Array(count).fill(word).join(" ");
  const send = (desk, body, more, person = ANA) => {
    const result = desk.deed("submitStory", person, { characterId: "Ash", title: "Tale", body, ...more });
    return Array.isArray(result) ? desk.latest() : result;
  };
  const approve = (story) => story.play({ type: "approve" });

  it("posts an approved story, keeps its half, and pairs that with the next", () => {
    const desk = league();
    const story = send(desk, prose(700));
    expect([story.procedure.title(story.state), texts(story), story.waitingOn()]).toEqual([
      "“Tale”, by Ana",
      ["Ana sends in 700 words."],
      [{ id: "approval", seat: null, prompt: "Read and approve a story" }],
    ]);
    expect([ANA, GM, BEN].map((person) => desk.load("stories", person).waiting.length)).toEqual([1, 1, 0]);
    expect([at("author"), at(), REFEREE].map((viewer) => labels(story.offers(viewer)))).toEqual([
      ["Withdraw"],
      [],
      ["Approve and post", "Approve with another award", "Decline"],
    ]);
    expect(story.offers(REFEREE)[0].detail).toBe("Pays half a point");
    expect(approve(story)).toEqual([
      `Post in Stories by ana: ## Tale\n\n${prose(700)}`,
      "1 halves, bank to sheet:Ash: Story: Tale",
      "Tell ana: “Tale”: Posted, and paid half a point. → stories",
    ]);
    expect(story.offers()).toEqual([]);
    expect(approve(send(desk, prose(1400), { title: "Saga" })).slice(1, -1)).toEqual([
      "2 halves, bank to sheet:Ash: Story: Saga",
      "2 halves, sheet:Ash to bank: Paired into points",
      "1 points, bank to sheet:Ash: Story: Saga",
    ]);
    approve(send(desk, prose(650)));
    desk.enter("Own", "npc", ANA, worth(1));
    const { authors, posted } = desk.load("stories", ANA);
    expect([authors, desk.has("Ash")]).toEqual([[{ id: "Ash", name: "Ash", halves: 0 }], 7]);
    expect(posted.map(({ author, words, halves }) => `${author} ${words} ${halves}`)).toEqual([
      "Ana 650 1",
      "Ana 1400 2",
      "Ana 700 1",
    ]);
  });

  it("lets the referee set another award", () => {
    const story = send(league(), "Short");
    const [, award, decline] = story.offers(REFEREE);
    expect(labels(award.fields[0].options).join()).toBe(
      "no points,half a point,1 point,1½ points,2 points,2½ points,3 points",
    );
    expect(decline.fields).toMatchObject([{ name: "reason", maxLength: 500 }]);
    story.play({ type: "award", halves: "5" });
    expect(story.outcome()).toBe("Posted, and paid 2½ points.");
  });

  it("pays for the same words once, whatever their case and markup", () => {
    const desk = league();
    const story = send(desk, "The ogre fell.");
    expect(send(desk, "[b]THE[/b] *ogre*  fell!")).toBe(
      `${RULE}A post earns once, and this story is already with the referee.`,
    );
    approve(story);
    expect(send(desk, "The ogre fell")).toBe(`${RULE}A post earns once, and this story has been posted.`);
    expect(["The ogre felt.", "The ogre fell 2."].map((body) => send(desk, body).state.words)).toEqual([
      3, 4,
    ]);
  });

  it.each([
    ["Words", { title: " " }, "Give the story a title."],
    ["> Quoted", {}, "The story has no words of your own yet."],
    ["a".repeat(50_001), {}, "A story holds at most 50,000 characters. Send it in parts."],
    ...["Mote", "Rival", "none"].map((characterId) => [
      "Words",
      { characterId },
      "A story's points go to your character, so it must be in play first.",
    ]),
  ])("refuses a story (%#)", (body, more, sentence) => {
    const desk = league();
    desk.enter("Rival", "character", null, worth(1));
    expect(send(desk, body, more, GM)).toBe(RULE + sentence);
  });

  it("keeps the pay of an author with no character for the next one", () => {
    const desk = league();
    const [story, unpaid] = [send(desk, prose(1400)), send(desk, "Short")];
    desk.change("Ash", { status: "dead" });
    expect(story.offers(REFEREE)[0].detail).toBe("Pays 1 point, kept for its author's next character");
    expect(approve(story)[1]).toBe("2 halves, bank to person:ana: Story: Tale");
    approve(unpaid);
    expect([story.outcome(), unpaid.outcome(), story.view().kept]).toEqual([
      "Posted, and paid 1 point, kept for its author's next character.",
      "Posted, and paid no points.",
      false,
    ]);
    desk.edit("Ash", { story: "Gone." });
    desk.enter("Imp", "motd", ANA, worth(1));
    expect(desk.enter("Kit", "character", ANA, worth(1), { veteran: true })).toEqual([
      "2 halves, person:ana to sheet:Kit: Kept from stories between characters",
      "2 halves, sheet:Kit to bank: Paired into points",
      "1 points, bank to sheet:Kit: Kept from stories between characters",
    ]);
  });

  it("pays the character that it was sent in for", () => {
    const desk = league();
    for (const name of ["Gog", "Mog"]) desk.enter(name, "character", GM, worth(1));
    expect(approve(send(desk, prose(650), { characterId: "Mog" }, GM))[1]).toMatch(/to sheet:Mog/);
  });

  it("hands back a declined or withdrawn story, to mend or throw away", () => {
    const desk = league();
    const returned = (person = ANA) =>
      desk.load("stories", person).returned.map(({ body, outcome }) => `${body}: ${outcome}`);
    const stories = ["One", "Two", "Three"].map((body) => send(desk, body));
    expect(stories[0].play({ type: "decline", reason: "Thin" })).toEqual([
      "Tell ana: “Tale”: Declined: Thin → stories",
    ]);
    expect(stories[1].play({ type: "withdraw" })).toEqual([]);
    approve(stories[2]);
    expect([returned(), returned(BEN)]).toEqual([["Two: Withdrawn.", "One: Declined: Thin"], []]);
    send(desk, "One more", { mends: stories[0].id });
    const discard = () => desk.deed("discardStory", ANA, { storyId: stories[1].id });
    expect([returned(), discard(), discard()]).toEqual([
      ["Two: Withdrawn."],
      ["“Tale” is thrown away."],
      `${RULE}That isn't one of the stories that came back to you.`,
    ]);
  });

  it("takes a post where it stands, and pays it once even if it is edited", () => {
    const desk = league();
    const sendPost = (body, person = ANA, postId = "post") => {
      desk.world.post = () => ({ authorId: "ana", body });
      return desk.deed("submitPost", person, { postId });
    };
    expect([sendPost(prose(650), BEN), sendPost(prose(649))]).toEqual([
      `${RULE}Send in a post of your own that everyone can read.`,
      `${RULE}This post has 649 words that count, and half a point takes 650.`,
    ]);
    sendPost(`# A *dark* [link](https://example.org) night\n\n${prose(650)}`);
    const story = desk.latest();
    expect([story.state.title, story.offers(REFEREE)[0].label]).toEqual([
      "A dark night word word word word word…",
      "Approve",
    ]);
    expect(sendPost(prose(651))).toMatch(/already with the referee/);
    expect(approve(story)).toEqual([
      expect.stringMatching(/^1 halves/),
      expect.stringContaining("Approved, and paid half a point."),
    ]);
    expect(sendPost(prose(652))).toBe(`${RULE}A post earns once, and this one has.`);
    sendPost(prose(650, "unquestionably"), ANA, "other");
    desk.latest().play({ type: "withdraw" });
    expect([desk.latest().state.title.length, desk.load("stories", ANA).returned]).toEqual([46, []]);
    desk.change("Ash", { status: "dead" });
    expect(sendPost(prose(653))).toMatch(/must be in play first/);
  });
});

describe("spheres.monster-death: a Tamer with no monsters", () => {
  const RULE = "spheres.monster-death: ";
  const TAMER = worth(0, "tamer");
  const ask = (desk, guestId = "Tim", hostId = "Bo") => desk.deed("askToJoin", GM, { guestId, hostId });
  const lend = (desk, monsterId, guestId = "Tim", person = BEN) =>
    desk.deed("lend", person, { guestId, monsterId });
  const roster = (desk, person) => desk.load("league", person).challengers[0].roster.map(({ id }) => id);

  /** Cy's Tim and the GM's own Tom have none. Bo has Mote and a support. */
  function stranded() {
    const desk = league();
    desk.change("Cur", { status: "retired" });
    desk.enter("Tim", "character", CY, TAMER);
    desk.enter("Tom", "character", GM, TAMER);
    desk.enter("Aid", "support", BEN, worth(1), { parentId: "Bo" });
    return desk;
  }

  function joined(...guests) {
    const desk = stranded();
    for (const guest of guests) {
      ask(desk, guest);
      desk.latest().play({ type: "welcome" });
    }
    return desk;
  }

  it("may ask a Tamer who has one, and needs their consent", () => {
    const desk = stranded();
    desk.enter("Shy", "character", GM, TAMER, { hidden: true });
    desk.enter("Left", "character", WATCHER, TAMER);
    for (const parentId of ["Shy", "Left"])
      desk.enter(`${parentId}'s`, "monster", GM, worth(1), { parentId });
    expect(desk.panel("Tim", CY).tamer).toEqual({
      monsters: [],
      hosts: [{ id: "Bo", name: "Bo" }],
      joined: null,
      guests: [],
    });
    expect([ask(desk, "Ash"), ask(desk, "Bo", "Shy")]).toEqual(
      Array(2).fill(`${RULE}Only a Tamer with no monsters may join another.`),
    );
    expect(["Ash", "Tom", "Left"].map((host) => ask(desk, "Tim", host))).toEqual(
      Array(3).fill(`${RULE}Pick a Tamer who has a monster.`),
    );
    expect(desk.deed("askToJoin", ANA, { guestId: "Tim", hostId: "Bo" })).toMatch(/^forbidden/);
    expect([ask(desk), ask(desk)]).toEqual([
      ["You have asked.", "Start joining"],
      `${RULE}Tim is still waiting for an answer.`,
    ]);
    const request = desk.latest();
    expect([ask(desk, "Tom")[0], request.waitingOn()]).toEqual([
      "You have asked.",
      [{ id: "consent", seat: "host", prompt: "Welcome or decline" }],
    ]);
    expect([at("host"), at("guest")].map((viewer) => labels(request.offers(viewer)))).toEqual([
      ["Welcome them", "Decline"],
      ["Withdraw"],
    ]);
    expect(request.play({ type: "welcome" })).toEqual(["Tell cy, ben: Tim asks to join Bo. Welcomed."]);
    expect([texts(request), request.offers(), ask(desk)]).toEqual([
      ["Tim asks to join Bo.", "Welcomed."],
      [],
      `${RULE}Tim has already joined a Tamer.`,
    ]);
  });

  it("joins nobody if it is declined, or the host has lost its monster, or it lapses", () => {
    const desk = stranded();
    ask(desk);
    const request = desk.latest();
    desk.change("Mote", { status: "dead" });
    expect(why(request.attempt({ type: "welcome" }))).toBe(`${RULE}Pick a Tamer who has a monster.`);
    expect(request.lapse("Gone.")).toMatchObject({
      state: { outcome: "Gone." },
      events: [{ text: "Gone." }],
    });
    expect(request.procedure.lapsing.needs(request.state)).toEqual(["Tim", "Bo"]);
    request.play({ type: "decline" });
    expect([request.outcome(), desk.panel("Tim", CY).tamer.joined]).toEqual(["Declined.", null]);
  });

  it("commands a monster that the host lends, and earns with it", () => {
    const desk = joined("Tim", "Tom");
    expect([
      lend(desk, "Mote", "Tim", CY),
      lend(desk, "Aid"),
      lend(desk, "Mote"),
      lend(desk, "Mote"),
      lend(desk, "Mote", "Tom"),
    ]).toEqual([
      `${RULE}Only the Tamer who was joined can lend a monster.`,
      `${RULE}Pick one of Bo's monsters.`,
      ["Mote is on loan."],
      ["Mote is on loan."],
      `${RULE}Mote is lent to someone else.`,
    ]);
    expect([roster(desk, CY), roster(desk, BEN), roster(desk, GM)]).toEqual([
      ["Tim", "Mote"],
      ["Bo", "Aid"],
      ["Tom"],
    ]);
    expect(desk.panel("Tim", CY).tamer).toMatchObject({ joined: { host: "Bo", lent: "Mote" }, guests: [] });
    expect(desk.panel("Bo", BEN).tamer).toEqual({
      ...{ monsters: [{ id: "Mote", name: "Mote" }], hosts: null, joined: null },
      guests: [
        { id: "Tim", name: "Tim", lentId: "Mote" },
        { id: "Tom", name: "Tom", lentId: null },
      ],
    });
    const bids = desk.challenge(CY, "Tim", ["Bo"], { combatants: ["Mote"] });
    expect(lend(desk, null)).toEqual(["The loan is over."]);
    expect(bids.view().parties[1].roster.map(({ id }) => id)).toEqual(["Bo", "Aid"]);
    bids.play({ type: "accept", seat: "p2", bid: 0, combatants: ["Aid"], live: false });
    expect(desk.latest().state.combatants[0]).toMatchObject({ name: "Mote", seat: "s1-cy", earner: "Tim" });
  });

  it("has its loan rest while a sheet is out of play, unless the host lends again", () => {
    const desk = joined("Tim", "Tom");
    lend(desk, "Mote");
    for (const [id, joining] of [
      ["Mote", { host: "Bo", lent: null }],
      ["Bo", null],
    ]) {
      desk.change(id, { status: "retired" });
      expect(desk.panel("Tim", CY).tamer.joined).toEqual(joining);
      desk.change(id, { status: "approved" });
      expect(roster(desk, CY)).toEqual(["Tim", "Mote"]);
    }
    desk.change("Tim", { status: "retired" });
    lend(desk, "Mote", "Tom");
    desk.change("Tim", { status: "approved" });
    expect([roster(desk, CY), roster(desk, GM)]).toEqual([["Tim"], ["Tom", "Mote"]]);
  });

  it("travels on until either parts ways, or it has a monster again", () => {
    const part = (desk, person) => desk.deed("partWays", person, { guestId: "Tim" });
    const ONLY = `${RULE}Only the two Tamers who travel together can part ways.`;
    for (const person of [BEN, CY]) {
      const desk = joined("Tim");
      expect([part(desk, ANA), part(desk, person), part(desk, person)]).toEqual([
        ONLY,
        ["You have parted ways."],
        ONLY,
      ]);
    }
    const desk = joined("Tim");
    const hostAfter = (kind) => (
      desk.enter(kind, kind, CY, worth(1), { parentId: "Tim" }),
      desk.panel("Tim", CY).tamer.joined?.host
    );
    expect(["support", "monster"].map(hostAfter)).toEqual(["Bo", undefined]);
  });

  it("may start over, and keeps nothing", () => {
    const desk = stranded();
    const startOver = (person = BEN) => desk.deed("startOver", person, { sheetId: "Bo" });
    expect([startOver(ANA).split(":")[0], startOver()]).toEqual([
      "forbidden",
      `${RULE}Only a Tamer with no monsters may start over.`,
    ]);
    desk.change("Mote", { status: "dead" });
    desk.give("Bo", 3);
    const battle = desk.battle([["Aid"], ["Ash"]]);
    expect(startOver()).toMatch(/Aid is frozen/);
    battle.play({ type: "abandon", reason: "Test" });
    expect(startOver()).toEqual([
      "Nothing is kept. Build your new character.",
      "Sheet Aid: Bo's player starts over",
      "3 points, sheet:Bo to bank: Bo's player starts over",
      "Sheet Bo: Bo's player starts over",
      "News: Bo's player starts over.",
    ]);
    expect(desk.world.sheet("Bo").status).toBe("retired");
  });
});

import { describe, expect, it } from "vitest";
import { refuse } from "@/lib/rules/core/refusal";
import { runLapse } from "@/lib/rules/core/run";
import { ANA, BEN, COGM, GM, SAM } from "../../support/memory";
import { campaign, keeper, NEWT } from "./support";

const REFEREE = { seats: [], gm: true };
const CATCH = { by: "ana", sheetId: "wild", keeperId: "tavi" };
const EVOLVE = { by: "ana", sheetId: "pip", moment: "At the ford", endurance: 4, speciesId: "drake" };
const NOT_IN_PLAY = "That mon is hidden, or isn't in play.";
const players = (count) =>
  Array.from(
    { length: count },
    (_, index) => [ANA, BEN][index] ?? { id: `p${index}`, name: `P${index}`, role: "player" },
  );
const vote = (table, ...votes) =>
  votes.forEach((yes, index) => table.play({ type: "vote", seat: `v${index + 1}`, yes }));
function carried(kind, setup, table = campaign()) {
  const motion = table.open(kind, setup);
  table.faces.push(1, 3);
  vote(motion, true, true);
  return motion;
}
const changing = (id, fields) => (table) => table.change(id, fields);
const editing = (id, data) => (table) => table.edit(id, data);
function refusal(kind, setup, prepare) {
  const table = campaign();
  prepare?.(table);
  return () => table.open(kind, setup);
}

describe("aspects.catch", () => {
  it("gives the mon its keeper and a second, different trait, and shows the first", () => {
    const motion = carried("catch", CATCH);
    const text = "Newt chose to go with Tavi. It is Shy and Calm.";
    expect(motion.procedure.title(motion.state)).toBe("Will Newt go with Tavi?");
    expect(motion.texts()).toEqual(["Ana calls a vote.", "Ana votes yes.", "Ben votes yes.", text]);
    expect(motion.effects).toMatchObject([
      {
        type: "changeSheet",
        id: "wild",
        change: {
          ownerId: "ben",
          parentId: "tavi",
          data: { traits: ["Shy", "Calm"], traitHidden: false, history: [{ at: 1000, text }] },
        },
      },
      {
        type: "spotlight",
        spotlight: {
          mood: "bond",
          title: "Newt joins Tavi!",
          text: "It is Shy and Calm.",
          sheetIds: ["wild", "tavi"],
        },
      },
      { type: "announce", text, link: { sheet: "wild" } },
    ]);
    expect([motion.procedure.status(motion.state), motion.offers()]).toEqual([{ outcome: text }, []]);
  });

  it("keeps a second trait that the mon has already", () => {
    const table = campaign();
    table.edit("wild", { traits: ["Shy", "Sly"] });
    expect(carried("catch", CATCH, table).state.outcome).toContain("It is Shy and Sly.");
  });

  const NO_KEEPER = "Name a player's approved keeper for it to go with.";
  const UNREADY = "Newt needs a species and a first trait.";
  it.each([
    [{ sheetId: "wren" }, undefined, NOT_IN_PLAY],
    [{}, changing("wild", { hidden: true }), NOT_IN_PLAY],
    [{}, changing("wild", { status: "retired" }), NOT_IN_PLAY],
    [{ sheetId: "pip" }, undefined, "Pip already has a keeper."],
    [{ keeperId: "pip" }, undefined, NO_KEEPER],
    [{}, changing("tavi", { status: "draft" }), NO_KEEPER],
    [{}, changing("tavi", { ownerId: null }), NO_KEEPER],
    [{}, changing("tavi", { hidden: true }), NO_KEEPER],
    [{}, changing("tavi", { ownerId: "sam" }), "Tavi's player no longer plays here."],
    [{}, editing("wild", { species: null }), UNREADY],
    [{}, editing("wild", { traits: [] }), UNREADY],
    [{}, editing("wild", { species: { id: "moth" } }), "The table has yet to agree on Moth."],
    [
      {},
      (table) => table.open("catch", { ...CATCH, keeperId: "wren" }),
      "The table is already voting on “Will Newt go with Wren?”.",
    ],
  ])("is refused with its cause (%#)", (more, prepare, sentence) =>
    expect(refusal("catch", { ...CATCH, ...more }, prepare)).toThrow(sentence),
  );

  it("comes to nothing if the mon has gone meanwhile, and lapses with the mon or the keeper", () => {
    const table = campaign();
    const motion = table.open("catch", CATCH);
    expect(motion.procedure.lapsing.needs(motion.state)).toEqual(["wild", "tavi"]);
    expect(runLapse(motion.procedure, motion.state, "Gone.", table.world)).toMatchObject({
      state: { outcome: "Gone." },
      events: [{ text: "Gone.", rules: ["aspects.catch"] }],
    });
    table.change("wild", { hidden: true });
    vote(motion, true, true);
    expect([motion.state.outcome, motion.effects, motion.view().mon]).toEqual([
      `It comes to nothing. ${NOT_IN_PLAY}`,
      [],
      null,
    ]);
  });
});

describe("aspects.catch: the vote", () => {
  function open(count) {
    const table = campaign({ people: players(count) });
    table.faces.push(2);
    return table.open("catch", CATCH);
  }
  const outcome = ({ state }) => state.outcome?.replace(/Newt chose.*/, "carried") ?? "open";

  it.each([
    [4, [true, true], "open"],
    [4, [true, true, true], "carried"],
    [4, [false], "open"],
    [4, [true, false, false], "Not yet: 1 for, 2 against."],
    [3, [true, false], "open"],
    [3, [true, false, true], "carried"],
  ])("of %i players after %j is %s", (count, votes, result) => {
    const motion = open(count);
    vote(motion, ...votes);
    expect(outcome(motion)).toBe(result);
  });

  it.each([
    [[true], "1 for, 0 against: it carries", "carried"],
    [[true, false], "1 for, 1 against: it fails", "Not yet: 1 for, 1 against."],
  ])("is closed early on %j", (votes, detail, result) => {
    const motion = open(5);
    vote(motion, ...votes);
    expect(motion.offers(REFEREE)[0]).toMatchObject({ label: "Close the vote", detail });
    motion.play({ type: "close" });
    expect([outcome(motion), motion.texts().at(-2)]).toEqual([
      result,
      "The GM closes the vote on the votes cast.",
    ]);
  });

  it.each([
    [["v2", "v3"], "Ben and P2", "carried"],
    [["v2"], "Ben", "Not yet: 1 for, 2 against."],
    [[], "nobody", "Not yet: 0 for, 3 against."],
  ])("is replaced by a show of hands %j", (up, names, result) => {
    const motion = open(3);
    vote(motion, true, false);
    expect(motion.offers(REFEREE)[1]).toMatchObject({
      aside: true,
      fields: [{ initial: ["v1"], max: 3, options: [{ value: "v1", label: "Ana" }, {}, {}] }],
    });
    motion.play({ type: "hands", up });
    expect([outcome(motion), motion.texts().at(-2)]).toEqual([
      result,
      `The GM counts a show of hands. Up: ${names}.`,
    ]);
  });

  it("waits for those who haven't voted, and lets the others change their minds", () => {
    const motion = open(4);
    vote(motion, true, false);
    expect(motion.waitingOn()).toEqual(
      ["v3", "v4"].map((seat) => ({ id: `vote:${seat}`, seat, prompt: "Vote" })),
    );
    expect(
      ["v1", "v2", "v3"].map((seat) => motion.offers({ seats: [seat] }).map(({ label }) => label)),
    ).toEqual([["Change to not yet"], ["Change to yes"], ["Yes", "Not yet"]]);
    expect([
      motion.view().needed,
      motion.view().voters.map((each) => each.vote),
      motion.texts().at(-1),
    ]).toEqual([3, [true, false, null, null], "Ben votes not yet."]);
  });

  it("is for the players and any GM who plays a keeper, and shows no hidden trait or keeper", () => {
    const table = campaign({ people: [GM, COGM, ANA, BEN, SAM] });
    table.sheets.push(
      keeper("Bo", "cogm"),
      keeper("Draft", "gm", { status: "draft" }),
      keeper("Idle", "sam"),
    );
    table.change("wren", { hidden: true });
    const motion = table.open("catch", CATCH);
    expect(motion.view().voters.map(({ id, name, keeperId }) => [id, name, keeperId])).toEqual([
      ["v1", "Cole", "bo"],
      ["v2", "Ana", null],
      ["v3", "Ben", "tavi"],
    ]);
    expect(motion.view()).toMatchObject({ needed: 2, mon: { id: "wild", traits: [], traitHidden: true } });
    expect(motion.procedure.brief(motion.view())).toEqual([
      "It comes only if it wants to. Has its trait been satisfied?",
    ]);
  });
});

describe("aspects.evolve", () => {
  it.each([
    ["Pip", {}, "Drake", "Pip", "drake", "Pip evolves!"],
    ["Newt", { form: "Sky" }, "Drake, Sky form", "Drake", "drake", "Wren's Newt evolves!"],
    ["Pip", { speciesId: "", form: "Sky" }, "its Sky form", "Pip", "newt", "Pip evolves!"],
  ])("turns %s with %j into %s", (called, more, shape, name, id, title) => {
    const table = campaign();
    table.edit("pip", { name: called });
    const { state, effects, procedure } = carried("evolve", { ...EVOLVE, ...more }, table);
    const text = `${called} evolved into ${shape}.`;
    expect([state.title, state.outcome, procedure.lapsing.needs(state)]).toEqual([
      `Will ${called} evolve into ${shape}?`,
      text,
      ["pip"],
    ]);
    expect(effects).toMatchObject([
      {
        change: {
          data: {
            name,
            species: { id },
            endurance: 4,
            traits: ["Shy", "Bold"],
            history: [{ text: `${text} At the ford` }],
          },
        },
      },
      { type: "spotlight", spotlight: { mood: "growth", title, text, sheetIds: ["pip"] } },
      { type: "announce" },
    ]);
  });

  it("gives a one-off a new form", () => {
    const table = campaign();
    table.edit("pip", { species: null });
    expect(table.open("evolve", { ...EVOLVE, speciesId: "", form: "Sky" }).state.title).toBe(
      "Will Pip evolve into its Sky form?",
    );
    expect(campaign().open("evolve", EVOLVE).state.question).toContain("“At the ford”");
  });

  const [UNREADY, SAME] = [
    "needs a keeper and two traits before it can evolve.",
    "Pick a new species for Pip, or name its new form.",
  ];
  it.each([
    [{ sheetId: "nobody" }, undefined, NOT_IN_PLAY],
    [{}, changing("pip", { ownerId: null }), UNREADY],
    [{}, editing("pip", { traits: ["Shy"] }), UNREADY],
    [{ moment: " " }, undefined, "Tell of the one scene"],
    [{ speciesId: "moth" }, undefined, "The table has yet to agree on Moth."],
    [{ speciesId: "newt" }, editing("pip", { form: "Sky" }), SAME],
    [{ speciesId: "", form: "sky" }, editing("pip", { form: "Sky" }), SAME],
  ])("is refused with its cause (%#)", (more, prepare, sentence) =>
    expect(refusal("evolve", { ...EVOLVE, ...more }, prepare)).toThrow(sentence),
  );

  it("is asked for by the mon's keeper, and a catch by anyone, in their scene", () => {
    const { by: _, ...input } = EVOLVE;
    expect(campaign().deed("proposeEvolution", { ...input, sceneId: "s" }, ANA).effects).toEqual([
      { type: "start", id: "id1", kind: "evolve", setup: { ...EVOLVE, form: "" }, sceneId: "s" },
    ]);
    expect(campaign().attempt("proposeEvolution", input, BEN)).toEqual(
      refuse("aspects.evolve", "Only Pip's keeper or the GM can ask for that."),
    );
    expect(campaign().attempt("proposeEvolution", { ...input, sheetId: "nobody" }).refused).toBe(NOT_IN_PLAY);
    expect(campaign().deed("proposeCatch", { ...CATCH, sceneId: "s" }, ANA).effects).toEqual([
      { type: "start", id: "id1", kind: "catch", setup: CATCH, sceneId: "s" },
    ]);
  });
});

describe("one mon", () => {
  it("aspects.personality: has its hidden trait revealed once", () => {
    const table = campaign();
    expect(table.deed("revealTrait", { sheetId: "wild", sceneId: "s" }).effects[1]).toEqual({
      type: "announce",
      text: "Now you know: Newt is Shy.",
      sceneId: "s",
      link: { sheet: "wild" },
    });
    table.edit("pip", { traitHidden: true, traits: [] });
    expect(
      ["wild", "pip", "nobody"].map((sheetId) => table.attempt("revealTrait", { sheetId }).refused),
    ).toEqual(["Newt has no hidden trait.", "Pip has no hidden trait.", NOT_IN_PLAY]);
  });

  it("aspects.aspects: gains and loses aspects of its own in view of all", () => {
    const table = campaign();
    const change = (has, sheetId = "pip") => ["writeOwnAspect", { sheetId, word: "Leap", has }];
    expect(table.deed(...change(true), ANA).effects[1]).toEqual({
      type: "announce",
      text: "Pip gained the aspect Leap.",
      link: { sheet: "pip" },
    });
    expect(table.data("pip")).toMatchObject({ aspects: ["Leap"], species: NEWT });
    expect(
      [[...change(true), ANA], [...change(false), BEN], change(true, "nobody")].map(
        (deed) => table.attempt(...deed).refused,
      ),
    ).toEqual(["“Leap” is already there.", "Only Pip's keeper or the GM can do that.", NOT_IN_PLAY]);
    table.deed(...change(false), ANA);
    expect([table.data("pip").history.at(-1).text, table.deed(...change(false), ANA).effects]).toEqual([
      "Pip lost the aspect Leap.",
      [],
    ]);
  });
});

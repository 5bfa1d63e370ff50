import { describe, expect, it } from "vitest";
import { z } from "zod";
import { defineApproval, lastTurnedDown } from "@/lib/rules/core/approval";
import { defineGame } from "@/lib/rules/core/game";
import { copy, must, sameJson } from "@/lib/rules/core/json";
import { holderOf, personAccount, sheetAccount } from "@/lib/rules/core/ledger";
import { shownData, withNotes } from "@/lib/rules/core/notes";
import { shareOut, within } from "@/lib/rules/core/opponents";
import { gmSeats, hears, ownSealed, pending } from "@/lib/rules/core/procedure";
import { payFor, refunds } from "@/lib/rules/core/purchase";
import { isBrief, queriesAt } from "@/lib/rules/core/query";
import { markReadied, sealedThroughUndo } from "@/lib/rules/core/readied";
import { defineRecord, defineSheetRecord, defineSingleRecord } from "@/lib/rules/core/record";
import { decline, isRefusal, isServerTrouble, REFUSAL_CODES, refuse } from "@/lib/rules/core/refusal";
import { runCommand, runLapse, runStart, runTimeout, upToDate } from "@/lib/rules/core/run";
import { controls, maySee, SHEET_STATUSES } from "@/lib/rules/core/sheet";
import { bareWorld, isAbandoned, mayWatch, nameOf } from "@/lib/rules/core/world";
import { ANA, BEN, COGM, GM, SAM } from "../../support/memory";
import { openTable } from "../../support/table";

const PEOPLE = [GM, COGM, ANA, BEN, SAM];
const who = (may) =>
  PEOPLE.filter(may)
    .map(({ id }) => id)
    .join(" ");
const world = (more = {}) => ({ ...bareWorld(null, {}), people: () => PEOPLE, ...more });

describe("who may", () => {
  it("control a sheet: the GMs, and its owner while they play", () => {
    expect(["ana", "sam", null].map((ownerId) => who((person) => controls(person, { ownerId })))).toEqual([
      "gm cogm ana",
      "gm cogm",
      "gm cogm",
    ]);
  });

  it.each(SHEET_STATUSES)("see a sheet that is %s", (status) => {
    const seeing = (hidden) => who((person) => maySee(person, { ownerId: "ana", status, hidden }));
    const finished = ["approved", "retired", "dead"].includes(status);
    expect([seeing(false), seeing(true)]).toEqual([
      finished ? "gm cogm ana ben sam" : "gm cogm ana",
      "gm cogm ana",
    ]);
  });

  it("watch a procedure: everyone, or for a private one the GMs and those seated", () => {
    const state = { seats: [{ holder: null }, { holder: "ben" }] };
    const watching = (procedure) => who((person) => mayWatch(person, procedure));
    expect([{ state }, { state, private: true }, undefined].map(watching)).toEqual([
      "gm cogm ana ben sam",
      "gm cogm ben",
      "",
    ]);
  });

  it("read the queries of a place, in its order", () => {
    const game = {
      queries: [{ id: "a" }, { id: "b", gmOnly: true }, { id: "c" }],
      placements: { tab: ["c", "b"], setup: "a" },
    };
    const ids = (place, person) => queriesAt(game, place, person).map(({ id }) => id);
    expect([ids("tab", GM), ids("tab", ANA), ids("setup", ANA), ids("scene", GM)]).toEqual([
      ["c", "b"],
      ["c"],
      ["a"],
      [],
    ]);
    expect([{ brief: "yes" }, {}].map(isBrief)).toEqual([true, false]);
  });

  it.each([
    [undefined, [], false, true],
    [{ seats: ["a", "b"], gm: false }, ["b"], false, true],
    [{ seats: ["a"], gm: false }, ["b"], true, false],
    [{ seats: ["a"], gm: true }, ["b"], false, false],
    [{ seats: [], gm: true }, [], true, true],
  ])("hear an event for %j: seats %j, GM %s", (audience, seats, gm, heard) =>
    expect(hears({ seats, gm }, { audience })).toBe(heard),
  );

  it("read an NPC's notes: nobody but the GMs", () => {
    const data = { name: "Rook", notes: "A spy", hp: 3 };
    expect(shownData({}, { data, ownerId: null })).toEqual({ ...data, notes: "" });
    expect(shownData({}, { data, ownerId: "ana" })).toEqual(data);
    expect(shownData({ publicData: ({ name }) => ({ name }) }, { data, ownerId: null })).toStrictEqual({
      name: "Rook",
    });
    expect(withNotes({ name: "Rook" }, "New")).toEqual({ name: "Rook", notes: "New" });
  });
});

describe("a member", () => {
  it("is named, even after leaving", () => {
    const facts = world({ formerName: (id) => (id === "old" ? "Olga" : undefined) });
    expect([null, "ben", "old", "unknown"].map((id) => nameOf(facts, id))).toEqual([
      "GM",
      "Ben",
      "Olga (left)",
      "A former member",
    ]);
  });

  it("abandons their sheets by leaving, or by only watching", () => {
    expect([null, "ana", "gm", "sam", "old"].map((ownerId) => isAbandoned(world(), { ownerId }))).toEqual([
      false,
      false,
      false,
      true,
      true,
    ]);
  });
});

describe("table.sealed", () => {
  const sealed = (readiedAfter) => ({ seat: "a", value: 1, readiedAfter });

  it("shows a choice to its own seat alone, and not on a shared device", () => {
    const viewers = [{ seats: ["a"] }, { seats: ["a"], blind: true }, { seats: ["b"], gm: true }];
    expect(viewers.map((viewer) => ownSealed({ sealed: { key: sealed() } }, "key", viewer))).toEqual([
      1,
      null,
      null,
    ]);
    expect(ownSealed({ sealed: {} }, "key", viewers[0])).toBeNull();
  });

  it("dates what is readied or readied anew, but not a choice that others know to exist", () => {
    const after = { sealed: { fresh: sealed(), changed: sealed(), untouched: sealed(2), known: sealed() } };
    markReadied({ sealed: { changed: sealed(2), untouched: sealed(2), known: sealed() } }, after, 7);
    expect(after.sealed).toEqual({
      fresh: sealed(7),
      changed: sealed(7),
      untouched: sealed(2),
      known: sealed(),
    });
  });

  it("keeps through an undo only what was readied before the undone step", () => {
    expect(sealedThroughUndo({ sealed: { early: sealed(4), late: sealed(5), known: sealed() } }, 5)).toEqual({
      kept: { early: sealed(4) },
      dropped: [sealed(5), sealed()],
    });
    expect(sealedThroughUndo({}, 5)).toEqual({ kept: {}, dropped: [] });
  });
});

describe("table.reversal", () => {
  const payment = (amount) => ({ currency: "gold", from: "sheet:wick", to: "bank", amount });

  it("keeps a receipt for each entry of a purchase, and makes no entry of nothing", () => {
    const receipt = { sheetId: "wick", purchaseId: "p" };
    expect(payFor(receipt, [payment(0), payment(1)], world())).toEqual({
      entryIds: ["id1"],
      effects: [
        { type: "pay", id: "id1", ...payment(1) },
        { type: "record", kind: "receipt", id: "id1", data: receipt },
      ],
    });
  });

  it("pays back each entry that still stands, as secretly as it was paid", () => {
    const entries = {
      a: { id: "a", ...payment(3), secret: true },
      b: { id: "b", ...payment(4), reversed: true },
    };
    expect(refunds(world({ entry: (id) => entries[id] }), ["a", "b", "c"], "A slip")).toEqual([
      {
        type: "pay",
        currency: "gold",
        from: "bank",
        to: "sheet:wick",
        amount: 3,
        reason: "A slip",
        rule: "table.reversal",
        secret: true,
        reverses: "a",
      },
    ]);
  });

  it("tells whose an account is", () => {
    const accounts = [sheetAccount("wick"), personAccount("ana"), "bank"];
    expect(accounts.map((account) => holderOf(account, "sheet"))).toEqual(["wick", undefined, undefined]);
    expect(accounts.map((account) => holderOf(account, "person"))).toEqual([undefined, "ana", undefined]);
  });
});

describe("a request for approval", () => {
  const GRANT = { type: "announce", text: "Granted." };
  const rules = {
    id: "ask",
    label: "Request",
    rule: "a.rule",
    request: z.object({ by: z.string() }),
    ids: ["by"],
    present: () => ({ title: "A pony", lines: ["Please"] }),
    grant: (_request, facts) => (facts.options.shut ? refuse("a.rule", "Shut.") : [GRANT]),
  };
  const [REFEREE, ASKER] = [
    { seats: [], gm: true },
    { seats: ["asker"], gm: false },
  ];
  const ask = (facts = world()) => openTable(defineApproval(rules), { by: "ana" }, facts);
  const told = (text) => ({ type: "notify", people: ["ana"], text: `A pony. ${text}` });

  it("is private, and waits for the GM", () => {
    const [procedure, table] = [defineApproval(rules), ask()];
    expect(procedure).toMatchObject({ private: true, ids: { state: ["request.by"] } });
    expect(table.state.seats).toEqual([{ id: "asker", name: "Ana", holder: "ana" }]);
    expect(table.waitingOn()).toEqual([{ id: "approval", seat: null, prompt: "Approve or decline" }]);
    expect([procedure.title(table.state), procedure.brief(table.view())]).toEqual(["A pony", ["Please"]]);
    expect(table.events).toEqual([
      { type: "note", rules: ["a.rule"], text: "Ana asks for the GM's approval." },
    ]);
    expect(table.effects).toEqual([]);
    const offers = (viewer) =>
      table.offers(viewer).map(({ label, decision, fields }) => [label, decision, fields.length]);
    expect(offers(REFEREE)).toEqual([
      ["Approve", "approval", 0],
      ["Decline", "approval", 1],
    ]);
    expect(offers(ASKER)).toEqual([["Withdraw", null, 0]]);
  });

  it.each([
    [{ type: "approve" }, "Approved.", [GRANT, told("Approved.")]],
    [{ type: "decline", reason: "No room" }, "Declined: No room", [told("Declined: No room")]],
    [{ type: "withdraw" }, "Withdrawn.", []],
  ])("ends on %j", (command, outcome, effects) => {
    const table = ask();
    table.play(command);
    expect([
      defineApproval(rules).status(table.state),
      table.log().at(-1),
      table.effects,
      table.offers(),
    ]).toEqual([{ outcome }, { text: outcome }, effects, []]);
  });

  it("is checked when it is made, and again when it is granted", () => {
    const facts = world();
    const table = ask(facts);
    facts.options.shut = 1;
    expect(table.attempt({ type: "approve" }).refused).toBe("Shut.");
    expect(() => ask(facts)).toThrow("Shut.");
  });

  it("holds and needs what its rules say, and lapses with a word in its log", () => {
    const [plain, full] = [rules, { ...rules, rule: null, holds: () => ["hold"], needs: () => ["wick"] }].map(
      defineApproval,
    );
    const { state } = ask();
    expect([plain, full].map((each) => [each.holds(state), each.lapsing.needs(state)])).toEqual([
      [[], []],
      [["hold"], ["wick"]],
    ]);
    expect(runLapse(full, state, "Gone.", world())).toMatchObject({
      state: { outcome: "Gone." },
      events: [{ rules: [], text: "Gone." }],
    });
    expect(state.outcome).toBeNull();
  });

  it.each([
    ["Declined: No", true],
    ["Withdrawn.", true],
    ["Approved.", false],
  ])("is offered for mending after “%s”: %s", (outcome, offered) => {
    const closed = [
      { id: "ben", outcome: "Withdrawn." },
      { id: "ana", outcome },
      { id: "ana", outcome: "Declined: Old" },
    ];
    const facts = world({
      closedProcedures: () => closed,
      procedure: (by) => ({ state: { request: { by } } }),
    });
    expect(lastTurnedDown(facts, "ask", ({ by }) => by === "ana")).toEqual(
      offered ? { request: { by: "ana" }, outcome } : null,
    );
    expect(lastTurnedDown(facts, "ask", () => false)).toBeNull();
  });
});

describe("a procedure", () => {
  const counter = {
    label: "Count",
    version: 2,
    setup: z.number(),
    commands: z.object({ type: z.string(), by: z.literal(1) }),
    start: (count, { procedureId }) => ({ count, procedureId }),
    view: () => null,
    choices: () =>
      [
        ["seat", "a"],
        ["gm", null],
      ].map(([type, seat]) => ({
        command: { type },
        seat,
        label: "Add",
        fields: () => [{ kind: "number", name: "by", min: 1, max: 2 }],
      })),
    apply: (state, actor) => void Object.assign(state, { actor }),
  };

  it("refuses a set-up or a command that doesn't fit its schema", () => {
    expect(runStart(counter, "one", world())).toEqual(
      refuse(null, "That count is missing something, or is too large."),
    );
    expect(runCommand(counter, {}, {}, { type: "gm", by: 2 }, world())).toEqual(
      refuse(null, "Add was sent with a value that it can't take."),
    );
    expect(runTimeout(counter, {}, [], world())).toEqual(
      refuse(null, "Nothing happens here when time runs out."),
    );
  });

  it("knows its id and who acts, and leaves the old state alone", () => {
    expect(
      [world(), world({ procedureId: "p" })].map((each) => runStart(counter, 1, each).state.procedureId),
    ).toEqual(["unstored", "p"]);
    const state = Object.freeze({});
    const actors = ["seat", "gm"].map(
      (type) => runCommand(counter, state, {}, { type, by: 1 }, world()).state.actor,
    );
    expect(actors).toEqual([{ kind: "seat", seat: "a" }, { kind: "gm" }]);
    expect(runLapse(counter, state, "Gone.", world())).toEqual({ state, events: [], effects: [] });
  });

  it("migrates only a state of an older version", () => {
    const migrating = { ...counter, migrate: () => "migrated" };
    expect([1, 2].map((version) => upToDate(migrating, { version }))).toEqual(["migrated", { version: 2 }]);
    expect(upToDate(counter, { version: 1 })).toEqual({ version: 1 });
  });

  it("gives the GM the seats that nobody holds, and waits for nobody once it is over", () => {
    expect(
      gmSeats({
        seats: [
          { id: "a", holder: "ana" },
          { id: "b", holder: null },
        ],
      }),
    ).toEqual(["b"]);
    expect(pending({ outcome: "Done." })).toEqual([]);
  });
});

it("a record is read, written and removed under its own kind and key", () => {
  const facts = world({ record: (kind, id) => `${kind}/${id}`, records: (kind) => [kind] });
  const [many, bySheet, single] = [defineRecord, defineSheetRecord, defineSingleRecord].map((define) =>
    define({ kind: "tally", name: "now" }),
  );
  const effect = (kind, id, data) => ({ type: "record", kind, id, data });
  expect([many.get(facts, "a"), bySheet.of("wick").all(facts), single.get(facts)]).toEqual([
    "tally/a",
    ["tally:wick"],
    "tally/now",
  ]);
  expect([many.remove("a"), single.put(1), single.remove()]).toEqual([
    effect("tally", "a", null),
    effect("tally", "now", 1),
    effect("tally", "now", null),
  ]);
  const stored = [
    { kind: "tally", id: "now" },
    { kind: "tally", id: "a" },
    { kind: "tally:wick", id: "now" },
  ];
  expect([many, bySheet, single].map(({ covers }) => stored.map(covers))).toEqual([
    [true, true, false],
    [false, false, true],
    [true, false, false],
  ]);
});

it("a game may leave out all that it doesn't use", () => {
  expect(defineGame({ id: "tiny" })).toEqual({
    id: "tiny",
    credit: "",
    chapters: [],
    options: [],
    currencies: [],
    procedures: [],
    deeds: [],
    queries: [],
    placements: {},
    records: [],
  });
});

it("a bare world knows its sheets and nothing else", () => {
  const sheets = [
    ["a", "keeper", null],
    ["b", "mon", "a"],
    ["c", "mon", null],
    ["d", "mon", "a"],
    ["e", "keeper", null],
  ].map(([id, kind, parentId]) => ({ id, kind, parentId }));
  const bare = bareWorld(null, {}, sheets);
  const lists = [bare.sheets(), bare.sheets("mon"), bare.latestSheets("mon", 2), bare.children("a")];
  expect(lists.map((list) => list.map(({ id }) => id).join(""))).toEqual(["abcde", "bcd", "cd", "bd"]);
  for (const name of [
    "people",
    "balances",
    "entries",
    "latestEntries",
    "records",
    "openProcedures",
    "closedProcedures",
  ])
    expect(bare[name]()).toEqual([]);
  expect([bare.balance(), bare.held(), bare.picturedAt(), bare.newId(), bare.newId()]).toEqual([
    0,
    0,
    0,
    "id1",
    "id2",
  ]);
});

it("only a fault or a busy server is the server's trouble", () => {
  expect(REFUSAL_CODES.filter((code) => isServerTrouble(decline(code, "")))).toEqual(["busy", "fault"]);
  expect([refuse(null, "No."), null, "refused", {}].map(isRefusal)).toEqual([true, false, false, false]);
});

describe("plain data", () => {
  it("is copied at every depth", () => {
    const original = { list: [{ a: 1 }, null], inner: { none: null } };
    const copied = copy(original);
    expect(copied).toStrictEqual(original);
    expect([copied.list[0] === original.list[0], copied.inner === original.inner]).toEqual([false, false]);
  });

  it.each([
    [{ a: 1, b: [2] }, { b: [2], a: 1 }, true],
    [{ a: 1 }, { a: 1, b: 2 }, false],
    [{ a: 1, b: 2 }, { a: 1 }, false],
    [[], {}, false],
    [null, {}, false],
    [{}, null, false],
    [null, null, true],
    [1, 2, false],
  ])("%j is the same as %j: %s", (a, b, same) => expect(sameJson(a, b)).toBe(same));

  it("that the rules guarantee may be 0, but not missing", () => {
    expect(must(0)).toBe(0);
    for (const missing of [null, undefined])
      expect(() => must(missing, "The turn")).toThrow("The turn is missing.");
  });
});

it.each([
  [10, { a: 1, b: 2, c: 4 }, { a: 1, b: 3, c: 6 }],
  [4, { a: 0, b: 0 }, { a: 2, b: 2 }],
  [4, { a: -3, b: 1, c: 0 }, { a: 0, b: 4, c: 0 }],
])("%i points shared by %j go to the largest remainders", (points, weights, shares) =>
  expect(shareOut(points, weights)).toEqual(shares),
);

it("a strength is rounded, and kept within its scale", () => {
  expect([0, 2.4, 2.5, 9].map((value) => within(value, 1, 5))).toEqual([1, 2, 3, 5]);
});

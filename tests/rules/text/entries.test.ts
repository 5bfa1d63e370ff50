import { describe, expect, it } from "vitest";
import { z } from "zod";
import { bareWorld } from "@/lib/rules/core/world";
import { limitIn } from "@/lib/rules/text/draft";
import {
  bulletRows,
  DIVIDER,
  flagField,
  lineField,
  nameField,
  notesField,
  notesIn,
  numberField,
  proseField,
  statField,
  statsField,
  wordField,
} from "@/lib/rules/text/fields";
import { readPaste } from "@/lib/rules/text/read";
import { render } from "@/lib/rules/text/rows";
import { itemsOf } from "@/lib/rules/text/words";
import { sheetRows } from "@/lib/rules/text/write";

// A small game with a field of each shape, so that the reader's own rules show without any game's.
const HERO = {
  name: "",
  motto: "",
  age: 0,
  might: 0,
  size: null,
  brave: false,
  bag: [],
  tricks: [],
  story: "",
  notes: "",
};
const PET = { name: "", legs: 0, notes: "" };
const kind = (id, label, blank, more = {}) => ({
  id,
  label,
  blank: () => structuredClone(blank),
  schema: z.looseObject({ name: z.string().max(20), notes: z.string().max(80) }),
  check: () => [],
  ...more,
});
const GAME = { sheetKinds: [kind("hero", "Hero", HERO), kind("pet", "Pet", PET, { parentKinds: ["hero"] })] };
const collecting = (label, key, shape, more) => ({
  label,
  at: key,
  shape,
  write: (data) => bulletRows(label, data[key]),
  read: (data, { pieces }) =>
    data[key].push(...(shape === "list" ? itemsOf(pieces) : pieces).map(({ text }) => text)),
  ...more,
});
const format = (id, ...fields) => ({
  kind: id,
  rule: `${id}.rule`,
  notes: notesIn("notes"),
  fields: [nameField(), ...fields, notesField()],
});
const TEXT = {
  sheets: [
    format(
      "hero",
      lineField("Motto", "motto", { aliases: ["Saying"] }),
      numberField("Age", "age"),
      statsField(({ might }) => [{ text: `Might ${might}` }], "Might 3"),
      statField("Might", ["Mt"], (data, might) => Object.assign(data, { might })),
      wordField("Size", "size", ["Small", "Large"]),
      flagField("Brave", "brave"),
      DIVIDER,
      collecting("Bag", "bag", "list", { aliases: ["Gear"], repeats: true }),
      collecting("Tricks", "tricks", "block", { fits: (text) => text.endsWith("MP") }),
      proseField("Story", "story", "History"),
    ),
    format("pet", numberField("Legs", "legs")),
  ],
};

function read(text, intake = {}, game = GAME) {
  const reading = readPaste(text, game, TEXT, {
    facts: bareWorld(null, {}),
    ownerId: "ana",
    veteran: false,
    ...intake,
  });
  return {
    ...reading,
    data: reading.sheets.map(({ dataToSave }) => dataToSave),
    said: reading.problems.map(({ line, message }) => `${line}: ${message}`),
  };
}
/** The lines start at line 3. Unless they are the `last`, another field follows them. */
const hero = (lines, last = false) => read(`Name: Ada\nMight 1\n${lines}${last ? "" : "\nBrave: no"}`);
const ADA = { ...HERO, name: "Ada", might: 1 };
const stray = (line, text) => `${line}: Kept in the notes, as it fits no field: “${text}”.`;
const joined = (line, text, label) => `${line}: “${text}” was read as more of ${label}.`;

describe("a label", () => {
  it.each([
    ...[
      "Motto=On",
      "saying – On",
      "Motto -On",
      "Motto：On",
      "| Motto | On |",
      "Motto\nOn",
      "Motto:\n\nOn",
    ].map((lines) => [lines, { motto: "On" }]),
    ["Motto: a | b", { motto: "a | b" }],
    ["Motto | Size", { motto: "Size" }],
    ["Motto: On | Age 3 | Size: small", { motto: "On", age: 3, size: "Small" }],
    ["Stats:\nAge: 1,200.", { age: 1200 }],
    ["Stats: Age 3", { age: 3 }],
    ["Age:\n3", { age: 3 }],
  ])("in %j gives %j, with nothing to say", (lines, data) =>
    expect(hero(lines)).toMatchObject({ data: [{ ...ADA, ...data }], said: [] }),
  );

  it.each([
    ["Stats: mighty", "Give each stat its name and a whole number, as in “Might 3”."],
    ["Age:", "Age needs a whole number."],
    ["Age: 3/4 or so", "Age needs a whole number, not “3/4 or so”."],
    ["Age: about 3/4", "Age needs a whole number, not “about 3/4”."],
    ["Size:", "Size is Small or Large."],
    ["Size: vast", "Size is Small or Large, not “vast”."],
    ["Brave: maybe", "Brave is yes or no."],
    ["Mt 2", "Might was already given on line 2. Remove one of the two, or give the next sheet a Name line."],
  ])("in %j is an error, and the line is kept in the notes", (line, message) => {
    const { data, problems } = hero(line, true);
    expect([data, problems]).toEqual([
      [{ ...ADA, notes: line }],
      [{ severity: "error", rule: "hero.rule", line: 3, message, sheet: 0 }],
    ]);
  });

  it.each([
    ["Might: 1", {}, "Might repeats line 2."],
    ["Age: 10 / 12", { age: 12, notes: "Age: 10 / 12" }, "Age “10 / 12” was read as its maximum, 12."],
    ["Age 3 Luck 4", { age: 3, notes: "Age 3 Luck 4" }, "Kept in the notes, as it fits no field: “Luck 4”."],
    ["Legs: 2", { notes: "Legs: 2" }, "Kept in the notes: a Hero sheet has no Legs."],
  ])("in %j gets a hint", (line, more, message) => {
    const { data, problems } = hero(line);
    expect([data, problems]).toEqual([
      [{ ...ADA, ...more }],
      [{ severity: "hint", rule: null, line: 3, message, sheet: 0 }],
    ]);
  });

  it.each([
    ...["Yes", "y", "TRUE", "x"].map((word) => [word, true]),
    ...["No", "n", "false", "none"].map((word) => [word, false]),
  ])("takes %j for %s", (word, brave) =>
    expect(hero(`Brave: ${word}`, true)).toMatchObject({ data: [{ brave }], said: [] }),
  );
});

describe("the lines under a field", () => {
  it.each([
    [
      "a line wraps in lower case",
      "Motto: On\nand on",
      false,
      { motto: "On and on" },
      [joined(4, "and on", "Motto")],
    ],
    [
      "but not with a capital",
      "Motto: On\nAnd on",
      false,
      { motto: "On", notes: "And on" },
      [stray(4, "And on")],
    ],
    ["nor after a gap", "Motto: On\n\nand on", false, { motto: "On", notes: "and on" }, [stray(5, "and on")]],
    ["nor at the end", "Motto: On\nand on", true, { motto: "On", notes: "and on" }, [stray(4, "and on")]],
    ["nor with a label of its own", "Motto:\nSam: hi", false, { notes: "Sam: hi" }, [stray(4, "Sam: hi")]],
    [
      "the last line's value isn't taken from beyond a gap",
      "Motto:\n\nBye",
      true,
      { notes: "Bye" },
      [stray(5, "Bye")],
    ],
    ["a marked line is always more", "Motto: On\n\n│ Age: 3", true, { motto: "On\nAge: 3" }, []],
    ["a number takes no second one", "Age: 3\n4", false, { age: 3, notes: "4" }, [stray(4, "4")]],
    ["prose has paragraphs and bullets", "Story: A\n\nB\n- C", false, { story: "A\n\nB\n- C" }, []],
    [
      "and goes on under another of its labels",
      "Story: A\nAge: 3\nHistory: B",
      false,
      { story: "A\nHistory: B", age: 3 },
      [],
    ],
    [
      "and says so of a line that looks labelled",
      "Story: A\nSam: hi",
      false,
      { story: "A\nSam: hi" },
      [joined(4, "Sam: hi", "Story")],
    ],
    [
      "the last prose ends at a gap",
      "Story:\n\nA\nB\n\nBye",
      true,
      { story: "A\nB", notes: "Bye" },
      [joined(6, "B", "Story"), stray(8, "Bye")],
    ],
    ["a rule ends anything", "Story: A\n---\nB", false, { story: "A", notes: "B" }, [stray(5, "B")]],
    [
      "a list has bullets, even after a gap",
      "Bag: a\n\n- b, c\nd",
      true,
      { bag: ["a", "b, c"], notes: "d" },
      [stray(6, "d")],
    ],
    ["or a line for each", "Bag:\n\nA\nB: old", false, { bag: ["A", "B: old"] }, []],
    [
      "of which a labelled last one may be chat",
      "Bag:\nA\nSam: hi",
      true,
      { bag: ["A", "Sam: hi"] },
      [joined(5, "Sam: hi", "Bag")],
    ],
    ["and one after a gap is", "Bag:\n\nSam: hi", false, { notes: "Sam: hi" }, [stray(5, "Sam: hi")]],
    [
      "and so is one after bullets",
      "Bag:\n- A\nSam: hi",
      false,
      { bag: ["A"], notes: "Sam: hi" },
      [stray(5, "Sam: hi")],
    ],
    [
      "a list on its label's line goes on after a comma",
      "Bag: A,\nB\nC",
      false,
      { bag: ["A", "B"], notes: "C" },
      [stray(5, "C")],
    ],
    [
      "but not with a label",
      "Bag: A,\nSam: hi",
      false,
      { bag: ["A"], notes: "Sam: hi" },
      [stray(4, "Sam: hi")],
    ],
    [
      "the last block takes what fits it",
      "Tricks:\n\nA\nB\n\n- C\n\nD 2 MP\n\nBye",
      true,
      { tricks: ["A", "B", "C", "D 2 MP"], notes: "Bye" },
      [stray(12, "Bye")],
    ],
  ])("%s", (_what, lines, last, more, said) => {
    const reading = hero(lines, last);
    expect([reading.data, reading.said]).toEqual([[{ ...ADA, ...more }], said]);
  });

  it.each([
    ["a bullet under a plain label", "Bag:\n- Age: 3", { bag: ["Age: 3"] }],
    ["but not under a bulleted one", "- Bag: a\n- Age: 3", { bag: ["a"], age: 3 }],
    ["nor in prose", "Story: A\n- Age: 3", { story: "A", age: 3 }],
    ["nor under a line", "Motto: A\n- Age: 3", { motto: "A", age: 3 }],
    ["nor after a rule", "Bag: a\n---\n- Age: 3", { bag: ["a"], age: 3 }],
    ["a number that is none", "Story: A\nAge: over 3", { story: "A\nAge: over 3" }],
    [
      "a doubtful number that the sheet has elsewhere",
      "Story: A\nMight: 3 oxen",
      { story: "A\nMight: 3 oxen" },
    ],
    ["a line in a block that goes on", "Tricks:\nMotto: A\n2 MP", { tricks: ["Motto: A", "2 MP"] }],
    ["but not a list there", "Tricks: A\nBag: B,\n2 MP", { tricks: ["A"], bag: ["B", "2 MP"] }],
    ["a sentence under another word for a field", "Tricks:\nSaying: A.", { tricks: ["Saying: A."] }],
    ["but not after a gap", "Tricks: A\n\nSaying: B.", { tricks: ["A"], motto: "B." }],
    ["nor without its full stop", "Tricks: A\nSaying: B. C", { tricks: ["A"], motto: "B. C" }],
    ["nor under the field's own label", "Tricks: A\nMotto: B.", { tricks: ["A"], motto: "B." }],
    ["nor as prose", "Tricks: A\nHistory: B.", { tricks: ["A"], story: "B." }],
    [
      "another word for a field that the sheet has",
      "Motto: A\nTricks:\nSaying: B",
      { motto: "A", tricks: ["Saying: B"] },
    ],
  ])("may look like fields: %s", (_what, lines, more) =>
    expect(hero(lines).data).toEqual([{ ...ADA, ...more }]),
  );
});

describe("a paste of several sheets", () => {
  const cast = (text, intake?) =>
    read(text, intake).sheets.map(({ sheet: { kind, data, parentId }, line }) =>
      [line, kind, data.name, parentId].join(" ").trim(),
    );

  it.each([
    [
      "Name: Rex\nLegs 4\nName: Ada\nAge 3\nName: Bo\nAge 4\nName: Pip\nLegs 2",
      ["1 pet Rex pasted-1", "3 hero Ada", "5 hero Bo", "7 pet Pip pasted-2"],
    ],
    ["Age 3\nName: Ada\n\nMotto: On\nName: Bo", ["1 hero Ada", "4 hero Bo"]],
    ["Name: Ada\nAge 3\nMotto: On\nName: Bo\nMight 1", ["1 hero Ada", "4 hero Bo"]],
    [
      "Name: Ada\nAge 3\nMight 1\n\nAge 4\nMight 2\nMotto: On\nSize: Small\nName: Bo",
      ["1 hero Ada", "5 hero Bo"],
    ],
    ["Hero sheet 12\nName: Ada\nPet:\nName: Rex", ["2 hero Ada", "4 pet Rex pasted-0"]],
    ["Name: Ada\nHero\nAge 3", ["1 hero Ada"]],
    ["Hero\nName: Ada\nPet\nLegs 4", ["2 hero Ada", "4 pet  pasted-0"]],
    ["Name: Rex\nHero: yes\n- Hero", ["1 pet Rex"]],
  ])("%j is parted at its names, gaps and titles", (text, sheets) => expect(cast(text)).toEqual(sheets));

  it("gives a pet with no hero to the one that is named for it, and an NPC no starting limits", () => {
    expect(cast("Name: Rex\nLegs 4", { parentFor: ({ id }) => `for-${id}` })).toEqual(["1 pet Rex for-pet"]);
    expect(
      [{}, { veteran: true }, { ownerId: null }].map((intake) => read("Name: Rex", intake).sheets[0]),
    ).toMatchObject([
      { sheet: { status: "draft", hidden: false }, context: { starting: true, npc: false, extra: null } },
      { sheet: { veteran: true }, context: { starting: false, npc: false } },
      { sheet: { hidden: true }, context: { starting: false, npc: true } },
    ]);
  });

  it("keeps each loose line with the sheet that it stands in or heads", () => {
    const { sheets, said } = read("Hello\nName: Rex\nLegs 4\n- ~~old~~ Bye\n\nMy other\nName: Pip\nLegs 2");
    expect(sheets.map(({ unread }) => unread)).toEqual([
      ["Hello", "- Bye", "Struck through: old"],
      ["My other"],
    ]);
    expect(said).toEqual([
      stray(1, "Hello"),
      stray(4, "Bye"),
      "4: What is struck through wasn't read, and is kept in the notes.",
      stray(6, "My other"),
    ]);
    expect(read("Name: Rex\nNotes: Mine\nLegs 4\nA\nB").data[0].notes).toBe("Mine\n\nA\nB");
  });

  it("saves no sheet whose notes can't hold its loose lines", () => {
    const { data, problems } = hero("A".repeat(81));
    expect([data, problems[0]]).toMatchObject([
      [null],
      {
        severity: "error",
        line: 1,
        message: expect.stringContaining(
          "the text of the notes is too long: a text here has at most 80 characters",
        ),
      },
    ]);
  });

  it("says what else a sheet might be, and which expected fields it lacks", () => {
    const twins = { sheets: [TEXT.sheets[1], { ...TEXT.sheets[1], kind: "hero" }] };
    expect(readPaste("Name: Rex", GAME, twins, { facts: bareWorld(null, {}) }).problems).toMatchObject([
      {
        severity: "hint",
        message: "This was read as a Pet. For another kind of sheet, put “Hero” on a line above it.",
      },
    ]);
    expect(read("Name: Ada\nAge 3").said).toEqual([
      "1: No line gives Might, so that stays as on a blank sheet.",
    ]);
  });

  it.each([
    ["Name: Rex\n\nAda\nMight 1", true],
    ["Name: Rex\n\nHello!\nMight 1", false],
    ["Name: Rex\nAda\nMight 1", false],
    [`Name: Rex\n\n${"A".repeat(41)}\nMight 1`, false],
    ["Hero\nName: Rex\n\nAda\nMight 1", false],
    ["Notes: A\n---\nAda\nMight 1", false],
  ])("doubts a bare heading under a name in %j: %s", (text, doubted) =>
    expect(read(text).said.some((each) => each.includes("may start another sheet"))).toBe(doubted),
  );

  it("puts a rule's problem on the line of its field, or else of its sheet", () => {
    const check = () =>
      ["age", "bag.2.name", "unknown"].map((field) => ({
        severity: "error",
        rule: "a.rule",
        field,
        message: `Line 1: ${field}`,
      }));
    const game = { sheetKinds: [kind("hero", "Hero", HERO, { check }), GAME.sheetKinds[1]] };
    expect(read("\nName: Ada\nBag: a\nAge 3 Might 1\nBag: b", {}, game).said).toEqual([
      "2: Line 1: unknown",
      "3: Line 1: bag.2.name",
      "4: Line 1: age",
    ]);
  });

  it.each([
    ["6,000 lines", 6000, (count) => `Name: Rex\nLegs 4\n${"Hi\n".repeat(count - 2)}`],
    ["40 sheets", 40, (count) => "Name: Rex\n".repeat(count)],
    ["40 sheets", 40, (count) => "Pet\nLegs 4\n".repeat(count)],
    ["300,000 characters", 300_000, (count) => "Name: Rex".padEnd(count, "\n")],
  ])("holds at most %s", (limit, most, paste) => {
    expect(read(paste(most)).sheets).not.toEqual([]);
    expect(read(paste(most + 1))).toMatchObject({
      sheets: [],
      problems: [
        {
          severity: "error",
          line: 1,
          sheet: null,
          message: `A paste holds at most ${limit}. Bring it in a part at a time.`,
        },
      ],
    });
  });
});

it.each([
  [z.number().min(2), 1, "is too small: the least is 2"],
  [z.number().max(1000), 1001, "is too high: the most is 1,000"],
  [z.array(z.any()).max(1), [1, 2], "has too many entries: the most is 1"],
  [z.string(), 1, "holds something that a sheet can't"],
])("a limit of a sheet is put in words (%#)", (schema, value, words) =>
  expect(limitIn(schema.safeParse(value).error)).toBe(words),
);

it("a sheet is written under its kind, without what has nothing to say", () => {
  const written = (data, concealed) =>
    render(
      sheetRows(GAME, TEXT, { sheet: { kind: "hero", data: { ...ADA, ...data } }, concealed }),
      "plain",
    )[0]
      .replaceAll("=============", "=")
      .split("\n");
  expect(written({ notes: " " }, true)).toEqual([
    "== Hero ==",
    "Name: Ada",
    "Motto:",
    "Age: 0",
    "Might 1",
    "=",
    "Bag:",
    "Tricks:",
    "Story:",
    "=",
    "    Its secrets are left out.",
  ]);
  expect(written({ size: "Small", brave: true, bag: ["Rope"], notes: "\nA\nB" }).slice(5)).toEqual([
    "Size: Small",
    "Brave: yes",
    "=",
    "Bag:",
    "- Rope",
    "Tricks:",
    "Story:",
    "Notes: A",
    "│ B",
    "=",
  ]);
});

import { describe, expect, it } from "vitest";
import { boardSvg } from "@/lib/rules/faces/board-svg";
import { describeSketch, sketchOf } from "@/lib/rules/faces/sketch";

const figure = (more = {}) => ({ name: "Wick", side: 0, out: false, acting: false, marks: [], ...more });
const crowd = (count, name = "Ring", area?) => ({ name, area, figures: Array(count).fill(figure()) });
const draw = (places, sides = ["Red", "Blue"], face = "") => boardSvg({ sides, places }, () => face);
const drawOne = (more, face?) => draw([{ name: "Ring", figures: [figure(more)] }], undefined, face);

/** The attributes of each such element, with its text. */
const all = (svg, tag) =>
  Array.from(svg.matchAll(new RegExp(`<${tag} ([^>]*)>([^<]*)`, "g")), ([, attributes, text]) => ({
    text,
    ...Object.fromEntries(
      Array.from(attributes.matchAll(/([\w-]+)="([^"]*)"/g), ([, name, value]) => [
        name,
        isNaN(value) ? value : Number(value),
      ]),
    ),
  }));
const panels = (svg) =>
  all(svg, "rect")
    .filter(({ rx }) => rx === 14)
    .map(({ x, y, width, height }) => [x, y, width, height]);
const tokens = (svg) =>
  all(svg, "g").flatMap(({ transform }) => (transform ? [transform.match(/[\d.]+/g).map(Number)] : []));
const label = (svg, text) => all(svg, "text").find((each) => each.text === text);

// The picture is 800 wide, with gaps of 12. A token is 180 by 212, a title 36 high, and a legend of one row 54.
describe("a board's picture", () => {
  it("shares a row among the places that fit in it, and centres their tokens under their names", () => {
    const svg = draw([crowd(1, "Oak"), crowd(2, "Path")]);
    expect(panels(svg)).toEqual([
      [12, 54, 292, 256],
      [316, 54, 472, 256],
    ]);
    expect(tokens(svg)).toEqual([
      [68, 90, 1],
      [372, 90, 1],
      [552, 90, 1],
    ]);
    expect(label(svg, "Path")).toMatchObject({ x: 328, y: 81 });
    expect(all(svg, "svg")[0]).toMatchObject({ width: 800, height: 322 });
  });

  it("starts a row when a place doesn't fit, and gives an empty place a token's width", () => {
    expect(panels(draw(Array(5).fill(crowd(0))))).toEqual([
      ...[12, 209, 406, 603].map((x) => [x, 54, 185, 44]),
      [12, 110, 776, 44],
    ]);
  });

  it("wraps a crowd, and makes its row as high as its fullest place", () => {
    const svg = draw([crowd(5)]);
    expect([panels(svg), tokens(svg).slice(3)]).toEqual([
      [[12, 54, 776, 468]],
      [
        [580, 90, 1],
        [40, 302, 1],
      ],
    ]);
    expect(panels(draw([crowd(0), crowd(1)])).map((panel) => panel[3])).toEqual([256, 256]);
  });

  it.each([
    [8, 1, 4],
    [9, 0.71, 6],
    [24, 0.71, 6],
    [25, 0.53, 8],
  ])("draws %i tokens at a scale of %f, %i across", (count, scale, across) => {
    const drawn = tokens(draw([crowd(count)]));
    expect([drawn[0][2], drawn.filter(([, y]) => y === 90).length]).toEqual([scale, across]);
    expect(drawn[across][1]).toBeCloseTo(90 + 212 * scale);
  });

  it("gives each area rows of its own, under one heading", () => {
    const svg = draw([crowd(3, "Oak", "Meadow"), crowd(3, "Path", "Meadow"), crowd(0, "Ford", "River")]);
    expect(
      all(svg, "text")
        .filter(({ text }) => /Meadow|River/.test(text))
        .map(({ x, y }) => [x, y]),
    ).toEqual([
      [16, 74],
      [16, 640],
    ]);
    expect(panels(svg).map((panel) => panel[1])).toEqual([84, 352, 650]);
  });

  it("numbers and colours its sides, three to a row", () => {
    const svg = draw([crowd(0)], [..."ABCD"]);
    const third = 788 / 3;
    expect([..."ABCD"].map((name) => label(svg, name))).toMatchObject([
      { x: 52, y: 36 },
      { x: expect.closeTo(52 + third) },
      { x: expect.closeTo(52 + 2 * third) },
      { x: 52, y: 72 },
    ]);
    const badges = all(svg, "circle").filter(({ r }) => r === 15);
    expect([
      badges[3],
      label(svg, "4"),
      new Set(badges.map(({ fill }) => fill)).size,
      panels(svg)[0][1],
    ]).toMatchObject([{ cx: 28, cy: 64 }, { x: 28, y: 71 }, 4, 90]);
    expect(label(draw([]), "Blue").x).toBe(52 + 394);
  });
});

describe("a token in the picture", () => {
  const [GREEN, AMBER, RED] = ["#17803d", "#a16207", "#c22a2a"];
  it.each([
    [12, 10, 140, GREEN, "12/10"],
    [6, 10, 84, GREEN, "6/10"],
    [5, 10, 70, AMBER, "5/10"],
    [1, 4, 35, RED, "1/4"],
    [-2, 4, 0, RED, "0/4"],
    [0, 0, 0, RED, "0/0"],
  ])("with %i of %i has a bar of %i in 140", (left, max, width, fill, text) => {
    const svg = drawOne({ health: { left, max } });
    expect(all(svg, "rect").filter(({ rx }) => rx === 7)).toMatchObject([{ width: 140 }, { width, fill }]);
    expect(label(svg, text)).toBeDefined();
  });

  it("has its face in a ring of its side's colour, with its side's number", () => {
    const svg = drawOne({ side: 1 }, "data:face");
    const [clip, , legend, ring, badge] = all(svg, "circle");
    expect(all(svg, "image")).toMatchObject([{ href: "data:face", x: 34, width: 112 }]);
    expect([clip, ring, badge]).toMatchObject([
      { cx: 90 },
      { cx: 90, stroke: legend.fill },
      { cx: 44, fill: legend.fill },
    ]);
    expect(all(drawOne(), "image")).toEqual([]);
  });

  it("is framed while it acts, and dimmed and marked once it is out", () => {
    const look = (svg) => [
      all(svg, "rect").some(({ stroke }) => stroke),
      all(svg, "g").at(-1).opacity,
      all(svg, "text").at(-1).text,
    ];
    expect(look(drawOne({ acting: true, marks: ["Trapped"] }))).toEqual([true, 1, "Trapped"]);
    expect(look(drawOne({ out: true, marks: ["Trapped"] }))).toEqual([false, 0.45, "out, Trapped"]);
  });

  it.each([
    ["a".repeat(14), "a".repeat(14)],
    ["a".repeat(15), `${"a".repeat(13)}…`],
    ["火".repeat(9), `${"火".repeat(7)}…`],
    ["<b>&\uffff", "&#60;b&#62;&#38;"],
  ])("shows the name %j as %j", (name, shown) =>
    expect(label(drawOne({ name }), shown)).toMatchObject({ x: 90 }),
  );
});

describe("a board's sketch", () => {
  const token = (id, side, out = false) => ({ id, name: id, sheetId: `sheet-${id}`, side, out });
  const view = {
    phase: "fight",
    sides: [
      { id: "s1", name: "Red" },
      { id: "s2", name: "Blue" },
    ],
    tokens: [token("Ann", "s1"), token("Bob", "s2", true), token("Cy", "s2")],
    order: [
      { id: "Ann", acting: false },
      { id: "Bob", acting: true },
    ],
  };
  const text = {
    token: (_view, id) =>
      id === "Ann" ? { health: { left: 3, max: 8 }, marks: [false, "Trapped"] } : undefined,
    places: () => [
      { area: "Meadow", name: "Oak", ids: ["Ann", "Bob", "Unknown"] },
      { name: "Path", ids: [] },
    ],
  };

  it("puts those in none of the game's places with their side, and reads as words", () => {
    expect(describeSketch(sketchOf(view, text))).toBe(
      "Meadow, Oak: Ann 3/8 Trapped, Bob out. Off the board, Blue: Cy.",
    );
    expect(describeSketch(sketchOf(view, {}))).toBe("Red: Ann. Blue: Bob out, Cy.");
    expect(sketchOf(view, text)).toMatchObject({
      sides: ["Red", "Blue"],
      places: [{ name: "Oak" }, { name: "Path" }, { name: "Blue" }],
    });
  });

  it("marks who acts, but only in the fight", () => {
    expect(sketchOf(view, text).places[0].figures).toMatchObject([
      { side: 0, acting: false, marks: ["Trapped"] },
      { side: 1, acting: true, marks: [], sheetId: "sheet-Bob" },
    ]);
    expect(sketchOf({ ...view, phase: "over" }, text).places[0].figures[1].acting).toBe(false);
  });
});

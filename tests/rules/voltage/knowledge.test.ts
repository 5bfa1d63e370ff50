import { describe, expect, it } from "vitest";
import { pokemonKind } from "@/lib/rules/voltage/sheets/pokemon";
import { atAnn, atBob, BLUE, duel, fight, GM, move, pokemon, RED, SPECTATOR } from "./support";

const BOB = {
  types: ["Ghost", "Fire"],
  weak: ["Water", "Normal"],
  resist: ["Ice"],
  moves: [move("Ranged", { name: "Ember", type: "Fire" })],
};
const preview = (battle) => battle.offer("Tackle", RED).fields[0].options[0].detail;

describe("voltage.testing", () => {
  it("hides types, Moves, Weaknesses and Resistances from other sides, but not stats", () => {
    const battle = duel({}, BOB);
    const hidden = { types: [], weak: [], resist: [], moves: [], stats: battle.stats("Bob") };
    for (const viewer of [RED, SPECTATOR]) expect(battle.seen(viewer, "Bob")).toMatchObject(hidden);
    for (const viewer of [BLUE, GM]) expect(battle.seen(viewer, "Bob")).toMatchObject(BOB);
  });

  it.each(["moves", "weak", "resist"])("teaches the types and the %s, and nothing more", (learn) => {
    const battle = duel({ moves: [move("Testing", { type: "Bug" })] }, BOB);
    battle.use({ ...atBob, learn });
    expect(battle.seen(RED, "Bob")).toMatchObject({
      moves: [],
      weak: [],
      resist: [],
      types: BOB.types,
      [learn]: BOB[learn],
    });
  });

  it("tells the whole side, and no other", () => {
    const battle = fight([{ Ann: {}, Cat: { owner: "pink" } }, { Bob: BOB }, { Dot: {} }]);
    battle.act("Watch", { ...atBob, learn: "weak" });
    const [ally, rival] = ["s1-pink", "s3-green"].map((seat) => ({ seats: [seat], gm: false }));
    expect(battle.log(ally).at(-1)).toBe("Bob's types: Ghost and Fire. Its Weaknesses: Water and Normal.");
    expect(battle.seen(ally, "Bob").weak).toEqual(BOB.weak);
    expect(JSON.stringify([battle.log(rival), battle.table.view(rival)])).not.toMatch(/Ghost|Water/);
  });

  it("shows only the Active ones of many Moves", () => {
    const battle = duel({}, { moves: ["A", "B", "C", "D", "E"].map((name) => move(null, { name })) });
    battle.pass();
    battle.use(atAnn, 2);
    battle.act("Watch", { ...atBob, learn: "moves" });
    expect(battle.seen(RED, "Bob").moves).toMatchObject([{ name: "C" }]);
  });

  it("counts a used Move, and what a hit shows, as learned", () => {
    const battle = duel({}, BOB);
    battle.use(atBob);
    battle.use(atAnn);
    expect(battle.seen(RED, "Bob")).toMatchObject({
      types: ["Fire"],
      weak: ["Normal"],
      moves: [{ name: "Ember" }],
    });
    expect(battle.seen(BLUE, "Ann").neutral).toEqual(["Fire"]);
  });

  it("previews from what the viewer knows, and says what it doesn't", () => {
    const untested = "Deals 2 HP and 1 Df. Untested for Normal Weakness or Resistance.";
    expect([BOB, { resist: ["Normal"] }].map((bob) => preview(duel({}, bob)))).toEqual([untested, untested]);
  });

  it.each([
    ["weak", "Deals 2 HP and 2 Df (Weak)."],
    ["resist", "Deals 2 HP and 1 Df. Untested for Normal Weakness."],
  ])("previews better once it knows the %s list", (learn, expected) => {
    const battle = duel({}, BOB);
    battle.act("Watch", { ...atBob, learn });
    battle.pass();
    expect(preview(battle)).toBe(expected);
  });

  it("previews each bonus of a Powerful Move as it then falls", () => {
    const battle = duel({ moves: [move("Powerful")] });
    const [, bonus] = battle.offer("Powerful", RED).fields[0].options[0].next;
    expect(bonus.options.find(({ value }) => value === "speed").detail).toBe("2 HP, 1 Df and 1 Sp");
    battle.use({ ...atBob, arena: "f1a2", stat: "speed" });
    expect(battle.log().at(-2)).toBe("Bob loses 2 HP, 1 Df and 1 Sp.");
  });

  it("keeps the same four off the sheet that other players see", () => {
    const data = pokemon("Bob", { ...BOB, notes: "Fears Water" });
    const shown = [pokemonKind.publicData(data), pokemonKind.summary(data, {})];
    expect(JSON.stringify(shown)).not.toMatch(/Ghost|Fire|Water|Ice|Ember/);
    expect(shown[0]).toMatchObject({ species: "Ditto", stats: data.stats });
  });
});

import { describe, expect, it } from "vitest";
import { actionText } from "@/lib/rules/spheres/battle/action-text";
import { attributeOf } from "@/lib/rules/spheres/battle/fighter";
import { withLevel } from "@/lib/rules/spheres/sheets/build";
import { lineOf, texts, why } from "../../support/in-short";
import {
  A,
  ability,
  armed,
  B,
  build,
  counter,
  fight,
  gifted,
  made,
  normal,
  part,
  protect,
  strong,
  using,
  weak,
} from "./fight";
import { league, worth } from "./league";

const Frail = build([0, 1, 0, 0]);
const Quick = build([3, 4, 2, 9], { disable: 1 });
const reason = "Test";
const stop = (target, which) => using("disable", { target, which });

/** Plays a round, and gives its lines from the reveal on, less those of the idle and the next heading. */
function told(battle, actions) {
  const lines = texts(battle.round(actions));
  const since = lines.slice(lines.lastIndexOf("All have chosen, and the actions are revealed.") + 1);
  return since.filter((line) => !/does nothing|^Round/.test(line));
}
const popOf = (battle, words) => Object.values(lineOf(battle, words).pops[0]).join(" ");

describe("spheres.round in the log", () => {
  it("says who has chosen, reveals every action, and works each hit out", () => {
    const battle = fight({ A }, { B }).round({ A: strong("B"), B: weak("A") });
    expect(texts(battle).slice(2)).toEqual([
      "Round 1",
      "A has chosen.",
      "All have chosen, and the actions are revealed.",
      "A hits B with a Strong attack: 60 damage.",
      "B hits A with a Weak attack: 5 damage.",
      "Round 2",
    ]);
    expect([lineOf(battle, "A has").cue, lineOf(battle, "revealed").cue]).toEqual([
      { kind: "routine" },
      { kind: "reveal" },
    ]);
    expect(lineOf(battle, "B hits")).toEqual({
      text: "B hits A with a Weak attack: 5 damage.",
      rules: ["spheres.damage", "spheres.stances"],
      cue: { kind: "attack", by: ["B"], on: ["A"], tint: "#2563eb" },
      detail: [
        "B's Attack: 30 ÷ 2 (Weak) = 15",
        "A's Defense: 20 ÷ 2 (Strong) = 10",
        "Damage: 15 − 10 = 5",
        "A's HP: 300 → 295",
      ],
      pops: [{ spot: "token:c1", text: "−5", tone: "harm" }],
    });
    battle.round({ A: normal("B"), B: normal("A") });
    expect(lineOf(battle, "A hits")).toMatchObject({
      text: "A hits B with a Normal attack: no damage.",
      rules: ["spheres.damage", "spheres.stances"],
      detail: [
        "A's Attack: 40",
        "B's Defense: 20 × 2 (Weak) = 40",
        "Damage: 40 − 40, at least 0",
        "B's HP: 340 → 340",
      ],
      pops: [{ text: "0", tone: "plain" }],
    });
    expect(lineOf(battle, "B hits").rules).toEqual(["spheres.damage"]);
  });

  it("words every kind of action at the reveal", () => {
    const all = gifted({ area: 1, divided: 1, heal: 1, powerUp: 1, evolution: 1 });
    const battle = fight({ A: all, C: all, D: all, E: all, F: all }, { B, G: B, H: B }).round({
      ...{ A: weak("everyone"), C: normal("several", ["B", "H"]), D: using("heal", { target: "A" }) },
      ...{ E: using("powerUp", { attribute: "hp" }), F: using("evolution") },
      ...{ B: counter("C", "Weak"), G: protect("H", "C") },
    });
    expect(lineOf(battle, "revealed").detail).toEqual([
      "A: Weak attack on every enemy",
      "C: Normal attack on B and H",
      "D: Heal: A",
      "E: Power Up: HP",
      "F: Evolution",
      "B: Counter C, guessing Weak",
      "G: Protect H from C",
      "H: No action",
    ]);
    expect(lineOf(battle, "C hits B").detail.slice(0, 3)).toEqual([
      "C's Attack: 40, split 2 ways: 20",
      "B's Defense doesn't count",
      "Damage: 20 − 0 = 20",
    ]);
    expect(["C hits B", "C hits G"].map((words) => lineOf(battle, words).rules.slice(1))).toEqual([
      ["spheres.targets", "spheres.counter"],
      ["spheres.targets", "spheres.protect"],
    ]);
    expect(["evolves", "rises", "heals", "takes the hit"].map((words) => popOf(battle, words))).toEqual([
      "token:c5 Stage 1 help",
      "token:c4 HP +50% help",
      "token:c1 +0 help",
      "token:c7 Protect plain",
    ]);
    expect(
      ["F evolves to stage 1: every attribute × 2.", "E's HP rises to 450.", "D heals A by 0 HP."].map(
        (words) => lineOf(battle, words).rules,
      ),
    ).toEqual(Array(3).fill(["spheres.abilities", "spheres.special"]));
    expect(texts(battle)).toEqual(
      expect.arrayContaining(["G is no faster than C, so it only stands guard.", "H does nothing."]),
    );
  });

  it.each([
    [strong("b"), "Strong attack on Bo"],
    [weak("several", ["a", "b"]), "Weak attack on Ash and Bo"],
    [normal("everyone"), "Normal attack on every enemy"],
    [counter("b", "Weak"), "Counter Bo, guessing Weak"],
    [protect("a", "b"), "Protect Ash from Bo"],
    [using("heal", { target: "a", attribute: "speed" }), "Heal: Ash, Speed"],
    [using("heal"), "Heal"],
    [using("lost"), "An ability"],
  ])("words the sealed action %j for its maker", (action, text) => {
    const fighters = [
      { id: "a", name: "Ash" },
      { id: "b", name: "Bo" },
    ];
    expect(actionText(fighters, { powers: [ability("area"), ability("heal")] }, action)).toBe(text);
  });

  it("stops once one side is left", () => {
    const battle = fight({ A, C: A }, { Frail });
    expect(told(battle, { A: normal("Frail"), C: normal("Frail") })).toEqual([
      "A hits Frail with a Normal attack: 39 damage.",
      "Frail faints.",
      "Victory for A",
    ]);
    expect([lineOf(battle, "faints").cue, popOf(battle, "faints")]).toEqual([
      { kind: "fall" },
      "token:c3 Fainted harm",
    ]);
  });

  it.each([
    ["Strong", ["B guessed Strong, and turns the attack back.", "A takes its own attack: 80 damage."]],
    ["Weak", ["B guessed Weak, wrongly, and is wide open.", "A hits B with a Strong attack: 80 damage."]],
  ])("tells of a Counter that guesses %s", (guess, lines) => {
    expect(told(fight({ A }, { B }), { A: strong("B"), B: counter("A", guess) })).toEqual([
      ...lines,
      "B strikes back at A: 20 damage.",
    ]);
  });

  it("tells of two Counters, the faster first", () => {
    expect(told(fight({ B }, { A }), { A: counter("B", "Weak"), B: counter("A", "Weak") })).toEqual([
      "Counter meets Counter: B cancels A's attack.",
      "Counter meets Counter: A cancels B's attack.",
    ]);
  });

  it("has a counterer act straight after its opponent, and not at all on one who has fallen", () => {
    const battle = fight(
      { Quick, Slow: build([1, 3, 0, 0]) },
      { A, Glass: build([0, 9, 0, 1], { area: 1 }) },
    );
    expect(
      told(battle, {
        Quick: counter("A", "Weak"),
        A: normal("Slow"),
        Glass: normal("everyone"),
        Slow: counter("Glass", "Normal"),
      }),
    ).toEqual([
      "A hits Slow with a Normal attack: 39 damage.",
      "Quick strikes back at A: 20 damage.",
      "Glass hits Quick with a Normal attack: 70 damage.",
      "Slow guessed Normal, and turns the attack back.",
      "Glass takes its own attack: 90 damage.",
      "Glass faints.",
    ]);
  });

  it("has a blocker meet only the opponent that it named, and not once it has fallen", () => {
    const battle = fight({ Quick, A }, { B, Frail, Guard: B });
    told(battle, {
      Quick: normal("Frail"),
      A: normal("B"),
      Frail: protect("B", "A"),
      Guard: protect("B", "Quick"),
    });
    expect(battle.hp("B", "Guard")).toEqual([380, 400]);
  });

  it("has a slow blocker give up the stance that it was in", () => {
    const battle = fight({ A }, { B, Guard: B }).round({ Guard: weak("A") });
    expect([
      battle.round({ A: normal("B"), Guard: protect("B", "A", "Weak") }).hp("Guard"),
      battle.get("Guard").stance,
    ]).toEqual([[380], "Normal"]);
  });
});

describe("spheres.abilities in the log", () => {
  it("adds up a team's attack, which only those with one target join", () => {
    const mate = gifted({ team: 1, area: 1 });
    const battle = fight({ T: mate, U: mate, V: mate, W: mate, X: mate }, { B, C: B });
    expect(
      told(battle, {
        T: strong("B"),
        U: normal("C"),
        V: normal("B"),
        W: weak("everyone"),
        X: weak("everyone"),
      }).slice(0, 3),
    ).toEqual([
      "U hits C with a Normal attack: 20 damage.",
      "T and V hit B as a team: 100 damage.",
      "W hits B with a Weak attack: no damage.",
    ]);
    expect(lineOf(battle, "team")).toMatchObject({
      rules: ["spheres.damage", "spheres.stances", "spheres.abilities"],
      detail: { 3: "Damage: 80 + 40 − 20 = 100" },
    });
  });

  it("leaves one whose Team Attack is Disabled to attack alone", () => {
    const mate = gifted({ team: 1 });
    expect(
      told(fight({ T: mate, U: mate, V: mate }, { Quick }), {
        Quick: stop("T", "team"),
        T: normal("Quick"),
        U: normal("Quick"),
        V: normal("Quick"),
      }),
    ).toEqual([
      "Quick stops T's Team Attack for this round and 1 round more.",
      "U and V hit Quick as a team: 60 damage.",
      "T hits Quick with a Normal attack: 20 damage.",
    ]);
  });

  it.each([
    [
      "area",
      normal("everyone"),
      ["A can't spread its attack just now.", "A hits B with a Normal attack: 20 damage."],
    ],
    [
      "divided",
      normal("several", ["B", "Quick"]),
      ["A can't spread its attack just now.", "A hits B with a Normal attack: 20 damage."],
    ],
    ["evolution", using("evolution"), ["A's Evolution doesn't work just now."]],
  ])("spoils a use of %s that is Disabled first", (which, action, lines) => {
    const battle = fight({ A: gifted({ [which]: 1 }) }, { B, Quick });
    expect(told(battle, { Quick: stop("A", which), A: action }).slice(1)).toEqual(lines);
    expect(told(battle, {})).toEqual([`A's ${ability(which).name} works again.`]);
  });

  it("rests a Disabled Power Up alone, which may fell its user, until a referee lifts that", () => {
    const battle = fight({ A: gifted({ powerUp: 2, heal: 1 }), C: A }, { Quick });
    battle.round({ A: using("powerUp", { attribute: "hp" }), Quick: stop("A", "heal") });
    expect([battle.hp("A"), battle.round({ Quick: stop("A", "powerUp") }).hp("A")]).toEqual([[600], [300]]);
    battle.send({ type: "restore", who: "A", reason });
    expect([texts(battle).at(-1), battle.hp("A")]).toEqual([
      "Override: all of A's abilities work again. Reason: Test",
      [600],
    ]);
    battle.send({ type: "set", what: "hp", who: "A", value: 300, reason });
    expect(told(battle, { Quick: stop("A", "powerUp") })[1]).toBe("A faints.");
  });

  it("loses a Heal on one who has fallen", () => {
    const battle = fight({ A: gifted({ heal: 1 }), Frail }, { Quick });
    expect(told(battle, { Quick: normal("Frail"), A: using("heal", { target: "Frail" }) })[2]).toBe(
      "A's Heal is lost: Frail has fallen.",
    );
    expect(told(battle, { Quick: normal("A"), A: using("heal", { target: "A" }) })[1]).toBe(
      "A heals itself by 20 HP.",
    );
  });

  it("fuses only two who choose each other, with the better of each ability and both their wounds", () => {
    const [One, Two] = [
      build([3, 4, 2, 3], { fusion: 1, heal: 1, powerUp: 1 }),
      gifted({ fusion: 1, heal: 3, area: 1 }),
    ];
    const battle = fight(
      { One, Two, Three: gifted({ fusion: 1 }) },
      { Quick },
      { official: true, guts: { Two: 2 } },
    );
    const fuse = (target) => using("fusion", { target });
    expect(
      told(battle, {
        One: fuse("Two"),
        Two: using("heal", { target: "One" }),
        Three: fuse("One"),
        Quick: strong("One"),
      }).slice(2),
    ).toEqual(["One reaches for Two, who doesn't fuse.", "Three reaches for One, who doesn't fuse."]);
    battle.round({ One: using("powerUp", { attribute: "attack" }), Quick: strong("One") });
    battle.announce("Quick", "One");
    expect(told(battle, { One: fuse("Two"), Two: fuse("One"), Quick: stop("One", "heal") }).slice(1)).toEqual(
      ["Two reaches for One.", "Two and One fuse, and fight on as one."],
    );
    const { powers, huntedBy, lowest } = battle.get("Two");
    expect(powers.map(({ id, level, offUntil }) => `${id} ${level} ${offUntil}`)).toEqual([
      "fusion 1 0",
      "heal 3 0",
      "area 1 0",
      "powerUp 1 0",
    ]);
    expect([battle.hp("Two"), lowest, huntedBy]).toEqual([[840], 840, ["s2-Quick"]]);
    battle.round({ Two: normal("Quick") });
    expect(lineOf(battle, "Two hits").detail[0]).toBe(
      "Two's Attack: (40 × 2 (Guts) + 40 × 1.5 (powered up)) = 140",
    );
  });

  it("gives a fusion each member's penalties and changed attributes, none of them twice", () => {
    const penalties = [1, 2].map((from) => ({
      from,
      grows: false,
      parts: [part("always", "self", "lower", 10)],
    }));
    const own = made(part("start", "self", "raise", 25, { attribute: "defense" }));
    const marked = (count) => ({ ...gifted({ fusion: 1 }), marks: [{ count, cause: "" }] });
    const battle = fight(
      { One: marked(1), Two: withLevel(marked(2), own, 1) },
      { B },
      { penalties, catalogue: [own, ability("fusion")] },
    );
    battle.round({ One: using("fusion", { target: "Two" }), Two: using("fusion", { target: "One" }) });
    expect(["attack", "defense"].map((attribute) => attributeOf(battle.get("One"), attribute))).toEqual([
      64, 50,
    ]);
    expect(battle.get("One").entered).toEqual(["made"]);
  });

  it.each([
    [
      part("action", "enemies", "damage", 5),
      ["A uses Made.", "B loses 10 HP to A's Made."],
      "token:c3 −10 harm",
    ],
    [
      part("action", "allies", "raise", 5),
      ["A uses Made.", "A's Attack rises to 44 by Made.", "C's Attack rises to 44 by A's Made."],
      "token:c2 Attack +10% help",
    ],
    [
      part("action", "enemies", "lower", 5, { attribute: "speed" }),
      ["A uses Made.", "B's Speed falls to 9 by A's Made."],
      "token:c3 Speed −10% harm",
    ],
  ])("tells what a part does (%#)", (one, lines, pop) => {
    const battle = armed(made(one), { left: { C: A } });
    expect([told(battle, { A: using("made") }), popOf(battle, lines.at(-1))]).toEqual([lines, pop]);
  });

  it("keeps quiet about a part that acts by itself and changes nothing", () => {
    const battle = armed(made(part("roundEnd", "self", "heal", 3), part("roundEnd", "enemies", "lower", 25)));
    expect(told(battle, {})).toEqual(["B's Attack falls to 15 by A's Made."]);
    expect(told(battle, { B: strong("A") }).slice(1)).toEqual(["A regains 6 HP by Made."]);
    expect([lineOf(battle, "regains").rules, lineOf(battle, "B hits").detail[0]]).toEqual([
      ["spheres.abilities"],
      "B's Attack: 30 × 0.5 (weakened) × 2 (Strong) = 30",
    ]);
  });

  it("runs a part on entering once, and lets it wear off after its rounds", () => {
    const battle = armed(
      made(
        part("start", "self", "raise", 25, { rounds: 2 }),
        part("start", "self", "raise", 25, { attribute: "hp" }),
      ),
    );
    expect([told(battle, {}), told(battle, {}), told(battle, {})]).toEqual([[], ["Made wears off A."], []]);
    expect(["attack", "hp"].map((attribute) => attributeOf(battle.get("A"), attribute))).toEqual([40, 450]);
  });

  it("runs no more parts once their user has fallen, and none for an attack that is turned back or does nothing", () => {
    const rash = armed(made(part("action", "self", "damage", 150), part("action", "enemies", "damage", 5)));
    expect(told(rash, { A: using("made") }).slice(1)).toEqual([
      "A loses 300 HP to Made.",
      "A faints.",
      "Victory for B",
    ]);
    const barbed = armed(made(part("hits", "enemies", "damage", 1)), { options: { counterAttacks: "no" } });
    expect(
      barbed
        .round({ A: weak("B") })
        .round({ A: normal("B"), B: counter("A", "Normal") })
        .hp("B"),
    ).toEqual([400]);
  });

  it("cites spheres.marks for a penalty, which no NPC bears", () => {
    const penalties = [{ from: 1, grows: true, parts: [part("roundEnd", "self", "damage", 1)] }];
    const marks = [{ count: 30, cause: "" }];
    const battle = fight(
      { A: { ...A, marks } },
      { B: { ...B, marks } },
      { penalties, sheets: { B: { ownerId: null } } },
    );
    expect([told(battle, {}), lineOf(battle, "loses").rules]).toEqual([
      ["A loses 20 HP to Sphere Marks."],
      ["spheres.marks"],
    ]);
  });

  it("tells of a Burn-Out before the reveal", () => {
    const battle = fight({ A: gifted({ area: 1, heal: 2 }) }, { B });
    battle.send({ type: "burnOut", who: "A", ability: "heal" });
    expect(
      popOf(battle.round({}), "A burns out: it has Heal 3 for this battle, and gains 1 Sphere Mark."),
    ).toBe("token:c1 Burn-Out! help");
    expect(battle.get("A").powers.map(({ level }) => level)).toEqual([1, 3]);
  });
});

describe("spheres.kill in the log", () => {
  it("hands back only other seats' sealed actions, with their Burn-Outs", () => {
    const battle = fight({ A }, { B, C: B }, { official: true });
    battle.send({ type: "burnOut", who: "B", ability: "heal" });
    for (const [who, target] of [
      ["A", "B"],
      ["B", "A"],
    ])
      battle.send({ ...normal(target), who });
    battle.announce("A", "C");
    expect(texts(battle).slice(-2)).toEqual([
      "A's player means to kill C, who now fights on until −400 HP.",
      "B chooses again, knowing that.",
    ]);
    expect([battle.view().board.chosen, battle.view().board.burns, popOf(battle, "means to")]).toEqual([
      ["c1"],
      {},
      "token:c3 Marked to die harm",
    ]);
    expect(battle.announce("A", "C", "spare").events).toMatchObject([
      { text: "A's player no longer means to kill C." },
    ]);
  });

  it("lets the target faint once its last hunter has fallen", () => {
    const battle = fight({ A, C: A, D: A }, { Mite: build([0, 0, 0, 0]), B }, { official: true });
    for (const hunter of ["A", "C"]) battle.announce(hunter, "B");
    battle.send({ type: "set", what: "hp", who: "B", value: -5, reason });
    battle.send({ type: "leave", who: "A" });
    expect(battle.get("B")).toMatchObject({ fate: "fighting", huntedBy: ["s1-C"] });
    battle.send({ type: "set", what: "hp", who: "C", value: 1, reason });
    expect(told(battle, { B: normal("C") }).slice(1)).toEqual([
      "C faints.",
      "Nobody is left who means to kill B.",
      "B faints.",
    ]);
  });

  it("opens a challenge to the death with Guts and the announcement, and ends with the kill", () => {
    const battle = fight({ A }, { Frail }, { official: true, toTheDeath: true, guts: { A: 2 } });
    expect(texts(battle).slice(1, 3)).toEqual([
      "A has Guts: every attribute × 2.",
      "This is to the death: the challenge has announced a kill on every opponent.",
    ]);
    expect(told(battle, { A: normal("Frail") })[1]).toBe("Frail is beaten to −1 HP, and is killed.");
    expect([lineOf(battle, "is killed").cue, battle.hp("Frail")]).toEqual([{ kind: "fall" }, [-1]]);
  });
});

describe("a referee in the log", () => {
  it("has each change to the terms told", () => {
    const battle = fight({ A }, { B });
    const commands = [
      ...[true, false].map((allowed) => ({ type: "allowKilling", allowed })),
      ...[true, false].map((paused) => ({ type: "pause", paused })),
      ...[
        ["s1-A", true],
        ["s1-A", false],
        ["s1-A", true],
        ["s2-B", true],
      ].map(([seat, agree]) => ({ type: "live", seat, agree })),
      { type: "byMail" },
      { type: "set", what: "guts", who: "A", value: 3, reason },
    ];
    expect(commands.map((command) => battle.send(command).events[0].text)).toEqual([
      "The referee allows announcing a kill.",
      "The referee forbids announcing a kill.",
      "The referee pauses the clock.",
      "The referee restarts the clock.",
      "A's player agrees to play live.",
      "A's player no longer offers to play live.",
      "A's player agrees to play live.",
      "B's player agrees to play live. Each choice now has 30 minutes.",
      "The referee returns the battle to mail: each choice has 4 days.",
      "Override: A's Guts is set to 3. Reason: Test",
    ]);
  });

  it("asks anew for one who is revived, and revives nobody by a stage", () => {
    const battle = fight({ A }, { B, C: B });
    const set = (what, value) => battle.send({ type: "set", what, who: "B", value, reason });
    const before = battle.waitingOn()[1].id;
    set("hp", 9);
    expect(battle.waitingOn()[1].id).toBe(before);
    set("hp", 0);
    set("stage", 1);
    expect(battle.waitingOn()).toHaveLength(2);
    set("hp", 1);
    expect([before, battle.waitingOn()[1].id]).toEqual(["action:1:c2:0", "action:1:c2:1"]);
  });
});

describe("table.sides in Spheres", () => {
  function brawl() {
    const desk = league();
    desk.enter("Ogre", "npc", null, worth(1));
    const battle = desk.battle([
      ["Ash", "Ogre"],
      ["Mote", "Cur"],
    ]);
    battle.play({ type: "begin" });
    const join = (sheet) => ({ type: "join", sheet, side: "s2", copies: 1 });
    const setHp = (who, value) => battle.play({ type: "set", what: "hp", who, value, reason });
    return { battle, join, setHp };
  }

  it("brings one who was taken out back with its wounds", () => {
    const { battle, join, setHp } = brawl();
    setHp("c3", 1);
    battle.play({ type: "leave", who: "c3" });
    battle.play(join("Mote"));
    expect(battle.state.combatants.slice(2)).toMatchObject([
      { fate: "removed" },
      {},
      { name: "Mote", damage: 399, fate: "fighting" },
    ]);
  });

  it("brings a fusion back whole, but not its second member alone", () => {
    const desk = league();
    for (const name of ["Ash", "Cur"]) desk.edit(name, { abilities: gifted({ fusion: 1 }).abilities });
    const battle = desk.battle([["Ash", "Cur", "Bo"], ["Mote"]]);
    const join = (sheet) => ({ type: "join", sheet, side: "s1", copies: 1 });
    battle.play({ type: "begin" });
    for (const [who, target] of [
      ["c1", "c2"],
      ["c2", "c1"],
    ])
      battle.play({ ...using("fusion", { target }), who });
    for (const { id } of battle.waitingOn()) battle.play({ type: "skip", pending: id, reason });
    for (const who of ["c1", "c2"]) battle.play({ type: "leave", who });
    expect(why(battle.attempt(join("Cur")))).toBe("table.sides: Cur is part of a fusion.");
    battle.play(join("Ash"));
    expect(battle.state.combatants.map(({ fusedInto }) => fusedInto)).toEqual([null, "c5", null, null, null]);
    expect(attributeOf(battle.state.combatants[4], "hp")).toBe(400);
  });

  it("doesn't bring back one who had fallen", () => {
    const { battle, join, setHp } = brawl();
    setHp("c3", 0);
    battle.play({ type: "leave", who: "c3" });
    expect(why(battle.attempt(join("Mote")))).toBe("table.sides: Mote has fallen in this battle.");
  });
});

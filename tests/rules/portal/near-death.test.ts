import { describe, expect, it } from "vitest";
import { grown } from "@/lib/rules/portal/stats";
import { damage, fight, heal, move } from "./fight";

const [SMASH, MEND, POKE] = [0, 1, 2];
const moves = [move(0, damage(20), damage(1)), move(1, heal(20)), move(0, damage(1))];
const duel = (A = {}, B = {}, options) => fight({ A: { moves, ...A }, B: { moves, ...B } }, options);
const dying = { hurt: 10 };

describe("portal.near-death and portal.death", () => {
  it("stops at 0, however large the hit, and fights on", () => {
    const battle = duel().use(SMASH, "B").do("finish");
    expect([battle.get("B").health, battle.turn()]).toEqual([0, "B1"]);
  });
  it("dies of any damage, which closes the sheet", () => {
    const battle = duel({}, dying).use(POKE, "B");
    expect(battle.written("B")).toMatchObject({ status: "dead", data: { name: "B" } });
  });
  it("survives a hit reduced to 0", () => {
    expect(duel({}, dying).set("B", "block", 1).use(POKE, "B").get("B").fate).toBeNull();
  });
  it.each([
    ["on", true, null],
    ["off", true, "dropped"],
    ["off", false, null],
  ])("with npcsNearDeath %s, NPC %s: %s", (npcsNearDeath, npc, fate) => {
    expect(duel({}, { npc }, { npcsNearDeath }).use(SMASH, "B").get("B").fate).toBe(fate);
  });
  it("lets the GM overrule a death before the result is confirmed", () => {
    expect(duel({}, dying).use(POKE, "B").set("B", "health", 0).written("B").status).toBeUndefined();
  });
});

describe("portal.overexertion", () => {
  const once = () => duel(dying).use(POKE, "B");
  it("asks first", () => {
    expect(
      once()
        .offers()
        .find(({ command }) => command.mode === POKE).warning,
    ).toMatch(/kills A/);
    expect(once().refusal("technique", { mode: POKE, target: "B" })).toHaveProperty("code", "forbidden");
  });
  it("takes effect, and then kills, even if it heals", () => {
    const battle = once().use(POKE, "B", [], { fatal: true });
    expect([battle.get("B").health, battle.get("A").fate]).toEqual([8, "dead"]);
    expect(once().use(MEND, "A", [2], { fatal: true }).get("A").fate).toBe("dead");
  });
  it("spares a Technique and a tactic, in either order, and the healthy", () => {
    expect(once().do("block", { energy: 1 }).get("A").fate).toBeNull();
    expect(duel(dying).do("block", { energy: 1 }).use(POKE, "B").get("A").fate).toBeNull();
    expect(duel().use(POKE, "B").use(POKE, "B").get("A").fate).toBeNull();
  });
});

describe("portal.near-death-energy", () => {
  it("is 1 a turn in all", () => {
    expect(duel(dying).do("rest").get("A").energy).toBe(4);
    expect(
      duel({ moves: [move(0, { kind: "energize", dice: "3" })] }, dying)
        .use(0, "B")
        .get("B").energy,
    ).toBe(3);
  });
});

describe("portal.near-death-healing", () => {
  it("fails on 1, and is still paid for", () => {
    expect(duel(dying).use(MEND, "A", [1]).get("A")).toMatchObject({ health: 0, energy: 2 });
  });
});

describe("portal.recovery", () => {
  it("grows 9/10/11 to 11/12/11, and then to 11/14/11", () => {
    const once = grown({ health: 9, speed: 10, stamina: 11 });
    expect([once, grown(once)].map(Object.values)).toEqual([
      [11, 12, 11],
      [11, 14, 11],
    ]);
  });
  it("comes after the healing, and is for good", () => {
    const battle = duel({}, { health: 9, stamina: 11 }).use(SMASH, "B").do("finish").use(MEND, "B", [2]);
    expect(battle.get("B").health).toBe(9);
    expect(battle.written("B").data).toMatchObject({
      stats: { health: 11, speed: 12, stamina: 11 },
      hurt: 2,
    });
  });
  it.each(["A", "Pal"])("gives nothing when A has floored %s", (victim) => {
    const battle = fight({ A: { moves }, Pal: { ally: "A", moves }, B: {} })
      .use(SMASH, victim)
      .do("finish");
    expect(battle.use(MEND, victim, [2]).get(victim)).toMatchObject({ health: 10, stats: { health: 10 } });
  });
  it("remembers an ally's blow after the battle", () => {
    expect(duel().use(SMASH, "A").written("A").data).toMatchObject({ hurt: 10, friendlyFire: true });
  });
});

import { describe, expect, it } from "vitest";
import { BLUE, GM, lobby, move, RED } from "./support";

const QUICK = { moves: [move("Priority")] };
const NPC = { owner: null };
const NPC_SEAT = { seats: ["s2-gm"], gm: true };
const opened = (sides, more) => lobby(sides, { quickStart: true, ...more });
const asked = (battle) => battle.table.waitingOn().map(({ seat }) => seat);

describe("table.start", () => {
  it("passes over a player with no Priority Move on the board", () => {
    const battle = opened([{ Ann: {}, Spare: { ...QUICK, at: "reserve" } }, { Bob: NPC }]);
    expect(asked(battle)).toEqual(["s2-gm"]);
    battle.play({ type: "ready", seat: "s2-gm" }, NPC_SEAT);
    expect(battle.round()).toBe(1);
  });

  it("waits for a player who has one, and it then goes first", () => {
    const battle = opened([{ Ann: QUICK }, { Bob: { ...NPC, speed: 9 } }]);
    battle.play({ type: "ready", seat: "s2-gm" }, NPC_SEAT);
    expect(asked(battle)).toEqual(["s1-red"]);
    expect(battle.offer("Start now", GM).warning).toMatch(/takes away the chance/);
    battle.play({ type: "prime", who: "Ann", move: 0 }, RED);
    battle.play({ type: "ready", seat: "s1-red" }, RED);
    expect(battle.acting()).toBe("Ann");
  });

  it("tells no foe whether there is a Priority Move", () => {
    const seenBy = (viewer, sides) => {
      const { table } = opened(sides);
      return [table.view(viewer), table.offers(viewer), table.log(viewer)];
    };
    expect(seenBy(BLUE, [{ Ann: QUICK }, { Bob: {} }])).toEqual(seenBy(BLUE, [{ Ann: {} }, { Bob: {} }]));
    expect(seenBy(RED, [{ Ann: {} }, { Bob: { ...NPC, ...QUICK } }])).toEqual(
      seenBy(RED, [{ Ann: {} }, { Bob: NPC }]),
    );
  });

  it("passes over one who joins the lobby with nothing to decide", () => {
    const battle = opened([{ Ann: QUICK }, { Bob: NPC }], { bench: { Cat: { owner: "green" } } });
    battle.play({ type: "join", sheet: "Cat", side: "s1", copies: 1, arena: "f1a1" }, GM);
    expect(asked(battle)).toEqual(["s1-red", "s2-gm"]);
  });
});

import { describe, expect, it } from "vitest";
import { voltage } from "@/lib/rules/voltage";
import { readRevisions, readSheet } from "@/lib/server/verbs/sheets/read";
import { LAYOUT } from "../../rules/voltage/support";
import { ok } from "../../support/server";
import { GOLEM, party, withoutIds } from "./party";

const answer = (stake) => ({ type: "answer", stake });

function inDowntime() {
  const game = party();
  ok(game.deed(game.gm, "downtime", { open: true, wagerFor: [] }));
  const buy = (sheetId, upgrade) =>
    game.deed(game.ana, "buy", { sheetId, upgrade, post: "We train at dawn." });
  return { ...game, buy };
}

describe("voltage.wager", () => {
  it("sends the GM and other players the same, whatever the stake", () => {
    const sent = (stake) => {
      const game = party();
      const others = [game.gm, game.ben];
      const streams = others.map(game.hall.listen);
      const id = game.wager(stake, { bonuses: ["trait:0"], direct: true });
      const pages = others.flatMap((user) => [
        game.look(user, id),
        game.page(user, "voltage"),
        readSheet(user, { sheetId: game.noemie }),
      ]);
      const ids = [
        id,
        game.id,
        ...game
          .facts()
          .sheets()
          .map((sheet) => sheet.id),
        ...game
          .facts()
          .people()
          .map((person) => person.id),
      ];
      return withoutIds([streams, pages, game.look(game.gm, id, "player")], ids);
    };
    expect(sent(0)).toBe(sent(5));
  });

  it("pays an Ante at the reveal, and then takes a sacrifice", () => {
    const game = party();
    const id = game.wager(5);
    ok(game.send(game.gm, id, { type: "terms", ante: 2 }));
    ok(game.send(game.ana, id, { type: "stake", stake: 3 }));
    ok(game.send(game.gm, id, answer(1)));
    ok(game.send(game.ana, id, { type: "sacrifice", what: "item:0" }));
    expect([game.voltage(game.noemie), game.voltage(), game.data(game.noemie).items[0].destroyed]).toEqual([
      3,
      12,
      true,
    ]);
  });

  it("takes all that the Trainer has on a tie, and the last 1 when the GM settles", () => {
    const game = party();
    ok(game.send(game.gm, game.wager(4), answer(4)));
    const id = game.wager(1);
    ok(game.send(game.gm, id, answer(0)));
    ok(game.send(game.gm, id, { type: "collect" }));
    expect([game.voltage(game.noemie), game.voltage()]).toEqual([0, 15]);
  });
});

describe("voltage.plot-wager", () => {
  it("shows in its battle's log, and is then offered with the GM's overrides", () => {
    const game = party();
    const battleId = game.fight();
    const id = game.wager(1, { plot: true, attempt: "The floor gives way", battleId });
    ok(game.send(game.gm, id, answer(0)));
    ok(
      game.send(game.gm, battleId, {
        type: "place",
        who: "c2",
        arena: "f3a1",
        wager: id,
        reason: "It falls",
      }),
    );
    const log = JSON.stringify(game.look(game.ben, battleId).log);
    expect(log).toMatch(/Success: 1 against 0.*won by Noémie's wager “The floor gives way”/);
  });

  it("is offered in no other battle, even one with the same title", () => {
    const game = party();
    const battleId = game.fight();
    const twin = game.battle({ layout: LAYOUT, sides: game.sides, practice: true });
    ok(game.send(game.gm, game.wager(1, { plot: true, attempt: "A rockfall", battleId }), answer(0)));
    const offered = (id) => JSON.stringify(game.look(game.gm, id).offers).includes("A rockfall");
    expect(game.facts().procedure(twin).title).toBe(game.facts().procedure(battleId).title);
    expect([offered(battleId), offered(twin)]).toEqual([true, false]);
  });
});

describe("voltage.stockpile", () => {
  it("keeps staked Voltage from being spent, and lets the rest be", () => {
    const game = inDowntime();
    const id = game.wager(3);
    expect(game.buy(game.wick, "stat:speed:3").refused).toContain("at stake");
    ok(game.buy(game.wick, "stat:attack:2"));
    ok(game.send(game.gm, id, answer(3)));
    expect([game.voltage(game.noemie), game.data(game.wick).stats]).toMatchObject([
      0,
      { attack: 2, speed: 2 },
    ]);
  });
});

describe("voltage.downtime", () => {
  it("lets two tabs spend the same Voltage only once", () => {
    const game = inDowntime();
    ok(game.buy(game.wick, "stat:hp:8"));
    for (const [sheet, upgrade] of [
      [game.wick, "stat:hp:8"],
      [game.noemie, "trait:0:4"],
    ]) {
      expect(game.buy(sheet, upgrade)).toHaveProperty("code", "rule");
    }
    expect([game.voltage(game.noemie), game.data(game.wick).stats.hp]).toEqual([1, 8]);
  });
});

describe("voltage.capture", () => {
  it("keeps a wild Pokémon from the players until it is caught, and then gives its catcher the whole sheet", () => {
    const game = party();
    const sheetId = game.sheet(null, "pokemon", { ...GOLEM, name: "Lurker" });
    expect(readSheet(game.ana, { sheetId })).toHaveProperty("code", "notFound");
    ok(
      game.deed(game.gm, "capture", {
        sheetId,
        trainerId: game.noemie,
        name: "",
        level: 8,
        loyalty: "Neutral",
        keepWild: false,
      }),
    );
    expect(readSheet(game.ana, { sheetId })).toMatchObject({
      concealed: false,
      parent: { name: "Noémie" },
      sheet: { data: { level: 8 } },
    });
    expect(readSheet(game.ben, { sheetId })).toMatchObject({ concealed: true, panel: null });
  });

  it("leaves the wild sheet's notes and revisions with the GM", () => {
    const game = party();
    const sheetId = game.sheet(null, "pokemon", { ...GOLEM, notes: "A spy for the villain" });
    game.hall.wait(1000);
    const terms = { name: "", level: 8, loyalty: "Neutral", keepWild: false };
    ok(game.deed(game.gm, "capture", { sheetId, trainerId: game.noemie, ...terms }));
    const history = readRevisions(game.ana, { sheetId });
    expect(history).toMatchObject({ sheet: { data: { level: 8 } } });
    expect(JSON.stringify([history, readSheet(game.ana, { sheetId })])).not.toContain("spy");
    const earlier = { sheetId, revision: history.revision - 1 };
    expect(readRevisions(game.ana, earlier)).toHaveProperty("code", "notFound");
    expect(JSON.stringify(readRevisions(game.gm, earlier))).toContain("spy");
  });
});

describe("Voltage's deeds", () => {
  it("are the GM's, but for wagering and buying, which a spectator can't do either", () => {
    const game = party();
    expect(voltage.deeds.filter(({ by }) => by === "player").map(({ id }) => id)).toEqual(["wager", "buy"]);
    expect(game.deed(game.ana, "stockpile", { change: -10, reason: "Mine" })).toHaveProperty(
      "code",
      "forbidden",
    );
    const input = {
      trainerId: game.noemie,
      attempt: "Leap",
      plot: false,
      bonuses: [],
      direct: false,
      stake: 0,
    };
    expect(game.deed(game.ben, "wager", input)).toHaveProperty("rule", "voltage.wager");
    expect(game.deed(game.watcher, "wager", input)).toHaveProperty("code", "forbidden");
    expect(game.voltage()).toBe(10);
  });
});

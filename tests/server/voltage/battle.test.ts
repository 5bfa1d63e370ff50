import { describe, expect, it } from "vitest";
import { setHouseRules } from "@/lib/server/verbs/campaigns/settings";
import { startBattle } from "@/lib/server/verbs/procedures/battles";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { LAYOUT } from "../../rules/voltage/support";
import { ok, openHall } from "../../support/server";
import { party } from "./party";

const EMBER = { type: "move", move: 0, target: "c2" };
const SECRETS = /Dragon|Psychic|Heave|Lunge|Ground"\]/;
const boulderIn = (snapshot) => snapshot.view.board.pokemon[1];

describe("voltage.testing", () => {
  it("sends a foe and a spectator none of a Pokémon's secrets, by sheet, battle or stream", () => {
    const game = party();
    const streams = [game.ana, game.watcher].map(game.hall.listen);
    const id = game.fight();
    ok(game.send(game.ben, id, { type: "prime", who: "c2", move: 1 }));
    ok(game.send(game.ana, id, EMBER));
    for (const user of [game.ana, game.watcher]) {
      expect(JSON.stringify([readSheet(user, { sheetId: game.boulder }), game.look(user, id)])).not.toMatch(
        SECRETS,
      );
    }
    expect(JSON.stringify(streams)).toContain("Weak to Fire");
    expect(JSON.stringify(streams)).not.toMatch(SECRETS);
    expect(JSON.stringify(game.look(game.ben, id))).toMatch(SECRETS);
  });
});

describe("table.override", () => {
  it("undoes a Powerful Move whole: HP, stats, Arena, what was learned and the turn", () => {
    const game = party();
    const id = game.fight();
    ok(game.send(game.ana, id, { type: "pass" }));
    const before = game.look(game.ben, id).view;
    ok(game.send(game.ben, id, { type: "move", move: 0, target: "c1", arena: "f1a3", stat: "speed" }));
    const { view, step } = game.look(game.ben, id);
    expect(view.board.pokemon[0]).toMatchObject({
      arena: "f1a3",
      neutral: ["Normal"],
      stats: { hp: 4, speed: 1 },
    });
    ok(undoSteps(game.gm, { procedureId: id, from: step }));
    expect(game.look(game.ben, id).view).toEqual(before);
  });
});

describe("a Voltage battle on the server", () => {
  it("takes one hit from a command sent twice", () => {
    const game = party();
    const id = game.fight();
    const { offers, epoch } = game.look(game.ana, id);
    const request = { procedureId: id, command: EMBER, decision: offers[0].decision, epoch };
    ok(sendCommand(game.ana, request));
    expect(sendCommand(game.ana, request)).toHaveProperty("code", "stale");
    expect(boulderIn(game.look(game.ana, id)).stats.hp).toBe(4);
  });

  it("keeps the house rules that it started with", () => {
    const game = party({ stab: "minimum" });
    const id = game.fight();
    ok(setHouseRules(game.gm, { campaignId: game.id, options: { stab: "bonus" } }));
    ok(game.send(game.ana, id, EMBER));
    expect(boulderIn(game.look(game.ana, id)).stats.hp).toBe(5);
  });

  it("table.sides: keeps a Pokémon out of a second battle that counts", () => {
    const game = party();
    game.fight();
    const setup = { title: "Another", practice: false, layout: LAYOUT, sides: game.sides };
    expect(startBattle(game.gm, { campaignId: game.id, setup }).rule).toBe("table.sides");
    ok(startBattle(game.gm, { campaignId: game.id, setup: { ...setup, practice: true } }));
  });

  it("voltage.experience: writes damage and Experience once, across a restart", () => {
    const game = party();
    const id = game.fight();
    ok(game.send(game.ana, id, EMBER));
    ok(game.send(game.ben, id, { type: "pass" }));
    game.hall.restart();
    ok(game.send(game.ana, id, EMBER));
    const confirm = { type: "confirm", "experience-c1": 2, "experience-c2": 1 };
    ok(game.send(game.gm, id, confirm));
    expect(game.send(game.gm, id, confirm)).toHaveProperty("code", "stale");
    expect(game.data(game.boulder).damage).toMatchObject({ hp: 6, spDefense: 3 });
    expect(game.facts().balance("experience", `sheet:${game.wick}`)).toBe(2);
  });

  it("starts from the sample, where the GM plays every seat", () => {
    const game = openHall().sample("voltage");
    for (const { id } of game.look(game.gm, game.battleId).seats) {
      ok(game.send(game.gm, game.battleId, { type: "ready", seat: id }));
    }
    expect(game.look(game.gm, game.battleId).waiting).toMatchObject([{ mine: true }]);
    expect(game.page(game.gm, "voltage")).toMatchObject({ stockpile: 5, trainers: [{ voltage: 5 }] });
  });
});

import { describe, expect, it } from "vitest";
import { voltage } from "@/lib/rules/voltage";
import { pokemonPanel, trainerPanel } from "@/lib/rules/voltage/campaign/pages";
import { wager } from "@/lib/rules/voltage/wager/procedure";
import { approvedSheet } from "@/tests/support/table";
import { ANA, BEN, campaign, NOEMIE, PLAYER, THE_GM } from "./campaign";
import { GM } from "./support";

const page = ({ world }, id, person) =>
  voltage.queries.find((each) => each.id === id).load(person, world, {});
const names = (list) => list.map(({ name }) => name);

function crowded(extra = 0) {
  const game = campaign();
  const add = (id, more) => game.write(approvedSheet(id, "trainer", { ...NOEMIE, name: id }, more));
  add("Rival", { ownerId: null });
  add("Draft", { ownerId: "ana", status: "draft" });
  for (let count = 0; count < extra; count++) add(`Extra ${count}`);
  return game;
}

describe("Voltage's pages", () => {
  it("list ten players' Trainers, the viewer's own first", () => {
    expect(names(page(crowded(), "voltage", BEN).trainers)).toEqual(["Otto", "Noémie"]);
    expect(page(crowded(), "voltage", ANA)).toMatchObject({
      gm: false,
      stockpile: 10,
      others: 0,
      wagers: true,
    });
    const { trainers, others, wagers } = page(crowded(9), "voltage", { id: "new", role: "player" });
    expect([trainers.length, others, wagers]).toEqual([10, 1, false]);
  });

  it("offer a wager for the Trainers that the viewer controls", () => {
    const game = crowded();
    expect([ANA, THE_GM].map((person) => names(page(game, "wager-desk", person).trainers))).toEqual([
      ["Noémie"],
      ["Noémie", "Otto"],
    ]);
    expect(page(game, "wager-desk", ANA)).toMatchObject({ stockpile: 10, trainers: [{ voltage: 5 }] });
    expect([ANA, { role: "spectator" }].map((person) => page(game, "scene-wager", person))).toEqual([
      true,
      null,
    ]);
  });

  it("give a sheet's tools to its player and the GM", () => {
    const { world } = crowded();
    const trainer = (id, person) => trainerPanel(world.sheet(id), person, world);
    const pokemon = (id, person) => pokemonPanel(world.sheet(id), person, world);
    expect([trainer("noemie", BEN), pokemon("wick", BEN)]).toEqual([null, null]);
    expect(trainer("noemie", ANA)).toMatchObject({
      wager: { open: null },
      shop: { voltage: 5, experience: null },
      intact: null,
    });
    expect(trainer("Rival", THE_GM)).toMatchObject({ wager: null, shop: null, intact: { length: 4 } });
    expect(pokemon("wick", ANA)).toMatchObject({
      shop: { trainer: { id: "noemie" }, experience: 0 },
      gm: null,
    });
    expect(pokemon("wick", THE_GM).gm.catchers).toBeNull();
    expect(names(pokemon("wild", THE_GM).gm.catchers)).toEqual(["Noémie", "Otto"]);
  });
});

describe("table.override in Voltage", () => {
  it("damages a Trainer outside a wager, with a reason, and only what is intact", () => {
    const game = campaign();
    const harm = (what, more) =>
      game.deed("harm", THE_GM, { sheetId: "noemie", what, reason: "A rockfall", ...more });
    expect(harm("trait:0", { reason: " " }).refused).toBe("Say what caused the damage.");
    expect(harm("trait:0", { sheetId: "wick" }).refused).toMatch(/still intact/);
    for (const what of ["trait:0", "quality:0", "item:0"])
      expect(harm(what).message).toMatch(/^Noémie's .*: A rockfall$/);
    expect(harm("quality:0").refused).toMatch(/still intact/);
    expect(page(game, "voltage", ANA).trainers.map(({ harms }) => harms)).toEqual([
      ["Caver −1", "Patient disabled"],
      [],
    ]);
  });
});

describe("voltage.wager", () => {
  it("tells each change of terms, and shows the sum at the reveal", () => {
    const table = campaign().wager(2, { bonuses: ["trait:0", "item:0"] });
    const [caver, lantern] = table.state.bonuses.map(({ id }) => id);
    const brief = (viewer) => wager.brief(table.view(viewer));
    expect(brief(PLAYER)).toEqual([
      "Bonus 2: Caver +1 and Lantern +1.",
      "Your secret stake: 2.",
      "The stockpile holds 10.",
    ]);
    expect(table.attempt({ type: "terms", strike: [], ante: 0 }, GM).refused).toMatch(/terms already/);
    for (const [strike, ante] of [
      [[caver], 1],
      [[lantern], 0],
    ]) {
      table.play({ type: "terms", strike, ante }, GM);
      table.play({ type: "stake", stake: 2 }, PLAYER);
      expect(table.offers(GM).find(({ command }) => command.type === "terms").fields[0].initial).toEqual(
        strike,
      );
      expect(brief(GM).includes("Ante: 1.")).toBe(ante === 1);
    }
    table.play({ type: "answer", stake: 2 }, GM);
    const log = table.log();
    expect(log.slice(0, 8).map(({ text }) => text)).toEqual([
      "Noémie stakes in secret on “Leap”, claiming Caver +1 and Lantern +1.",
      "The GM strikes Caver +1.",
      "The GM sets an Ante of 1.",
      "Noémie stakes again.",
      "The GM strikes Lantern +1.",
      "The GM allows Caver +1 after all.",
      "The GM drops the Ante.",
      "Noémie stakes again.",
    ]);
    expect(log[8]).toEqual({
      text: expect.stringContaining("Noémie has 3 against the GM's 2."),
      detail: ["Stake: 2", "Caver: +1", "Lantern: struck", "Total: 3", "The GM's stake: 2"],
    });
    expect(brief(GM).at(-1)).toMatch(/: 3 against 2\.$/);
  });

  it("belongs to no battle that isn't running", () => {
    const game = campaign();
    const battle = game.battle();
    battle.play({ type: "abandon", reason: "Rain" });
    for (const battleId of ["ambush", "none"])
      expect(game.wager(1, { battleId }).refused).toMatch(/no longer running/);
  });
});

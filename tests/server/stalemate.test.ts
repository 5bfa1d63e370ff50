import { describe, expect, it } from "vitest";
import { progressOf } from "@/lib/rules/play/stalemate";
import { GAMES } from "@/lib/rules/registry";
import { playComputerTurns } from "@/lib/server/host/scheduler";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { setComputerSeats } from "@/lib/server/verbs/procedures/computer";
import { character, damage, move } from "../rules/portal/fight";
import { playSample } from "../support/play";
import { ok, openHall } from "../support/server";

/** Two NPCs with this one Technique, both handed to the computer. */
function leftAlone(technique) {
  const campaign = openHall().campaign("portal");
  const { gm } = campaign;
  const sides = ["Ash", "Birch"].map((name) => {
    const data = character(name, { moves: [technique], stats: { health: 40, speed: 10, stamina: 10 } });
    const sheetId = campaign.sheet(null, "character", data, { reason: "A test" });
    return { name, entries: [{ sheetId, placement: { position: "" } }] };
  });
  const procedureId = campaign.battle({ layout: { things: [] }, sides });
  const look = () => campaign.look(gm, procedureId);
  const letPlay = () => {
    ok(setComputerSeats(gm, { procedureId, seats: ["s1-gm", "s2-gm"] }));
    for (let beat = 0; beat < 300; beat++) playComputerTurns();
    return look();
  };
  return { gm, letPlay };
}

describe("two computer sides", () => {
  it("that can't hurt each other stop, and the GM is told and can set them going again", () => {
    const { gm, letPlay } = leftAlone(null);
    expect(letPlay()).toMatchObject({ computerPaused: true, view: { round: 22 } });
    const { tasks, notices } = ok(readInbox(gm, {}));
    expect(JSON.stringify(notices)).toContain("neither side has gained in 20 rounds");
    expect(JSON.stringify(tasks)).toContain("A battle");
    expect(letPlay()).toMatchObject({ computerPaused: true, view: { round: 43 } });
  });

  it("that wear each other down slowly play to the end", () => {
    const { computerPaused, view } = leftAlone(move(0, damage(1))).letPlay();
    expect([computerPaused, view.phase]).toEqual([false, "over"]);
    expect(view.round).toBeGreaterThan(22);
  });
});

it.each(GAMES)("harm counts as progress in $name", ({ id, battle }) => {
  const campaign = openHall().sample(id);
  const progress = () => progressOf(battle, campaign.facts().procedure(campaign.battleId).state);
  playSample(campaign, campaign.battleId, 2);
  const first = progress();
  const harms = Array.from({ length: 25 }, () => (playSample(campaign, campaign.battleId, 1), progress()));
  const laterHarms = harms.flatMap(({ standing, harm }) => (standing === first.standing ? harm : []));
  expect(Math.max(...laterHarms)).toBeGreaterThan(first.harm);
});

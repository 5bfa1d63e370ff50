import { describe, expect, it } from "vitest";
import { runningBattle } from "../support/running-battle";
import { openHall } from "../support/server";
import { DAY, openLeague } from "./spheres/league";

function opened(gameId, setup) {
  const hall = openHall();
  const { campaign, players, battleId } = runningBattle(hall, gameId, { start: false, setup });
  return { hall, look: () => campaign.look(players[0].user, battleId) };
}

describe("table.start", () => {
  it.each(["spheres", "soakmod", "portal", "aspects"])("%s: a quick start has no lobby", (gameId) => {
    expect(opened(gameId, { quickStart: true }).look().view).toMatchObject({ phase: "fight", round: 1 });
  });

  it("asks everyone, with no clock, in a battle that is set up without it", () => {
    const waiting = { prompt: "Get ready", dueAt: null };
    expect(opened("voltage").look().waiting).toMatchObject([waiting, waiting]);
  });

  it("takes a day's silence for being ready", () => {
    const { hall, look } = opened("voltage", { quickStart: true });
    hall.wait(DAY - 60_000);
    expect(look().view.phase).toBe("lobby");
    hall.wait(120_000);
    expect(look().view).toMatchObject({ phase: "fight", round: 1 });
  });

  it.each([
    [true, "fight"],
    [undefined, "lobby"],
  ])("follows a challenge whose quickStart is %s, with its Guts", (quickStart, phase) => {
    const league = openLeague();
    const [x, y] = [league.member("X"), league.member("Y")];
    const id = league.challenge(x, [y], { bid: 2, quickStart });
    league.do(y, id, "answerAndEnd");
    league.do(y, id, "fight");
    const battle = league.state(league.battleOf(id));
    expect([battle.phase, battle.combatants[0].bodies[0].guts]).toEqual([phase, 2]);
  });
});

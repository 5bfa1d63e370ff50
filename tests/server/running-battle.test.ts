import { expect, it } from "vitest";
import { GAMES } from "@/lib/rules/registry";
import { runningBattle } from "../support/running-battle";
import { openHall } from "../support/server";

it.each(GAMES)("in $id, players with random builds each get a seat in a battle that begins", ({ id }) => {
  const { campaign, players, battleId } = runningBattle(openHall(), id);
  for (const { user, fighterId } of players) {
    const { view, seats } = campaign.look(user, battleId);
    expect(view.phase).toBe("fight");
    const token = view.tokens.find(({ sheetId }) => sheetId === fighterId);
    expect(seats.filter(({ mine }) => mine).map((seat) => seat.id)).toEqual([token.seat]);
  }
});

import { describe, expect, it } from "vitest";
import { runningBattle } from "../support/running-battle";
import { ok, openHall } from "../support/server";
import { openLeague } from "./spheres/league";

const GAME_IDS = ["voltage", "spheres", "soakmod", "portal", "aspects"];

/** Ben has conceded to Ana. */
function conceded(gameId, setup) {
  const { campaign, players, battleId } = runningBattle(openHall(), gameId, { setup });
  const [ana, ben] = players.map(({ user }) => user);
  const make = (user, type, values) => {
    const offer = campaign.look(user, battleId).offers.find(({ command }) => command.type === type);
    const initial = Object.fromEntries(offer.fields.map((field) => [field.name, field.initial]));
    ok(campaign.send(user, battleId, { ...offer.command, ...initial, ...values }));
  };
  make(ben, "concede");
  return {
    ending: () => campaign.look(ana, battleId).view.ending,
    referee: (type, values) => make(campaign.gm, type, values),
  };
}

describe.each(GAME_IDS)("the end of a battle of %s", (gameId) => {
  it("keeps what it promised once it is confirmed, and the one who conceded", () => {
    const { ending, referee } = conceded(gameId);
    const promised = ending();
    expect(promised.cast.map(({ gone }) => gone)).toEqual([false, true]);
    expect(promised.spoils).not.toEqual([]);
    referee("confirm");
    expect(ending()).toEqual(promised);
  });

  it("gives nothing in practice", () => {
    const { ending, referee } = conceded(gameId, { practice: true });
    expect(ending()).toMatchObject({ spoils: [], onward: null });
    referee("confirm");
    expect(ending()).toMatchObject({ spoils: [], onward: null });
  });
});

it("gives nothing when a battle is called off after its result", () => {
  const { ending, referee } = conceded("voltage");
  referee("abandon", { reason: "A slip" });
  expect(ending().spoils).toEqual([]);
});

it("voltage.experience: tells what the GM gave, and not what was proposed", () => {
  const { ending, referee } = conceded("voltage");
  referee("confirm", { "experience-c1": 4, "experience-c2": 0 });
  expect(ending().spoils).toEqual([{ who: "c1", tone: "gain", text: "+4 Experience" }]);
});

it("spheres.battle-reward: tells each what the ledger paid", () => {
  const league = openLeague();
  const [x, y] = [league.member("X"), league.member("Y")];
  const battleId = league.duel(x, y);
  league.do(y, battleId, "concede");
  league.do(league.gm, battleId, "confirm");
  const { spoils, onward } = league.look(x, battleId).view.ending;
  expect(spoils.map(({ text }) => parseInt(text))).toEqual([league.stored(x), league.stored(y)]);
  expect(onward.page.id).toBe("league");
});

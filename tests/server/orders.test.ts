import { describe, expect, it } from "vitest";
import { pickOne, seededDice } from "@/lib/rules/core/dice";
import { laterChoices, vetPlan } from "@/lib/rules/core/orders/vet";
import { pending } from "@/lib/rules/core/procedure";
import { runChoice, runStart } from "@/lib/rules/core/run";
import { bareWorld } from "@/lib/rules/core/world";
import { randomLineUp } from "@/lib/rules/play/line-up";
import { decide } from "@/lib/rules/play/playout";
import { fillAtRandom } from "@/lib/rules/play/random";
import { playQueuedCommands } from "@/lib/server/host/scheduler";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { leaveOrders, readOrders } from "@/lib/server/verbs/procedures/orders";
import { queueCommand } from "@/lib/server/verbs/procedures/queue";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { EVERY_GAME } from "../support/games";
import { noticesOf, tasksOf } from "../support/inbox";
import { commandFor, voltageDuel } from "../support/play";
import { openHall, ok } from "../support/server";
import { openLeague } from "./spheres/league";

const attack = (who, stance) => ({ type: "attack", who, stance, target: who === "c1" ? "c2" : "c1" });
const repeat = (who, stance, more = {}) => ({ who, steps: [attack(who, stance)], ...more });

/** Two who each take 10 damage from a Normal attack, and have 200 HP. Ana is the faster. */
function duel() {
  const league = openLeague();
  const [ana, ben] = [league.member("Ana", "free", [2, 3, 2, 3]), league.member("Ben", "free", [2, 3, 2, 2])];
  const procedureId = league.duel(ana, ben);
  const place = (user) => ({ procedureId, seat: league.look(user, procedureId).queues[0].seat });
  const leave = (user, order, rounds = 30) =>
    leaveOrders(user, { ...place(user), plan: order && { orders: [order], rounds } });
  const play = (user, command) => {
    ok(league.send(user, procedureId, command));
    playQueuedCommands();
  };
  const stances = (name) =>
    league
      .look(ana, procedureId)
      .log.flatMap(({ lines }) =>
        lines.flatMap(({ text }) => text.match(`^${name} hits .* (\\w+) attack`)?.[1] ?? []),
      );
  const stopped = (user) => league.look(user, procedureId).orders[0]?.stopped;
  return {
    ...league,
    ana,
    ben,
    procedureId,
    place,
    leave,
    play,
    stances,
    stopped,
    now: () => league.state(procedureId),
  };
}

describe("table.orders", () => {
  it("plays the rounds at once when both sides have a plan, and gives each the recap", () => {
    const { ana, ben, leave, now } = duel();
    ok(leave(ana, repeat("c1", "Normal")));
    ok(leave(ben, repeat("c2", "Normal")));
    expect(now()).toMatchObject({ phase: "over", round: 20, result: { winner: "s1" } });
    for (const user of [ana, ben]) {
      expect(noticesOf(user, /standing orders/)).toEqual([
        expect.stringContaining("The fight is over. They played 20 rounds. Health: Ana 5%."),
      ]);
    }
  });

  it.each([
    ["again", ["Weak", "Normal", "Weak", "Normal"], "The rounds that you set are over."],
    ["last", ["Weak", "Normal", "Normal", "Normal"], "The rounds that you set are over."],
    ["call", ["Weak", "Normal"], "Ana has taken its last step."],
  ])("follows a sequence, and then: %s", (afterwards, played, why) => {
    const { ana, ben, leave, stances, stopped } = duel();
    ok(leave(ana, { who: "c1", steps: [attack("c1", "Weak"), attack("c1", "Normal")], afterwards }, 4));
    ok(leave(ben, repeat("c2", "Normal")));
    expect([stances("Ana"), stopped(ana), stopped(ben)]).toEqual([played, why, null]);
    expect(tasksOf(ana)).toMatchObject([{ kind: "turn" }]);
  });

  it("follows the first condition that holds, which may be to call its player", () => {
    const { ana, ben, leave, stances, stopped } = duel();
    const conditions = [
      { whose: "c2", under: "quarter", command: null },
      { whose: "c1", under: "half", command: attack("c1", "Strong") },
    ];
    ok(leave(ana, repeat("c1", "Normal", { conditions })));
    ok(leave(ben, repeat("c2", "Normal")));
    expect(stances("Ana")).toEqual([...Array(11).fill("Normal"), "Strong", "Strong"]);
    expect(stopped(ana)).toBe("Ben is under a quarter health.");
  });

  it("stops at another's announced kill, and goes on through its player's own", () => {
    const { ana, ben, leave, play, place, stopped } = duel();
    ok(leave(ana, repeat("c1", "Normal")));
    play(ana, { type: "announce", seat: place(ana).seat, target: "c2" });
    expect(stopped(ana)).toBeNull();
    play(ben, { type: "announce", seat: place(ben).seat, target: "c1" });
    expect(stopped(ana)).toBe("Ben means to kill Ana.");
    play(ana, attack("c1", "Weak"));
    expect(stopped(ana)).toBeUndefined();
  });

  it("stops when someone falls, and leaves a combatant without orders to its player", () => {
    const league = openLeague();
    const [ana, ben] = [league.member("Ana", "tamer"), league.member("Ben", "free", [9, 3, 0, 1])];
    const combatants = [
      league.follower(ana, "Tank", [9, 1, 1, 1]),
      league.follower(ana, "Wisp", [0, 1, 0, 0]),
    ];
    const procedureId = league.duel(ana, ben, { combatants });
    const { seat } = league.look(ana, procedureId).queues[0];
    const blow = (who, target) => ({ type: "attack", who, stance: "Normal", target });
    ok(
      leaveOrders(ana, {
        procedureId,
        seat,
        plan: { rounds: 9, orders: [{ who: "c1", steps: [blow("c1", "c3")] }] },
      }),
    );
    expect(tasksOf(ana)).toMatchObject([{ text: "Choose Wisp's action" }]);
    ok(league.send(ana, procedureId, blow("c2", "c3")));
    ok(league.send(ben, procedureId, blow("c3", "c2")));
    playQueuedCommands();
    expect(league.look(ana, procedureId).orders[0].stopped).toBe("Wisp is out of the fight.");
  });

  it("stops with the reason when its action is no longer legal", () => {
    const { ana, ben, leave, stopped } = duel();
    ok(leave(ben, repeat("c2", "Weak")));
    ok(
      leave(ana, {
        who: "c1",
        steps: [{ type: "burnOut", who: "c1", ability: "evolution" }, attack("c1", "Weak")],
      }),
    );
    expect(stopped(ana)).toMatch(/isn't legal now. It has burnt out once/);
  });

  it("stops at an undo", () => {
    const { ana, gm, look, procedureId, leave, stopped } = duel();
    ok(leave(ana, repeat("c1", "Normal")));
    ok(undoSteps(gm, { procedureId, from: look(gm, procedureId).step }));
    expect(stopped(ana)).toMatch(/undid 1 step/);
  });

  it("ends two plans that hurt nobody after their rounds", () => {
    const { ana, ben, leave, now, stopped } = duel();
    ok(leave(ana, repeat("c1", "Weak")));
    ok(leave(ben, repeat("c2", "Weak")));
    playQueuedCommands();
    expect([now().round, stopped(ana), stopped(ben)]).toEqual([
      31,
      ...Array(2).fill("The rounds that you set are over."),
    ]);
  });

  it("shows nothing of a plan to the other side or the referee", () => {
    const { ana, ben, gm, hall, look, procedureId, place, leave, play } = duel();
    play(ana, attack("c1", "Normal"));
    const streams = [ben, gm].map((user) => hall.listen(user));
    const seen = () => [
      look(ben, procedureId),
      look(gm, procedureId),
      look(gm, procedureId, place(ana).seat),
    ];
    const before = seen();
    ok(leave(ana, repeat("c1", "Strong")));
    expect(look(ana, procedureId).orders[0].summary).toBe("Ana: Strong every turn. For 30 rounds.");
    expect([seen(), streams.flatMap(({ messages }) => messages)]).toEqual([before, []]);
    expect(readOrders(gm, place(ana)).code).toBe("forbidden");
  });

  it.each([
    [repeat("c2", "Normal"), 5, /combatants of yours/],
    [repeat("c1", "Normal"), 31, /from 1 to 30 rounds, not 31/],
    [{ who: "c1", steps: [] }, 5, /from 1 to 6 steps, not 0/],
    [
      { who: "c1", steps: [attack("c1", "Normal"), { type: "concede" }] },
      5,
      /step 2 can't be played. That isn't one of its actions/,
    ],
    [
      { who: "c1", steps: [{ type: "counter", who: "c1", target: "c2" }] },
      5,
      /step 1 .* pick one of the options/,
    ],
    [
      repeat("c1", "Normal", { conditions: [{ whose: "c9", under: "half", command: null }] }),
      5,
      /isn't in the fight/,
    ],
  ])("refuses a plan that can't be run, and keeps the last: %#", (order, rounds, why) => {
    const { ana, leave, stopped } = duel();
    ok(leave(ana, repeat("c1", "Normal")));
    expect([leave(ana, order, rounds).refused, stopped(ana)]).toEqual([expect.stringMatching(why), null]);
  });

  it("takes the place of a queued action, and gives its own up to one", () => {
    const { ana, look, procedureId, place, leave, play } = duel();
    play(ana, attack("c1", "Normal"));
    const queue = () => ok(queueCommand(ana, { ...place(ana), command: attack("c1", "Weak") }));
    queue();
    ok(leave(ana, repeat("c1", "Strong")));
    expect(look(ana, procedureId)).toMatchObject({ queues: [{ label: null }], orders: [{ stopped: null }] });
    queue();
    expect(look(ana, procedureId)).toMatchObject({ queues: [{ label: "Weak" }], orders: [] });
  });

  it("plays and ends each turn against a GM who plays by hand", () => {
    const { campaign, gm, player, battle: procedureId, seat } = voltageDuel(openHall());
    const { first } = ok(readOrders(player, { procedureId, seat })).combatants[0];
    const { command } = commandFor({ offers: first }, "Tackle");
    ok(
      leaveOrders(player, {
        procedureId,
        seat,
        plan: { rounds: 2, orders: [{ who: "c1", steps: [command] }] },
      }),
    );
    for (let round = 0; round < 2; round++) {
      ok(sendCommand(gm, commandFor(campaign.look(gm, procedureId), "End turn")));
      playQueuedCommands();
    }
    const { log, waiting } = campaign.look(player, procedureId);
    expect(log.filter(({ lines }) => lines.some(({ text }) => text.includes("uses Tackle")))).toHaveLength(2);
    expect(waiting).toMatchObject([{ mine: true }]);
  });

  it.each(EVERY_GAME)("can be built in $name at any point, from all that is offered", (game) => {
    const dice = seededDice(3);
    const { planning } = game.battle.turns;
    let plans = 0;
    for (let battle = 0; battle < 4; battle++) {
      const { setup, sheets, options } = randomLineUp(game, dice);
      const world = bareWorld(dice, options, sheets);
      let { state } = runStart(game.battle, setup, world);
      for (let step = 0; step < 20 && state.phase !== "over"; step++) {
        const { id: seat } = pickOne(dice, state.seats);
        const outlooks = planning.outlook(state, seat, world);
        for (const { who, choices } of outlooks) {
          const first = fillAtRandom(
            pickOne(
              dice,
              choices.filter(({ disabled }) => !disabled),
            ),
            dice,
          );
          for (const later of laterChoices(choices)) {
            const orders = [
              { who, steps: [first, fillAtRandom(later, dice)], afterwards: "again", conditions: [] },
            ];
            expect(
              vetPlan({ orders, rounds: 3 }, outlooks, planning.situation(state, seat, world)),
            ).toBeUndefined();
            plans += 1;
          }
        }
        const { choice, command } = decide(
          game.battle,
          state,
          pending(game.battle.status(state))[0],
          "random",
          world,
        );
        ({ state } = runChoice(game.battle, state, choice, command, world));
      }
    }
    expect(plans).toBeGreaterThan(0);
  });
});

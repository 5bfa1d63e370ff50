import { setTimeout as sleep } from "node:timers/promises";
import { pickOne, seededDice } from "@/lib/rules/core/dice";
import { fillAtRandom } from "@/lib/rules/play/random";
import { quantile } from "./measure";

export const BATTLES = 200;
const PATIENCE_MS = 5000;
const dice = seededDice(1);

/** One battle's three viewers: two players and a GM. Each keeps the latest `{ step, offers }` that it was sent. */
export function newTable() {
  const table = {
    viewers: [{}, {}, {}],
    flight: null,
    hear(index, seen) {
      table.viewers[index] = seen;
      const { flight } = table;
      if (!flight || seen.step <= flight.step) return;
      if (index === flight.other) flight.took = performance.now() - flight.sent;
      if (table.viewers.every(({ step }) => step > flight.step)) table.flight = null;
    },
  };
  return table;
}

const answers = (viewer) =>
  viewer.offers.filter((each) => each.seat && each.decision && !each.disabled && !each.aside);

/** Sends commands on a fixed beat, whether or not earlier ones are answered, and times each to the other player. */
export async function drive(tables, send, { rate, seconds }) {
  const flights = [];
  const began = performance.now();
  let next = 0;
  for (let count = 0; count < rate * seconds; count++) {
    await sleep(began + (count * 1000) / rate - performance.now());
    for (let tried = 0; tried < tables.length; tried++) {
      const table = tables[next++ % tables.length];
      const actor = table.flight
        ? undefined
        : [0, 1].find((index) => answers(table.viewers[index]).length > 0);
      if (actor === undefined) continue;
      const offer = pickOne(dice, answers(table.viewers[actor]));
      const command = fillAtRandom({ ...offer, fields: () => offer.fields }, dice);
      flights.push(
        (table.flight = { step: table.viewers[actor].step, other: 1 - actor, sent: performance.now() }),
      );
      send(table, actor, command, offer.decision);
      break;
    }
  }
  const deadline = performance.now() + PATIENCE_MS;
  while (tables.some(({ flight }) => flight) && performance.now() < deadline) await sleep(20);
  const times = flights.flatMap(({ took }) => took ?? []);
  return { p95Ms: Number(quantile(times, 0.95).toFixed(1)), lost: flights.length - times.length };
}

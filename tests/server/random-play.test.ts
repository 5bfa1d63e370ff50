import { describe, expect, it, onTestFinished, vi } from "vitest";
import { EVERY_GAME } from "../support/games";
import { openClub } from "./random-play/club";
import {
  expectAnswerable,
  expectBooksToAgree,
  expectSecretsKept,
  expectWaitsToAgree,
} from "./random-play/invariants";
import { playIn, reviewSheet, windUp } from "./random-play/moves";
import { openingsOf } from "./random-play/openings";
import { log } from "./random-play/server";
import { UPSETS } from "./random-play/upsets";

const SEEDS = Array.from({ length: Number(process.env.PLAY_SEEDS ?? 2) }, (_, index) => index + 1);
const MOVES = 150;
const TRIES_TO_WIND_UP = 60;

/** One random thing happens. `seen` collects the names of those that the server accepted. */
function move(club, seen) {
  const attempt = (name, what, result) => club.note(what, result) && seen.add(name);
  const open = club.openProcedures();
  const roll = club.dice.below(10);
  if (roll < 2) {
    const name = club.pick(Object.keys(UPSETS));
    const [whom, result] = UPSETS[name](club) ?? [];
    if (whom) attempt(name, `${name}, ${whom}`, result);
  } else if (roll < 3) {
    const [step, result] = reviewSheet(club);
    attempt(step, `${step} a sheet`, result);
  } else if (roll < 6 || open.length === 0) {
    const [kind, opening] = club.pick(Object.entries(openingsOf(club.game))) ?? [];
    const result = opening?.(club);
    if (result) club.note(`open a ${kind}`, result);
  } else playIn(club, club.pick(open).id);
}

function play(game, seed, seen) {
  const club = openClub(game, seed);
  // The scheduler logs its faults and goes on.
  const faults = vi.spyOn(log, "error");
  onTestFinished(() => faults.mockRestore());
  const check = () => {
    expect(faults.mock.calls, "faults").toEqual([]);
    expectBooksToAgree(club);
    expectWaitsToAgree(club);
  };
  try {
    for (let count = 0; count < MOVES; count++) {
      club.hall.wait(1000);
      move(club, seen);
      check();
      const procedure = club.pick(club.openProcedures());
      if (procedure) expectAnswerable(club, procedure.id);
      if (club.chance(3)) expectSecretsKept(club, club.pick(club.users));
    }
    for (const { kind } of club.rows(
      "select kind from procedures where outcome is not null and last_step > 1",
    ))
      seen.add(kind);
    // One that ends may start another, as a challenge does its battle.
    for (let next; (next = club.openProcedures()[0]); check())
      expect(windUp(club, next.id, TRIES_TO_WIND_UP), `the GM can bring a ${next.kind} to an end`).toBe(true);
  } catch (error) {
    error.message = `Seed ${seed}, after:\n  ${club.story.slice(-15).join("\n  ")}\n${error.message}`;
    throw error;
  }
}

describe.each(EVERY_GAME)("random play in $id", (game) => {
  it("ends each kind of procedure, with members leaving and sheets deleted meanwhile", () => {
    const seen = new Set();
    for (const seed of SEEDS) play(game, seed, seen);
    expect(
      [...Object.keys(openingsOf(game)), "approve", "leave", "deleteSheet"].filter((each) => !seen.has(each)),
      "never played",
    ).toEqual([]);
  });
});

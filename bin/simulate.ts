import { parseArgs } from "node:util";
import { seededDice } from "@/lib/rules/core/dice";
import { bareWorld } from "@/lib/rules/core/world";
import { randomLineUp } from "@/lib/rules/play/line-up";
import { playOut } from "@/lib/rules/play/playout";
import { findGame, GAMES } from "@/lib/rules/registry";

const USAGE = `Usage: npm run -s simulate -- <${GAMES.map(({ id }) => id).join("|")}> [--battles N] [--seed N] [--versus]
  --versus  the computer player against random play, with the same line-up on both sides`;

function fail(message: string): never {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

function readArguments(): { name: string; battles: number; seed: number; versus: boolean } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        battles: { type: "string", default: "100" },
        seed: { type: "string", default: "1" },
        versus: { type: "boolean", default: false },
      },
    });
    return {
      ...values,
      name: positionals[0] ?? "",
      battles: Number(values.battles),
      seed: Number(values.seed),
    };
  } catch (error) {
    return fail(error instanceof Error ? error.message : String(error));
  }
}

const { name, battles, seed, versus } = readArguments();
const game = findGame(name) ?? fail(name ? `There is no game called “${name}”.` : "Name a game.");
if (versus && !game.battle.rules.computer) fail(`${game.name} has no computer player.`);
if (!Number.isSafeInteger(battles) || battles < 1) fail("--battles takes a whole number above 0.");
if (!Number.isSafeInteger(seed)) fail("--seed takes a whole number.");

const dice = seededDice(seed);
const totals = { battles, finished: 0, decisions: 0 };
const contest = { decided: 0, computerWins: 0 };
const began = performance.now();
for (let index = 0; index < battles; index++) {
  const { setup, sheets, options } = randomLineUp(game, dice, { mirror: versus });
  const computer = versus ? `s${(index % 2) + 1}` : null;
  const world = bareWorld(dice, options, sheets);
  const played = playOut(game.battle, setup, world, (side) => (side === computer ? "computer" : "random"));
  const winner = played.state.result?.winner;
  totals.finished += Number(played.finished);
  totals.decisions += played.decisions;
  contest.decided += Number(Boolean(winner));
  contest.computerWins += Number(winner === computer);
}
const seconds = Number(((performance.now() - began) / 1000).toFixed(3));
console.log(JSON.stringify({ ...totals, seconds, ...(versus ? contest : {}) }));

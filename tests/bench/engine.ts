import { seededDice } from "@/lib/rules/core/dice";
import { bareWorld } from "@/lib/rules/core/world";
import { randomLineUp } from "@/lib/rules/play/line-up";
import { playOut } from "@/lib/rules/play/playout";
import { findGame } from "@/lib/rules/registry";
import { perSecond } from "./measure";

const game = findGame(process.argv[2]);
const dice = seededDice(1);
const lineUps = Array.from({ length: 200 }, () => randomLineUp(game, dice));
let next = 0;

function play() {
  const { setup, sheets, options } = lineUps[next++ % lineUps.length];
  return playOut(game.battle, setup, bareWorld(dice, options, sheets), () => "random").decisions;
}

perSecond(play, 3);
console.log(perSecond(play, 4));

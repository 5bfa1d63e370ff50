import { TeamGenerators } from "@pkmn/randoms";
import { Battle, Teams } from "@pkmn/sim";
import { pickOne, seededDice } from "@/lib/rules/core/dice";
import { perSecond } from "./measure";

const FORMAT = "gen5randombattle";
const dice = seededDice(1);
Teams.setGeneratorFactory(TeamGenerators);
const teams = Array.from({ length: 100 }, (_, index) =>
  Teams.pack(Teams.generate(FORMAT, { seed: [1, 2, 3, index] })),
);

function randomChoice({ active, side, forceSwitch }) {
  const bench = side.pokemon.flatMap((each, index) =>
    each.active || each.condition.endsWith("fnt") ? [] : `switch ${index + 1}`,
  );
  if (forceSwitch) return pickOne(dice, bench);
  const moves = active[0].moves.flatMap((move, index) => (move.disabled ? [] : `move ${index + 1}`));
  return pickOne(dice, active[0].trapped ? moves : [...moves, ...bench]);
}

function play() {
  const player = () => ({ team: pickOne(dice, teams) });
  const battle = new Battle({
    formatid: FORMAT,
    seed: [1, 2, 3, dice.below(60_000)],
    p1: player(),
    p2: player(),
  });
  let decisions = 0;
  while (!battle.ended && battle.turn < 200) {
    const side = battle.sides.find(
      (each) => each.activeRequest && !each.activeRequest.wait && !each.isChoiceDone(),
    );
    if (!battle.choose(side.id, randomChoice(side.activeRequest))) battle.choose(side.id, "default");
    decisions += 1;
  }
  return decisions;
}

perSecond(play, 25);
console.log(perSecond(play, 8));

import type { Choice, RawCommand } from "../../core/choice";
import { must, sameJson } from "../../core/json";
import { sum } from "../../core/words";
import { isNearDeath, severableOf, statOf } from "../body";
import { averageOf, diceOf, forecast, spreadOf } from "../damage";
import { isOnUser, type Move } from "../parts";
import { isHarmful } from "./aiming";
import { figureById, isFighting, surcharge, targetsOf } from "./scene";
import type { Figure, View } from "./types";

/** Worth is counted in health taken from enemies. */
interface Plan {
  worth: number;
  command: RawCommand;
}

const KILL = 14;
/** For leaving a foe Near Death, and for bringing a friend back from it. */
const FLOOR = 8.5;
const REVIVE = 5;
/** For each point of a modifier in each turn, and of damage that is yet to come. */
const MODIFIER = 1.2;
const DELAYED = 0.5;
const ENERGY = 0.3;
/** At this health or less, one ordinary blow may be enough. */
const LOW_HEALTH = 5;

/** A second action gives up the next turn, which is worth less to one who may not live to take it. */
function nextTurnWorth(self: Figure): number {
  if (isNearDeath(self)) return 2;
  return self.health <= LOW_HEALTH ? 5 : 7;
}

function worthOn(move: Move, self: Figure, target: Figure): number {
  const hit = forecast(move.parts, self, target);
  const final = isNearDeath(target) || target.frail;
  // The nearer it is to falling, the more each point counts.
  const focus = 1 + 4 / (target.health + 4);
  let harm = hit ? Math.min(hit.average, target.health) * focus + hit.floors * (final ? KILL : FLOOR) : 0;
  let help = Math.min(
    averageOf(spreadOf(diceOf(move.parts, "heal"))),
    statOf(target, "health") - target.health,
  );
  help = isNearDeath(target) && help > 0 ? REVIVE : help * 0.7;
  for (const part of move.parts.filter((each) => !isOnUser(each))) {
    if (part.kind !== "burn" && part.kind !== "modifier") continue;
    const running = target.conditions.some((each) => sameJson(each.part, part));
    const turns = Math.min(part.turns || 3, 3);
    if (part.kind === "burn")
      harm +=
        Math.min(averageOf(spreadOf([part.dice])) * turns, target.health + 2) * focus * DELAYED +
        (target.health <= LOW_HEALTH && !running ? 3 : 0);
    else if (isHarmful({ ...move, parts: [part] }))
      harm += running ? 0 : Math.abs(part.amount) * turns * MODIFIER;
    else help += running ? 0 : Math.abs(part.amount) * turns * MODIFIER;
  }
  return target.side === self.side ? help - harm : harm - help;
}

function movePlans({ board }: View, self: Figure, move: Move, command: RawCommand): Plan[] {
  const severs = move.parts.some(({ kind }) => kind === "sever");
  const picks = move.target === "one" ? board.fighters.filter(isFighting).map(({ id }) => id) : [undefined];
  return picks.map((target) => {
    const targets = targetsOf(board.fighters, self, move, target);
    const aim = severs && targets.flatMap(severableOf)[0]?.name;
    return {
      worth: sum(targets.map((each) => worthOn(move, self, each))) - move.cost * ENERGY,
      command: { ...command, ...(target ? { target } : {}), ...(aim ? { aim } : {}) },
    };
  });
}

function plansFor(view: View, self: Figure, { command }: Choice): Plan[] {
  switch (command.type) {
    case "technique":
    case "one-time": {
      const move = (command.type === "technique" ? self.modes[Number(command.mode)] : self.readied)?.move;
      return move && !command.fatal ? movePlans(view, self, move, command) : [];
    }
    case "item":
      return self.inventory.flatMap(({ use }, item) =>
        use ? movePlans(view, self, use.move, { ...command, item: String(item) }) : [],
      );
    case "block": {
      const energy = self.energy - surcharge(must(view.board.turn), view.options);
      return [
        {
          worth: Math.min(energy, 8) * (isNearDeath(self) ? 0.5 : self.health <= LOW_HEALTH ? 0.3 : 0),
          command: { ...command, energy },
        },
      ];
    }
    case "rest":
      return [{ worth: isNearDeath(self) ? 0 : 1, command }];
    case "finish":
      return [{ worth: nextTurnWorth(self), command }];
    default:
      return [];
  }
}

export const JUDGEMENT =
  "The GM lets a character grab whatever it asks for, gives no bonus for a position, and says no to items and one-time Techniques that have no translation.";

/** Takes whichever action is worth most now. It never flees, and never overexerts itself. */
export function suggest(view: View, choices: Choice[]): RawCommand {
  const turn = must(view.board.turn);
  if (turn.ask)
    return choices.find(({ command }) => command.type === "allow")?.command ?? { type: "deny", words: "" };
  const self = figureById(view.board.fighters, turn.who);
  const plans = choices.flatMap((choice) => plansFor(view, self, choice));
  return plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best)).command;
}

import type { Choice, RawCommand } from "../../core/choice";
import { must } from "../../core/json";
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

const KILL = 12;
/** A second action gives up a turn and its energy, so it has to do more than an ordinary one. */
const TURN = 7;

function worthOn(move: Move, self: Figure, target: Figure): number {
  const hit = forecast(move.parts, self, target);
  const final = isNearDeath(target) || target.frail;
  let harm = hit ? Math.min(hit.average, target.health) + hit.floors * (final ? KILL : 3) : 0;
  let help = Math.min(
    averageOf(spreadOf(diceOf(move.parts, "heal"))),
    statOf(target, "health") - target.health,
  );
  help = isNearDeath(target) && help > 0 ? KILL / 3 : help * 0.7;
  for (const part of move.parts.filter((each) => !isOnUser(each))) {
    if (part.kind === "burn") harm += averageOf(spreadOf([part.dice])) * Math.min(part.turns || 3, 3);
    if (part.kind !== "modifier") continue;
    if (isHarmful({ ...move, parts: [part] })) harm += 1;
    else help += 1;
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
      worth: sum(targets.map((each) => worthOn(move, self, each))),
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
      return [{ worth: isNearDeath(self) ? energy / 2 : 0, command: { ...command, energy } }];
    }
    case "rest":
      return [{ worth: 0.5, command }];
    case "finish":
      return [{ worth: TURN, command }];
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

import { endBattle, fighterById, overrideEvent } from "../../core/battle/helpers";
import { must } from "../../core/json";
import { seal } from "../../core/procedure";
import { figure } from "../vocabulary";
import { isLive } from "./clock";
import { applyObjection } from "./confirming";
import { said } from "./events";
import { attributeOf, hpOf } from "./fighter";
import { actionKey, burnKey, playIfAllIn, sealAction } from "./flow";
import { checkFall, floorOf } from "./harm";
import type { BattleStep, Command, State } from "./types";

export function applyCommand(state: State, command: Command, step: BattleStep): void {
  const { board } = state;
  switch (command.type) {
    case "attack":
    case "counter":
    case "protect":
    case "use":
      return sealAction(state, fighterById(state, command.who), command, step);
    case "burnOut":
      return seal(state, burnKey(command.who), fighterById(state, command.who).seat, command.ability);
    case "coolDown":
      delete state.sealed[burnKey(command.who)];
      return;
    case "announce":
    case "spare":
      return announce(state, command, step);
    case "wish": {
      const [absorber, victim] = [command.who, command.victim].map((id) => fighterById(state, id).name);
      board.wishes[`${command.who}:${command.victim}`] = command.absorb;
      return step.emit(
        said(
          `${absorber} ${command.absorb ? "reaches for" : "leaves"} ${victim}'s Sphere.`,
          "spheres.absorb",
        ),
      );
    }
    case "live": {
      board.live = command.agree
        ? [...board.live, command.seat]
        : board.live.filter((id) => id !== command.seat);
      const offer = `${seatName(state, command.seat)} ${command.agree ? "agrees" : "no longer offers"} to play live.`;
      return step.emit(
        said(isLive(state) ? `${offer} Each choice now has 30 minutes.` : offer, "spheres.forfeit"),
      );
    }
    case "object":
    case "dropObjection":
      return applyObjection(state, command, step);
    case "byMail":
      board.live = [];
      return step.emit(
        said("The referee returns the battle to mail: each choice has 4 days.", "spheres.forfeit"),
      );
    case "pause":
      board.paused = command.paused;
      return step.emit(
        said(`The referee ${command.paused ? "pauses" : "restarts"} the clock.`, "spheres.forfeit"),
      );
    case "lull":
      board.lull = 0;
      if (command.draw)
        return endBattle(state, { winner: null, text: "The referee calls a draw" }, step, "spheres.damage");
      return step.emit(said("The referee lets the battle go on.", "spheres.damage"));
    case "allowKilling":
      board.killing = command.allowed;
      return step.emit(
        said(`The referee ${command.allowed ? "allows" : "forbids"} announcing a kill.`, "spheres.kill"),
      );
    case "set":
      return override(state, command, step);
    case "restore": {
      const fighter = fighterById(state, command.who);
      for (const power of fighter.powers) power.offUntil = 0;
      return step.emit(overrideEvent(`all of ${fighter.name}'s abilities work again`, command.reason));
    }
  }
}

function seatName(state: State, id: string): string {
  return must(state.seats.find((seat) => seat.id === id)).name;
}

/** spheres.kill: it comes before actions are sealed, so whoever had sealed one is asked again. */
function announce(
  state: State,
  command: Extract<Command, { type: "announce" | "spare" }>,
  step: BattleStep,
): void {
  const { seat } = command;
  const target = fighterById(state, command.target);
  const name = seatName(state, seat);
  state.board.announced.push(`${seat}:${target.id}`);
  if (command.type === "spare") {
    target.huntedBy = target.huntedBy.filter((id) => id !== seat);
    step.emit(said(`${name} no longer means to kill ${target.name}.`, "spheres.kill"));
    checkFall(target, step.emit);
    return playIfAllIn(state, step);
  }
  target.huntedBy.push(seat);
  const text = `${name} means to kill ${target.name}, who now fights on until ${figure(floorOf(target))} HP.`;
  step.emit(said(text, "spheres.kill", { id: target.id, text: "Marked to die", tone: "harm" }));
  for (const fighter of state.combatants.filter(
    (each) => each.seat !== seat && state.sealed[actionKey(each.id)],
  )) {
    delete state.sealed[actionKey(fighter.id)];
    delete state.sealed[burnKey(fighter.id)];
    fighter.asked += 1;
    step.emit(said(`${fighter.name} chooses again, knowing that.`, "spheres.kill"));
  }
}

function override(
  state: State,
  { what, who, value, reason }: Extract<Command, { type: "set" }>,
  step: BattleStep,
): void {
  const fighter = fighterById(state, who);
  if (what === "hp") fighter.damage = attributeOf(fighter, "hp") - value;
  else for (const body of fighter.bodies) body[what] = value;
  const label = { hp: "HP", stage: "stage", guts: "Guts" }[what];
  step.emit(overrideEvent(`${fighter.name}'s ${label} is set to ${figure(value)}`, reason));
  if (what === "hp" && fighter.fate !== "fighting" && hpOf(fighter) > floorOf(fighter)) {
    fighter.fate = "fighting";
    fighter.asked += 1;
  }
  checkFall(fighter, step.emit);
  playIfAllIn(state, step);
}

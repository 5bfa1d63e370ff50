import { overrideChoice, tokenOption } from "../../core/battle/helpers";
import { pick, type Choice, type Field } from "../../core/choice";
import { gather } from "../../core/json";
import { refuse } from "../../core/refusal";
import { TOP_LEVEL } from "../catalogue";
import { points } from "../vocabulary";
import { actionChoices } from "./action-choices";
import { objectionChoices } from "./confirming";
import { attributeOf, foesOf, hostOf, hpOf, isUp, stageOf } from "./fighter";
import { LULL_ROUNDS } from "./flow";
import { floorOf } from "./harm";
import type { Fighter, View } from "./types";

export function battleChoices(view: View): Choice[] {
  if (view.phase === "over")
    return [...wishChoices(view), ...objectionChoices(view), ...(view.viewer.gm ? pauseChoices(view) : [])];
  const mine = view.board.fighters.filter(
    (fighter) => isUp(fighter) && view.viewer.seats.includes(fighter.seat),
  );
  const leaders = mine.filter((fighter) => mine.find(({ seat }) => seat === fighter.seat) === fighter);
  return [
    ...(view.phase === "fight" ? gather(mine, (fighter) => actionChoices(view, fighter)) : []),
    ...gather(leaders, (fighter) => seatChoices(view, fighter, leaders.length > 1)),
    ...(view.viewer.gm ? refereeChoices(view) : []),
  ];
}

/** What a seat does as a whole. `one` is any of its fighters. */
function seatChoices({ board, seats }: View, one: Fighter, several: boolean): Choice[] {
  const { seat } = one;
  const common = { seat, decision: null, group: several ? `${one.name}'s side` : "Your side", aside: true };
  const foes = foesOf(board.fighters, one);
  const hunted = foes.filter(({ huntedBy }) => huntedBy.includes(seat));
  const fresh = foes.filter((foe) => !hunted.includes(foe) && !board.announced.includes(`${seat}:${foe.id}`));
  const problem = !board.killing
    ? "Only in an official battle, unless the referee allows it."
    : fresh.length === 0 && "There is nobody else to name this round.";
  const choices: Choice[] = [
    {
      seat,
      decision: null,
      group: common.group,
      command: { type: "announce", seat },
      label: "Announce a kill",
      detail: "Everyone is told",
      aside: Boolean(problem),
      rare: true,
      disabled: problem ? refuse("spheres.kill", problem) : undefined,
      fields: () => [pick("target", "Whom", fresh.map(tokenOption))],
    },
  ];
  if (hunted.length > 0) {
    const fields = (): Field[] => [pick("target", "Whom", hunted.map(tokenOption))];
    choices.push({ ...common, command: { type: "spare", seat }, label: "Withdraw a kill", fields });
  }
  if (board.clock && !board.clock.live && seats.some(({ id, holder }) => id === seat && holder !== null)) {
    const agree = !board.clock.agreed.includes(seat);
    const label = agree ? "Agree to play live" : "Stay by mail";
    choices.push({
      ...common,
      command: { type: "live", seat, agree },
      label,
      detail: "Live, each choice has 30 minutes",
    });
  }
  return choices;
}

/** spheres.kill: conceding is no way out of an announced kill, unless it costs the life anyway. */
export function barEscape({ board, practice }: View, choice: Choice): Choice {
  if (choice.command.type !== "concede" || practice) return choice;
  const marked = board.fighters.find(
    (each) =>
      each.seat === choice.seat &&
      isUp(each) &&
      each.huntedBy.length > 0 &&
      !(board.toTheDeath && each.nature === "pool"),
  );
  if (!marked) return choice;
  const why = `${marked.name} is marked to die, and can't concede until the kill is withdrawn.`;
  return { ...choice, disabled: refuse("spheres.kill", why) };
}

function wishChoices({ board, viewer, waitingOn }: View): Choice[] {
  const fighter = (id: string): Fighter =>
    board.fighters.find((each) => each.id === id) ?? hostOf(board.fighters, id);
  return gather(board.absorptions, ({ victim, candidates }) =>
    gather(candidates, ({ id, gain, wish }): Choice[] => {
      const { seat, name, nature } = fighter(id);
      if (!viewer.seats.includes(seat)) return [];
      const decision = waitingOn.find((each) => each.id.endsWith(`:${id}:${victim}`))?.id ?? null;
      const common = { seat, decision, group: `${name} and ${fighter(victim).name}'s Sphere` };
      const command = { type: "wish", who: id, victim };
      const detail = `${name} gains ${points(gain)}${nature === "player" ? " and a Sphere Mark" : ""}`;
      return [
        ...(wish === true
          ? []
          : [{ ...common, command: { ...command, absorb: true }, label: "Absorb the Sphere", detail }]),
        ...(wish === false
          ? []
          : [{ ...common, command: { ...command, absorb: false }, label: "Leave the Sphere" }]),
      ];
    }),
  );
}

function refereeChoices(view: View): Choice[] {
  const { board } = view;
  const common = { seat: null, decision: null, group: "Referee", aside: true };
  const choices: Choice[] = [];
  if (view.phase === "fight" && board.lull >= LULL_ROUNDS) {
    const lull = { seat: null, decision: view.waitingOn[0]?.id ?? null, group: "Referee" };
    const detail = `Nobody has lost ground for ${board.lull} rounds`;
    choices.push(
      { ...lull, command: { type: "lull", draw: true }, label: "Call a draw", detail },
      { ...lull, command: { type: "lull", draw: false }, label: "Play on" },
    );
  }
  if (!board.official) {
    const allowed = !board.killing;
    choices.push({
      ...common,
      command: { type: "allowKilling", allowed },
      label: allowed ? "Allow killing" : "Forbid killing",
    });
  }
  if (board.clock) {
    const paused = !board.clock.paused;
    choices.push({
      ...common,
      command: { type: "pause", paused },
      label: paused ? "Pause the clock" : "Restart the clock",
    });
    if (board.clock.live) choices.push({ ...common, command: { type: "byMail" }, label: "Go back to mail" });
  }
  return view.phase === "fight" ? [...choices, ...overrides(view)] : choices;
}

/** spheres.chores: a referee who needs longer to look at a result. */
function pauseChoices({ board, waitingOn }: View): Choice[] {
  const clock = waitingOn.find((each) => each.clock)?.clock;
  if (!clock || !board.clock) return [];
  const label = clock.paused ? "Restart the clock" : "Pause the clock";
  return [
    {
      seat: null,
      decision: null,
      group: "Referee",
      aside: true,
      command: { type: "pause", paused: !clock.paused },
      label,
    },
  ];
}

function overrides({ board }: View): Choice[] {
  const present = board.fighters.filter((fighter) => !fighter.gone && fighter.fusedInto === null);
  const set = (what: string, label: string, range: (fighter: Fighter) => [number, number, number]): Choice =>
    overrideChoice({ type: "set", what }, `Set ${label}`, () => {
      const options = present.map((fighter) => {
        const [min, initial, max] = range(fighter);
        const value: Field = { kind: "number", name: "value", label: `New ${label}`, min, max, initial };
        return { ...tokenOption(fighter), next: [value] };
      });
      return [pick("who", "Who", options)];
    });
  return [
    set("hp", "HP", (fighter) => [
      floorOf(fighter),
      Math.max(floorOf(fighter), hpOf(fighter)),
      attributeOf(fighter, "hp"),
    ]),
    set("stage", "stage", (fighter) => [0, stageOf(fighter), TOP_LEVEL]),
    set("guts", "Guts", (fighter) => [1, fighter.bodies[0]?.guts ?? 1, 100]),
    overrideChoice({ type: "restore" }, "Lift Disables", () => [
      pick("who", "Who", present.map(tokenOption)),
    ]),
  ];
}

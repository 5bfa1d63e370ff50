import { pick, type Choice, type Field, type PickOption } from "../../core/choice";
import { must } from "../../core/json";
import { refuse, type Refusal } from "../../core/refusal";
import { percent } from "../../core/words";
import { isNearDeath } from "../body";
import { MAX_ITEMS, modeName } from "../character";
import { endangered } from "../damage";
import { LIMITS, type Item, type Move } from "../parts";
import { effectText, moveText } from "../wording";
import { moveTargetFields, targetOption } from "./aiming";
import { isFighting, speedToBeat, surcharge, techniqueIsFatal } from "./scene";
import { MAX_POSITION, SOMETHING_ELSE, type Figure, type Turn, type View } from "./types";

type TurnChoice = Omit<Choice, "seat" | "decision">;

const words = (label: string, maxLength: number, optional = false): Field => ({
  kind: "text",
  name: "words",
  label,
  maxLength,
  optional,
});

function unaffordable(self: Figure, cost: number, extra: number): Refusal | undefined {
  if (cost + extra <= self.energy) return;
  const price = extra > 0 ? `${cost} energy, and ${extra} more as a second action` : `${cost} energy`;
  return refuse(
    extra > 0 ? "portal.second-action" : "portal.energy",
    `It costs ${price}. ${self.name} has ${self.energy}.`,
  );
}

/** What a move may do to others is said beside each target. */
function recoilWarning(self: Figure, { parts, target }: Move): string | undefined {
  if (endangered(parts, self, target === "self" ? [self] : []).length > 0)
    return `${self.name} is Near Death, and the damage that this does to its user may kill.`;
}

function techniqueChoices({ board, options }: View, self: Figure, turn: Turn): TurnChoice[] {
  const group = turn.first ? "Second action: Techniques" : "Techniques";
  const fatal = techniqueIsFatal(turn, self);
  const choice = (command: Choice["command"], label: string, move: Move, bar?: Refusal): TurnChoice => ({
    // portal.overexertion: the command itself says that its sender knows.
    command: fatal ? { ...command, fatal } : command,
    label,
    group,
    detail: `${fatal ? "Fatal. " : ""}${moveText(move)}`,
    disabled: bar ?? unaffordable(self, move.cost, surcharge(turn, options)),
    warning: fatal
      ? `A second Technique while Near Death takes effect, and then kills ${self.name}.`
      : recoilWarning(self, move),
    fields: () => moveTargetFields(board.fighters, self, move),
  });
  const list = self.modes.map((mode, index): TurnChoice => {
    const [command, label] = [{ type: "technique", mode: index }, modeName(mode)];
    if (mode.move) return choice(command, label, mode.move);
    return {
      command,
      label,
      group,
      disabled: refuse("portal.translation", "The GM hasn't translated this yet."),
    };
  });
  if (!self.readied) return list;
  const { name, item, move, fresh } = self.readied;
  const lost = !self.inventory.some((each) => each.name === item);
  const why = fresh ? "It is ready next turn." : lost && `It needs ${item}, which is gone.`;
  return [
    ...list,
    choice({ type: "one-time" }, `${name} (one-time)`, move, why ? refuse("portal.item", why) : undefined),
  ];
}

function itemChoices({ board }: View, self: Figure, group: string): TurnChoice[] {
  const disabled =
    self.inventory.length === 0 ? refuse("portal.item", `${self.name} carries nothing.`) : undefined;
  const items = (describe: (item: Item) => Pick<PickOption, "detail" | "next">): Field[] => [
    pick(
      "item",
      "Item",
      self.inventory.map((item, index) => ({ value: String(index), label: item.name, ...describe(item) })),
    ),
  ];
  const anyone = (): Field =>
    pick(
      "target",
      "On",
      board.fighters.filter(isFighting).map((each) => targetOption(self, each)),
    );
  const use = ({ use }: Item): Pick<PickOption, "detail" | "next"> =>
    use
      ? {
          detail: [recoilWarning(self, use.move), effectText(use.move)].filter(Boolean).join(" "),
          next: moveTargetFields(board.fighters, self, use.move),
        }
      : { detail: "The GM says what happens", next: [anyone(), words("How you use it", LIMITS.text, true)] };
  const prepare = ({ oneTime }: Item): Pick<PickOption, "detail" | "next"> =>
    oneTime
      ? { detail: `${oneTime.name}: ${moveText(oneTime.move)}` }
      : { detail: "The GM translates it", next: [words("What the Technique is", LIMITS.name * 2)] };
  return [
    { command: { type: "item" }, label: "Use an item", group, disabled, fields: () => items(use) },
    {
      command: { type: "prepare" },
      label: "Ready an item",
      detail: "A one-time Technique for your next turn",
      group,
      disabled,
      fields: () => items(prepare),
    },
  ];
}

function tacticChoices(view: View, self: Figure, turn: Turn): TurnChoice[] {
  const { board, options } = view;
  const group = turn.first ? "Second action: tactics" : "Tactics";
  const extra = surcharge(turn, options);
  const spare = self.energy - extra;
  const speed = speedToBeat(board.fighters, self);
  const full = self.inventory.length >= MAX_ITEMS;
  const things = (): PickOption[] => [
    ...board.things.map(({ name, description }, index) => ({
      value: String(index),
      label: name,
      detail: description,
    })),
    {
      value: SOMETHING_ELSE,
      label: "Something else",
      detail: "Ask the GM",
      next: [words("What", LIMITS.name)],
    },
  ];
  const tactics: TurnChoice[] = [
    {
      command: { type: "block" },
      label: "Block",
      group,
      detail: "Each energy stops 1 damage",
      disabled: spare < 1 ? refuse("portal.block", `${self.name} has no energy to Block with.`) : undefined,
      fields: () => [{ kind: "number", name: "energy", label: "Energy", min: 1, max: spare, initial: spare }],
    },
    {
      command: { type: "rest" },
      label: "Rest",
      group,
      detail: `${isNearDeath(self) ? "No extra energy while Near Death" : `+${options.restEnergy} energy`}. Ends your turn`,
      disabled: turn.first ? refuse("portal.rest", "Rest can't be a second action.") : undefined,
    },
    ...itemChoices(view, self, group),
    {
      command: { type: "grab" },
      label: "Grab",
      group,
      disabled: full ? refuse("portal.grab", `An Inventory holds ${MAX_ITEMS} things.`) : undefined,
      fields: () => [pick("thing", "Thing", things())],
    },
    {
      command: { type: "reposition" },
      label: "Reposition",
      group,
      fields: () => [words("Where to", MAX_POSITION)],
    },
    {
      command: { type: "disengage" },
      label: "Disengage",
      group,
      detail:
        speed === null
          ? "They let you go"
          : `${percent(Math.max(0, 20 - speed) / 20)}: 1d20 must beat ${speed}`,
      warning: `If it works, ${self.name} leaves the battle.`,
    },
  ];
  const broke = unaffordable(self, 0, extra);
  return broke ? tactics.map((each) => ({ ...each, disabled: broke })) : tactics;
}

export function turnChoices(view: View, self: Figure, turn: Turn): Choice[] {
  const finish = {
    command: { type: "finish" },
    label: "End turn",
    group: "Your turn",
    detail: `A second action costs ${surcharge(turn, view.options)} more energy, and your next turn`,
  };
  const decision = must(view.waitingOn[0]).id;
  return [
    ...(turn.first ? [finish] : []),
    ...techniqueChoices(view, self, turn),
    ...tacticChoices(view, self, turn),
  ].map((choice) => Object.assign(choice, { seat: self.seat, decision }));
}

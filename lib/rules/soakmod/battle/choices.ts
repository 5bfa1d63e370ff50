import { tokenOption } from "../../core/battle/helpers";
import { pick, type Choice, type PickOption } from "../../core/choice";
import { refuse } from "../../core/refusal";
import { listOf } from "../../core/words";
import { formBarred, formLine, statLine, type Form } from "../form";
import { defensePool, poolText } from "../pools";
import { STYLES } from "../vocabulary";
import { attackChoice, targetOption, type TurnChoice } from "./attack-choices";
import { clashChoices } from "./clash-choices";
import { afterHolding, barredAll, cantApproach, cantMove, inClash, nobodyClose, type Bar } from "./limits";
import { overrideChoices } from "./overrides";
import { figureById, isOut, othersOf, landingDecision } from "./scene";
import { NOBODY, type Fall, type Figure, type View } from "./types";

function moveChoices({ board }: View, self: Figure): TurnChoice[] {
  const group = "Move";
  const stuck = cantMove(board, self);
  const targets = othersOf(board, self);
  const approach = (target: Figure): Bar => cantApproach(self, target, "soakmod.range");
  const option = (target: Figure): PickOption => ({
    disabled: approach(target),
    detail: self.inAir && !target.inAir ? "This lands you" : undefined,
    ...targetOption(self, target),
  });
  const wingless = self.form.flyer ? undefined : refuse("soakmod.fly", `${self.form.name} isn't a Flyer.`);
  return [
    {
      command: { type: "close" },
      label: "Shift closer",
      group,
      detail: "Join another's Close group",
      disabled: stuck ?? barredAll(targets, approach),
      fields: () => [pick("target", "Toward", targets.map(option))],
    },
    {
      command: { type: "away" },
      label: "Shift away",
      group,
      detail: "End up Far from everyone",
      disabled: stuck ?? nobodyClose(board, self, "soakmod.range"),
    },
    {
      command: { type: self.inAir ? "land" : "fly" },
      label: self.inAir ? "Land" : "Take off",
      group,
      detail: self.inAir ? "Come down alone" : "Out of Melee reach, with Ranged attacks halved",
      disabled: wingless ?? stuck ?? afterHolding(board),
    },
  ];
}

function digivolveChoice({ board, options }: View, self: Figure): TurnChoice {
  const others = self.forms.filter((_, index) => index !== self.current);
  const bar = (form: Form): Bar => formBarred(form, self.wounds, options);
  const option = (form: Form): PickOption => ({
    value: String(self.forms.indexOf(form)),
    label: form.name,
    detail: `${formLine(form)} · ${statLine(form)}${self.inAir && !form.flyer ? " · You will fall" : ""}`,
    disabled: bar(form),
  });
  const none =
    others.length === 0 ? refuse("soakmod.digivolve", `${self.name} has no other form.`) : undefined;
  return {
    command: { type: "digivolve" },
    label: "Change form",
    group: "Other",
    detail: "Wounds stay",
    disabled:
      none ?? inClash(board, self, "soakmod.digivolve") ?? afterHolding(board) ?? barredAll(others, bar),
    fields: () => [pick("form", "Form", others.map(option))],
  };
}

function waitChoices({ board }: View, self: Figure): TurnChoice[] {
  const group = "Other";
  const pass = { command: { type: "pass" }, label: "Do nothing", group };
  return [
    {
      command: { type: "stand-firm" },
      label: "Stand Firm",
      group,
      detail: `Defense ${poolText(defensePool(self.form.defense, "firm", [], false))}`,
      disabled: inClash(board, self, "soakmod.stand-firm") ?? afterHolding(board),
    },
    {
      command: { type: "hold-back" },
      label: "Hold Back",
      group,
      detail: "Attack or Shift at the end of the round",
      disabled: inClash(board, self, "soakmod.hold-back") ?? afterHolding(board),
    },
    ...(board.turn?.held ? [pass] : []),
  ];
}

function turnChoices(view: View): Choice[] {
  const [decision] = view.waitingOn;
  if (view.phase !== "fight" || !view.board.turn || !decision) return [];
  const self = figureById(view.board.fighters, view.board.turn.who);
  if (!view.viewer.seats.includes(self.seat)) return [];
  const attacks = STYLES.map((style) => attackChoice(view, self, style));
  const clash = clashChoices(view, self);
  const moves = moveChoices(view, self);
  return [
    ...(inClash(view.board, self) ? [...clash, ...attacks, ...moves] : [...attacks, ...moves, ...clash]),
    ...waitChoices(view, self),
    digivolveChoice(view, self),
  ].map((choice) => Object.assign(choice, { seat: self.seat, decision: decision.id }));
}

/** soakmod.fall-on: open to the GM for the whole fall, and waited for only if that would be no time at all. */
function underneathChoice({ board, waitingOn }: View, fall: Fall): Choice {
  const names = listOf(fall.who.map((id) => figureById(board.fighters, id).name));
  const below = board.fighters.filter((each) => !each.inAir && !isOut(each));
  return {
    command: { type: "underneath", who: fall.at },
    seat: null,
    decision: waitingOn.find(({ id }) => id === landingDecision(fall))?.id ?? null,
    group: "Falling",
    label: `Say who is underneath ${names}`,
    detail: `For now: ${board.fighters.find(({ id }) => id === fall.onto)?.name ?? "nobody"}`,
    fields: () => [
      pick("target", "Underneath", [...below.map(tokenOption), { value: NOBODY, label: "Nobody" }]),
    ],
  };
}

export function choices(view: View): Choice[] {
  const own = turnChoices(view);
  if (!view.viewer.gm || view.phase === "over") return own;
  return [...view.board.falls.map((fall) => underneathChoice(view, fall)), ...own, ...overrideChoices(view)];
}

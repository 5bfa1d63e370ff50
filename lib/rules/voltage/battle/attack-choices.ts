import { tokenOption } from "../../core/battle/helpers";
import { pick, type Choice } from "../../core/choice";
import { must } from "../../core/json";
import { refuse, type Refusal } from "../../core/refusal";
import { isHealing, moveLine, TYPE_COLORS, type Style } from "../vocabulary";
import { previewAt, targetField, wards, whyNotAt, whyNoTarget, type Attack, type Moment } from "./aim";
import { openFields } from "./layout";
import { previewHealing } from "./preview";
import { ACTIVE_LIMIT } from "./turns";
import { ACTION_STYLES, type Action, type Seen, type SeenMove } from "./types";

/** A choice, less the seat and decision that all of a turn's choices share. */
export type Option = Pick<
  Choice,
  "command" | "label" | "group" | "tint" | "detail" | "direct" | "disabled" | "fields"
>;

const ACTION_TEXT: Record<Action, string> = {
  Taunt: "Its next attack must be aimed at you.",
  Defend: "Take the Moves aimed at another.",
  Watch: "Learn its types and one more secret.",
  Push: "Take it with you to another Arena.",
  Throw: "Send it to another Arena.",
  Trip: "It can't Shift on its next turn.",
  Distract: "It can't repeat its last Move.",
  Guard: "Stop foes who cross between two Fields.",
};

/** voltage.active-moves. A readied Move keeps a place for itself. */
export function whyNotActive(user: Seen, move: SeenMove, readied: number | null): Refusal | undefined {
  const taken = user.moves.filter((each) => each.active || each.index === readied);
  if (taken.length < ACTIVE_LIMIT || move.active || move.index === readied) return undefined;
  return refuse(
    "voltage.active-moves",
    `${user.name} already has ${ACTIVE_LIMIT} Active Moves in this battle.`,
  );
}

function whyTrapped({ user, field }: Moment, style: Style | null, name: string): Refusal | undefined {
  const shifts = style === "Mobile" || style === "Powerful" || style === "Offensive";
  if (!user.trapped || !shifts || field.arenas.length === 1) return undefined;
  return refuse("voltage.trapping", `${user.name} is Trapped, and ${name} causes a Shift.`);
}

export function moveOption(moment: Moment, move: SeenMove): Option {
  const { user } = moment;
  const attack = { style: move.style, move };
  const healing = isHealing(move.style);
  const disabled =
    (user.locked === move.name
      ? refuse("voltage.locking", `${move.name} is Locked for this turn.`)
      : undefined) ??
    whyNotActive(user, move, user.readied) ??
    whyTrapped(moment, move.style, move.name) ??
    (healing ? undefined : whyNoTarget(moment, attack));
  const likely = disabled ? "" : healing ? previewHealing(user, move) : onlyPreview(moment, attack);
  return {
    command: { type: "move", move: move.index },
    label: move.name,
    group: "Moves",
    tint: TYPE_COLORS[move.type],
    detail: likely ? `${likely} ${moveLine(move)}` : moveLine(move),
    disabled,
    fields: healing ? undefined : () => [targetField(moment, attack)],
  };
}

/** With one foe in reach, the button itself can say what would happen. */
function onlyPreview(moment: Moment, attack: Attack): string {
  const [foe, another] = moment.foes.filter((target) => !whyNotAt(moment, attack, target));
  return foe && !another ? previewAt(moment, attack, foe) : "";
}

export function actionOption(moment: Moment, action: Action): Option {
  const { view, user } = moment;
  const option: Option = {
    command: { type: "action", action },
    label: action,
    group: "Other actions",
    detail: ACTION_TEXT[action],
  };
  if (action === "Guard") {
    const fields = openFields(view.board, must(user.arena));
    if (fields.length === 0) option.disabled = refuse("voltage.guard", "No way leads out of this Field.");
    option.fields = () => [
      pick(
        "field",
        "Guard the way to",
        fields.map(({ id, name }) => ({ value: id, label: name })),
      ),
    ];
  } else if (action === "Defend") {
    const others = wards(moment);
    if (others.length === 0)
      option.disabled = refuse("voltage.covering", "This Field holds nobody to defend.");
    option.fields = () => [pick("cover", "Defend", others.map(tokenOption))];
  } else {
    const attack = {
      style: ACTION_STYLES[action],
      move: null,
      foesOnly: action === "Taunt" || action === "Watch",
    };
    option.disabled = whyTrapped(moment, attack.style, action) ?? whyNoTarget(moment, attack);
    option.fields = () => [targetField(moment, attack)];
  }
  return option;
}

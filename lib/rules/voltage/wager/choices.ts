import { pick, type Choice, type Field } from "../../core/choice";
import { refuse } from "../../core/refusal";
import { HARM_VERBS } from "./bonuses";
import { catchFields } from "./capture";
import { MAX_ANTE, PLAYER, type WagerView } from "./types";

export function wagerChoices(view: WagerView): Choice[] {
  return [
    ...(view.viewer.seats.includes(PLAYER) ? playerChoices(view) : []),
    ...(view.viewer.gm ? gmChoices(view) : []),
  ];
}

function stakeField(label: string, max: number, why: string, initial = 0): Field {
  const outOfRange = refuse("voltage.stockpile", `Stake a whole number from 0 to ${max}: ${why}.`);
  return { kind: "number", name: "stake", label, min: 0, max, initial: Math.min(initial, max), outOfRange };
}

function harmField({ intact }: WagerView, label: string): Field {
  const options = intact.map(({ id, name, kind, rank }) => ({
    value: id,
    label: `${HARM_VERBS[kind]} ${name}`,
    detail: rank === null ? kind : `Rank ${rank} to ${rank - 1}`,
  }));
  return pick("what", label, options);
}

function playerChoices(view: WagerView): Choice[] {
  const { trainer, voltage, ante, staked, decision } = view;
  const own = { seat: PLAYER, group: trainer };
  if (view.stage === "payment") {
    const pay = { ...own, decision, command: { type: "pay" }, label: "Pay 1 Voltage" };
    const fields = (): Field[] => [harmField(view, "Give up")];
    const sacrifice = {
      ...own,
      decision,
      command: { type: "sacrifice" },
      label: "Sacrifice instead",
      fields,
    };
    return view.intact.length > 0 ? [pay, sacrifice] : [pay];
  }
  if (view.stage !== "stakes") return [];
  const why = `${trainer} has ${voltage} Voltage${ante ? `, and the Ante is ${ante}` : ""}`;
  return [
    {
      ...own,
      command: { type: "stake" },
      decision: staked ? null : decision,
      label: staked ? "Change your stake" : "Stake again",
      disabled: ante > voltage ? refuse("voltage.ante", `${why}: that is too much.`) : undefined,
      fields: () => [stakeField("Your secret stake", voltage - ante, why, view.ownStake ?? 0)],
    },
    { ...own, command: { type: "withdraw" }, decision: staked ? null : decision, label: "Withdraw" },
  ];
}

function gmChoices(view: WagerView): Choice[] {
  const { stage, staked, stockpile, decision } = view;
  const gm = { seat: null, group: "GM" };
  if (stage === "payment")
    return [{ ...gm, decision: null, command: { type: "collect" }, label: "Settle it in Voltage" }];
  if (stage === "harm") {
    const spare = { ...gm, decision, command: { type: "spare" }, label: "No harm done" };
    const fields = (): Field[] => [harmField(view, "The damage")];
    const harm = { ...gm, decision, command: { type: "harm" }, label: `Damage ${view.trainer}`, fields };
    return view.intact.length > 0 ? [spare, harm] : [spare];
  }
  if (stage === "catch") {
    const { prospect } = view;
    const release = {
      ...gm,
      decision,
      command: { type: "release" },
      label: prospect ? "Let it go" : "It has got away",
    };
    const confirm = { ...gm, decision, command: { type: "catch" }, label: "Confirm the catch" };
    return prospect ? [{ ...confirm, fields: () => catchFields(prospect) }, release] : [release];
  }
  if (stage === "closed") return [];
  const answer = { ...gm, decision: staked ? decision : null };
  return [
    {
      ...answer,
      command: { type: "answer" },
      label: "Stake and reveal",
      disabled: staked
        ? undefined
        : refuse("voltage.ante", `${view.trainer} has yet to stake on the new terms.`),
      fields: () => [stakeField("The GM's stake", stockpile, `the stockpile holds ${stockpile}`)],
    },
    {
      ...answer,
      command: { type: "terms" },
      label: view.bonuses.length > 0 ? "Strike bonuses or set an Ante" : "Set an Ante",
      detail: "The player then stakes again, or withdraws.",
      fields: () => termsFields(view),
    },
    {
      ...answer,
      command: { type: "decline" },
      label: "Decline",
      fields: () => [{ kind: "text", name: "reason", label: "Reason", maxLength: 300 }],
    },
  ];
}

function termsFields({ bonuses, ante }: WagerView): Field[] {
  const anteField: Field = {
    kind: "number",
    name: "ante",
    label: "Ante",
    min: 0,
    max: MAX_ANTE,
    initial: ante,
  };
  if (bonuses.length === 0) return [anteField];
  const options = bonuses.map(({ id, name, value }) => ({ value: id, label: `${name} +${value}` }));
  const initial = bonuses.filter(({ struck }) => struck).map(({ id }) => id);
  return [
    { kind: "many", name: "strike", label: "Strike", options, min: 0, max: options.length, initial },
    anteField,
  ];
}

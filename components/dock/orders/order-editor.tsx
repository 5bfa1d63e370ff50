"use client";

import { Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Chips } from "@/components/ui/chips";
import type { Offer, RawCommand } from "@/lib/rules/core/choice";
import {
  ORDER_LIMITS,
  SHARES,
  type Condition,
  type Order,
  type Situation,
} from "@/lib/rules/core/orders/plan";
import { conditionText, type Wording } from "@/lib/rules/core/orders/words";
import { ActionPicker } from "./action-picker";

interface Props {
  order: Order;
  offers: { first: Offer[]; later: Offer[] };
  standing: Situation["standing"];
  words: Wording;
  onChange(order: Order): void;
}

function Entry({ text, remove }: { text: string; remove(): void }): ReactNode {
  return (
    <li className="flex items-center gap-1 rounded-xl bg-sunken pl-3 text-sm font-semibold">
      <span className="flex-1 py-1">{text}</span>
      <Button small tone="quiet" aria-label={`Remove ${text}`} onClick={remove}>
        <X size={16} />
      </Button>
    </li>
  );
}

const SHARE_CHIPS = (["half", "third", "quarter"] as const).map((value) => ({
  value,
  label: SHARES[value].name,
}));

function NewCondition({
  who,
  offers,
  standing,
  add,
}: Pick<Props, "standing"> & { who: string; offers: Offer[]; add(condition: Condition): void }): ReactNode {
  const [whose, setWhose] = useState(who);
  const [under, setUnder] = useState<Condition["under"]>("third");
  return (
    <>
      <Chips
        label="If the health of"
        chips={standing.map(({ id, name }) => ({ value: id, label: name }))}
        picked={[whose]}
        onToggle={setWhose}
      />
      <Chips<Condition["under"]> label="is under" chips={SHARE_CHIPS} picked={[under]} onToggle={setUnder} />
      <ActionPicker label="then" offers={offers} onPick={(command) => add({ whose, under, command })} />
      <Button onClick={() => add({ whose, under, command: null })}>Stop and call me</Button>
    </>
  );
}

const AFTER_ONE = [
  { value: "again", label: "Repeat it" },
  { value: "call", label: "Call me" },
] as const;
const AFTER_SEVERAL = [
  { value: "again", label: "Start again" },
  { value: "last", label: "Keep to the last" },
  { value: "call", label: "Call me" },
] as const;

/** One combatant's steps and conditions. */
export function OrderEditor({ order, offers, standing, words, onChange }: Props): ReactNode {
  const { who, steps, afterwards, conditions } = order;
  const [adding, setAdding] = useState<"step" | "condition" | null>(null);
  const change = (part: Partial<Order>): void => {
    setAdding(null);
    onChange({ ...order, ...part });
  };
  const addStep = (command: RawCommand): void => change({ steps: [...steps, command] });
  const watchable = standing.filter(({ health }) => health !== null);
  if (steps.length === 0)
    return (
      <ActionPicker label={`${words.nameOf(who)}'s next action`} offers={offers.first} onPick={addStep} />
    );

  return (
    <>
      <ol aria-label={`${words.nameOf(who)}'s orders`} className="space-y-1">
        {steps.map((step, index) => (
          <Entry
            key={`step${index}`}
            text={`${index + 1}. ${words.textOf(who, step)}`}
            remove={() => change({ steps: steps.toSpliced(index, 1) })}
          />
        ))}
        {conditions.map((condition, index) => (
          <Entry
            key={index}
            text={conditionText(who, condition, words)}
            remove={() => change({ conditions: conditions.toSpliced(index, 1) })}
          />
        ))}
      </ol>
      {adding ? (
        <div className="space-y-1.5 rounded-xl border border-accent p-2">
          {adding === "step" ? (
            <ActionPicker label="Then" offers={offers.later} onPick={addStep} />
          ) : (
            <NewCondition
              who={who}
              offers={offers.later}
              standing={watchable}
              add={(condition) => change({ conditions: [...conditions, condition] })}
            />
          )}
          <Button tone="quiet" onClick={() => setAdding(null)}>
            Never mind
          </Button>
        </div>
      ) : (
        <>
          <div className="flex gap-1.5">
            <Button small disabled={steps.length >= ORDER_LIMITS.steps} onClick={() => setAdding("step")}>
              <Plus size={14} aria-hidden /> Then…
            </Button>
            {watchable.length > 0 && (
              <Button
                small
                disabled={conditions.length >= ORDER_LIMITS.conditions}
                onClick={() => setAdding("condition")}
              >
                <Plus size={14} aria-hidden /> If health is low…
              </Button>
            )}
          </div>
          <Chips<Order["afterwards"]>
            label="After that"
            chips={steps.length > 1 ? AFTER_SEVERAL : AFTER_ONE}
            picked={[steps.length === 1 && afterwards === "last" ? "again" : afterwards]}
            onToggle={(value) => change({ afterwards: value })}
          />
        </>
      )}
    </>
  );
}

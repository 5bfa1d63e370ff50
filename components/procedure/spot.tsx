"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { fieldsFor, type Field, type PickOption } from "@/lib/rules/core/choice";
import { toggled } from "../ui/chips";
import { answersFor } from "@/lib/rules/core/answers";
import { useChoosing } from "./context";

export interface SpotState {
  /** What a tap would do, such as "Target: Wick". Null while the spot isn't lit. */
  label: string | null;
  picked: boolean;
  /** Fills the open choice's field with this spot, or opens a direct choice. One that is `sure` needs no Confirm. */
  pick(sure?: boolean): void;
}

const optionAt = (field: Field | undefined, spot: string): PickOption | undefined =>
  field && "options" in field
    ? field.options.find((each) => each.spot === spot && !each.disabled)
    : undefined;

/** A function that says how each spot of the board stands. For dragging, call `pick(true)` on the drop. */
export function useSpots(): (spot: string) => SpotState {
  const { offers, selected, values, select, answer, send } = useChoosing();
  return (spot) => {
    if (selected) {
      const answers = answersFor(selected.fields, values);
      const fields = fieldsFor(selected.fields, answers).filter((each) => optionAt(each, spot));
      const field = fields.find((each) => answers[each.name] === undefined) ?? fields[0];
      const option = optionAt(field, spot);
      if (!field || !option) return { label: null, picked: false, pick() {} };
      const now = answers[field.name];
      const next = Array.isArray(now) ? toggled(now, option.value) : option.value;
      return {
        label: `${field.label}: ${option.label}`,
        picked: Array.isArray(now) ? now.includes(option.value) : now === option.value,
        pick: () => answer(field.name, next),
      };
    }
    for (const offer of offers) {
      const [field] = offer.fields;
      const option = offer.direct ? optionAt(field, spot) : undefined;
      if (!field || !option) continue;
      const given = { [field.name]: option.value };
      const whole = offer.fields.length === 1 && !option.next?.length && !offer.warning;
      return {
        label: `${offer.label}: ${option.label}`,
        picked: false,
        pick: (sure) => (sure && whole ? void send(offer, given) : select(offer, given)),
      };
    }
    return { label: null, picked: false, pick() {} };
  };
}

interface Props {
  spot: string;
  className?: string;
  children: ReactNode;
}

/** A place that holds tokens. It lights up and can be tapped when it is an option. */
export function Spot({ spot, className, children }: Props): ReactNode {
  const { label, picked, pick } = useSpots()(spot);
  return (
    <div data-spot={spot} className={clsx("relative", className)}>
      {label && (
        <button
          type="button"
          aria-label={label}
          aria-pressed={picked}
          onClick={() => pick()}
          className={clsx(
            "absolute inset-0 rounded-[inherit] hover:bg-white/20",
            picked ? "border-4 border-amber-300" : "border-2 border-dashed border-white/80",
          )}
        />
      )}
      {children}
    </div>
  );
}

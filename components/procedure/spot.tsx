"use client";

import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { fieldsFor, type Field, type PickOption } from "@/lib/rules/core/choice";
import { toggled } from "../ui/chips";
import { useChoosing } from "./context";
import { answersFor } from "./field-inputs";

export interface SpotState {
  /** What a tap would do, such as "Target: Wick". Null while the spot isn't lit. */
  label: string | null;
  picked: boolean;
  /** Fills the open choice's field with this spot, or makes a direct choice. */
  pick(): void;
}

const optionAt = (field: Field | undefined, spot: string): PickOption | undefined =>
  field && "options" in field
    ? field.options.find((each) => each.spot === spot && !each.disabled)
    : undefined;

/** A function that says how each spot of the board stands. For dragging, call `pick` on the drop. */
export function useSpots(): (spot: string) => SpotState {
  const { offers, selected, values, select, setValues, send } = useChoosing();
  return (spot) => {
    if (selected) {
      const answers = answersFor(selected.fields, values);
      const fields = fieldsFor(selected.fields, answers).filter((each) => optionAt(each, spot));
      const field = fields.find((each) => answers[each.name] === undefined) ?? fields[0];
      const option = optionAt(field, spot);
      if (!field || !option) return { label: null, picked: false, pick() {} };
      const answer = answers[field.name];
      const next = Array.isArray(answer) ? toggled(answer, option.value) : option.value;
      return {
        label: `${field.label}: ${option.label}`,
        picked: Array.isArray(answer) ? answer.includes(option.value) : answer === option.value,
        pick: () => setValues({ ...values, [field.name]: next }),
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
        pick: () => (whole ? void send(offer, given) : select(offer, given)),
      };
    }
    return { label: null, picked: false, pick() {} };
  };
}

const POP_TONES = { harm: "bg-bad", help: "bg-good", plain: "bg-ink" };

interface Props {
  spot: string;
  /** A place that holds tokens: its button lies under them, not over them. */
  ground?: boolean;
  className?: string;
  style?: CSSProperties;
  children: ReactNode;
}

/** A token or place. It lights up and can be tapped when it is an option, and shows what pops over it. */
export function Spot({ spot, ground, className, style, children }: Props): ReactNode {
  const { label, picked, pick } = useSpots()(spot);
  const { pops } = useChoosing();
  return (
    <div data-spot={spot} className={clsx("relative", ground || "z-[2]", className)} style={style}>
      {children}
      {label && (
        <button
          type="button"
          aria-label={label}
          aria-pressed={picked}
          onClick={pick}
          className={clsx(
            "absolute inset-0 z-[1] m-0! rounded-[inherit] border-accent hover:bg-accent/10",
            picked ? "border-[3px]" : "border-2 border-dashed",
          )}
        />
      )}
      <span
        aria-hidden
        className="pointer-events-none absolute inset-x-0 -top-2 z-10 m-0! flex flex-col items-center gap-0.5"
      >
        {pops.items
          .filter((pop) => pop.spot === spot)
          .map((pop, index) => (
            <span
              key={`${pops.id}-${index}`}
              className={clsx(
                "animate-pop rounded-full px-2 text-sm font-extrabold text-page shadow",
                POP_TONES[pop.tone],
              )}
            >
              {pop.text}
            </span>
          ))}
      </span>
    </div>
  );
}

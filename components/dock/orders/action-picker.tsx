"use client";

import { useState, type ReactNode } from "react";
import { FieldInputs } from "@/components/procedure/field-inputs";
import { Button } from "@/components/ui/button";
import { Chips } from "@/components/ui/chips";
import { answersFor, type Values } from "@/lib/rules/core/answers";
import { fieldsFor, offerKey, type Offer, type RawCommand } from "@/lib/rules/core/choice";
import { checkField } from "@/lib/rules/core/legality";

interface Props {
  label: string;
  offers: Offer[];
  onPick(command: RawCommand): void;
}

/** One tap for an action that asks nothing, and its fields for one that does. */
export function ActionPicker({ label, offers, onPick }: Props): ReactNode {
  const [picked, setPicked] = useState("");
  const [values, setValues] = useState<Values>({});
  const open = offers.filter(({ disabled }) => !disabled);
  const offerFor = (key: string): Offer | undefined => open.find((each) => offerKey(each) === key);
  const offer = offerFor(picked);

  const choose = (key: string): void => {
    const chosen = offerFor(key);
    if (chosen?.fields.length === 0 && !chosen.warning) return onPick(chosen.command);
    setPicked(key === picked ? "" : key);
    setValues({});
  };
  const answers = answersFor(offer?.fields ?? [], values);
  const answered = fieldsFor(offer?.fields ?? [], answers).every(
    (field) => !checkField(field, answers[field.name]),
  );

  return (
    <div className="space-y-1.5">
      <Chips
        label={label}
        hint={offer && (offer.warning ?? offer.detail)}
        chips={(offer ? [offer] : open).map((each) => ({ value: offerKey(each), label: each.label }))}
        picked={[picked]}
        onToggle={choose}
      />
      {offer && (
        <>
          <FieldInputs
            fields={offer.fields}
            values={values}
            onAnswer={(name, value) => setValues({ ...values, [name]: value })}
          />
          <div className="flex gap-1.5">
            <Button
              tone="primary"
              disabled={!answered}
              onClick={() => onPick({ ...answers, ...offer.command })}
            >
              Add it
            </Button>
            <Button onClick={() => setPicked("")}>Another action</Button>
          </div>
        </>
      )}
    </div>
  );
}

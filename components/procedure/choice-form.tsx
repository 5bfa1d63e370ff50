"use client";

import { useState, type ReactNode } from "react";
import type { Offer } from "@/lib/rules/core/choice";
import type { FacesNeeded } from "@/lib/rules/core/dice";
import { refuse, type Refusal } from "@/lib/rules/core/refusal";
import { plural } from "@/lib/rules/core/words";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { useChoosing } from "./context";
import { FieldInputs } from "./field-inputs";

function BackButton(): ReactNode {
  const { select } = useChoosing();
  return <Button onClick={() => select(null)}>Back</Button>;
}

export function ChoiceForm({ offer }: { offer: Offer }): ReactNode {
  const { values, answer, send, busy, refusal } = useChoosing();
  return (
    <Form
      action={{ busy: busy || Boolean(offer.later), refusal }}
      submit="Confirm"
      onSubmit={() => send(offer, values)}
      buttons={<BackButton />}
    >
      <p className="text-sm">
        <strong className="text-base">{offer.label}</strong>{" "}
        {offer.detail && <span className="block text-muted">{offer.detail}</span>}
      </p>
      {offer.later && !refusal && <p className="text-sm text-muted">Loading…</p>}
      <FieldInputs fields={offer.fields} values={values} onAnswer={answer} />
      {offer.warning && <Notice tone="warn">{offer.warning}</Notice>}
    </Form>
  );
}

/** table.dice: asks for the real dice that a step lacks. */
export function FacesForm({ needs }: { needs: FacesNeeded }): ReactNode {
  const { busy, refusal, giveFaces } = useChoosing();
  // The faces stay until the server asks for others.
  const [typed, setTyped] = useState({ needs, text: "" });
  const text = typed.needs === needs ? typed.text : "";
  const [wrong, setWrong] = useState<Refusal | null>(null);
  const submit = (): void => {
    const faces = (text.match(/[^\s,;]+/g) ?? []).map(Number);
    const fits =
      faces.length === needs.count &&
      faces.every((face) => Number.isInteger(face) && face >= 1 && face <= needs.sides);
    setWrong(
      fits ? null : refuse("table.dice", `Type ${plural(needs.count, "number")} from 1 to ${needs.sides}.`),
    );
    if (fits) giveFaces(faces);
  };
  return (
    <Form
      action={{ busy, refusal: wrong ?? refusal }}
      submit="Use these dice"
      onSubmit={submit}
      buttons={<BackButton />}
    >
      <TextField
        label={`Roll ${needs.count}d${needs.sides}: ${needs.purpose}`}
        hint="Type each face, with spaces between."
        autoComplete="off"
        value={text}
        onChange={(next) => setTyped({ needs, text: next })}
      />
    </Form>
  );
}

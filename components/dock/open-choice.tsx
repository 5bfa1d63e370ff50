"use client";

import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import type { Offer } from "@/lib/rules/core/choice";
import { answersFor, completes } from "../procedure/answers";
import { useChoosing } from "../procedure/context";
import { FieldInputs } from "../procedure/field-inputs";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { PickRow } from "./pick-row";
import { Tray, TRAY_BODY, TRAY_FORM } from "./tray";

/** The main button is only a hint then. */
const AIMING =
  "[&_[type=submit]]:bg-transparent [&_[type=submit]]:text-accent [&_[type=submit]]:opacity-100 [&_[type=submit]]:shadow-none";

/** The fields of the choice that was picked, with Confirm always in view. */
export function OpenChoice({ offer }: { offer: Offer }): ReactNode {
  const { values, answer, send, select, busy, refusal } = useChoosing();
  const body = useRef<HTMLDivElement>(null);
  const answered = JSON.stringify(values);
  useEffect(() => {
    body.current?.querySelector("[data-unanswered]")?.scrollIntoView({ block: "nearest" });
  }, [answered]);
  const onBoard = offer.fields.some((field) => "options" in field && field.options.some(({ spot }) => spot));
  const [first] = offer.fields;
  // With targets to pick from, each has its own preview.
  const previewed =
    first && "options" in first && first.options.some(({ detail, disabled }) => detail && !disabled);
  const aiming =
    first?.kind === "pick" &&
    answersFor(offer.fields, values)[first.name] === undefined &&
    first.options.some(({ value, disabled }) => !disabled && completes(offer, values, first.name, value));
  return (
    <Tray low={onBoard && !offer.aside && !offer.warning && !refusal} close={() => select(null)}>
      <Form
        action={{ busy: busy || Boolean(offer.later), refusal }}
        submit={aiming ? "Tap one to do it" : "Confirm"}
        disabled={aiming}
        onSubmit={() => send(offer, values)}
        buttons={<Button onClick={() => select(null)}>Back</Button>}
        className={clsx(TRAY_FORM, aiming && AIMING)}
      >
        <p className={previewed ? "shrink-0 truncate text-xs text-muted" : "shrink-0 text-xs text-muted"}>
          <strong className="mr-1 text-base leading-5 font-extrabold text-ink">{offer.label}</strong>{" "}
          {offer.detail}
        </p>
        <div ref={body} className={TRAY_BODY}>
          {offer.later && !refusal && <p className="text-sm text-muted">Loading…</p>}
          <FieldInputs fields={offer.fields} values={values} onAnswer={answer} Picker={PickRow} />
        </div>
        {offer.warning && <Notice tone="warn">{offer.warning}</Notice>}
      </Form>
    </Tray>
  );
}

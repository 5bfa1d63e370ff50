"use client";

import clsx from "clsx";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { fieldsFor, type Offer } from "@/lib/rules/core/choice";
import { answersFor, completes } from "@/lib/rules/core/answers";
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

interface Props {
  offer: Offer;
  /** What the viewer is asked meanwhile, which this choice doesn't answer. */
  due?: string;
}

/** The fields of the choice that was picked, with Confirm always in view. */
export function OpenChoice({ offer, due }: Props): ReactNode {
  const { values, answer, send, select, busy, refusal } = useChoosing();
  const body = useRef<HTMLDivElement>(null);
  const answered = JSON.stringify(values);
  useEffect(() => {
    body.current?.querySelector("[data-unanswered]")?.scrollIntoView({ block: "nearest" });
  }, [answered]);
  const [preset] = useState(values);
  const answers = answersFor(offer.fields, values);
  const fields = fieldsFor(offer.fields, answers);
  // What the tile has said is named in the title, and not asked again. Its target can still be changed.
  const said = fields.flatMap((field) => {
    const option = "options" in field && field.options.find(({ value }) => value === answers[field.name]);
    return option && !option.spot && field.name in preset ? { name: field.name, label: option.label } : [];
  });
  const [asked, another] = fields.filter((field) => !said.some(({ name }) => name === field.name));
  // The dock has room for one field. More must rise over the board, even if they could be answered on it.
  const onBoard = asked && !another && "options" in asked && asked.options.some(({ spot }) => spot);
  const low = onBoard && !offer.aside && !offer.warning && !refusal;
  const stated = low ? said : [];
  const [first] = offer.fields;
  // With targets to pick from, each has its own preview.
  const previewed =
    first && "options" in first && first.options.some(({ detail, disabled }) => detail && !disabled);
  const aiming =
    first?.kind === "pick" &&
    answers[first.name] === undefined &&
    first.options.some(({ value, disabled }) => !disabled && completes(offer, values, first.name, value));
  return (
    <Tray low={low} close={() => select(null)}>
      {due && (
        <p role="status" className="truncate pb-1 text-sm font-bold text-accent">
          Your move: {due}
        </p>
      )}
      <Form
        action={{ busy: busy || Boolean(offer.later), refusal }}
        submit={aiming ? "Tap one to do it" : "Confirm"}
        disabled={aiming}
        onSubmit={() => send(offer, values)}
        buttons={<Button onClick={() => select(null)}>Back</Button>}
        className={clsx(TRAY_FORM, aiming && AIMING)}
      >
        <p className={previewed ? "shrink-0 truncate text-xs text-muted" : "shrink-0 text-xs text-muted"}>
          <strong className="mr-1 text-base leading-5 font-extrabold text-ink">
            {[offer, ...stated].map(({ label }) => label).join(": ")}
          </strong>{" "}
          {offer.detail}
        </p>
        <div ref={body} className={TRAY_BODY}>
          {offer.later && !refusal && <p className="text-sm text-muted">Loading…</p>}
          <FieldInputs
            fields={offer.fields}
            values={values}
            onAnswer={answer}
            Picker={PickRow}
            omit={stated.map(({ name }) => name)}
          />
        </div>
        {offer.warning && <Notice tone="warn">{offer.warning}</Notice>}
      </Form>
    </Tray>
  );
}

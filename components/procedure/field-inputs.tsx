"use client";

import type { ReactNode } from "react";
import { fieldsFor, type Field, type PickOption, type Value } from "@/lib/rules/core/choice";
import { Chips, toggled, type Chip } from "../ui/chips";
import { CheckField, NumberField, SelectField, TextArea, TextField } from "../ui/fields";
import { SheetPicker } from "./sheet-picker";

export type Values = Record<string, Value | undefined>;

/** More options than this are a drop-down list. */
const MOST_CHIPS = 20;

function answerFor(field: Field, given: Value | undefined): Value | undefined {
  switch (field.kind) {
    case "pick": {
      const open = field.options.filter((option) => !option.disabled).map((option) => option.value);
      return (
        open.find((value) => value === (given ?? field.initial)) ?? (open.length === 1 ? open[0] : undefined)
      );
    }
    case "many":
      return (Array.isArray(given) ? given : (field.initial ?? [])).filter((value) =>
        field.options.some((option) => option.value === value),
      );
    case "number":
      return given ?? field.initial ?? field.min;
    case "text":
      return given ?? field.initial ?? "";
    case "flag":
      return given ?? field.initial ?? false;
    case "sheet":
      return given;
  }
}

/** What the form holds: what was entered, else each field's default. A pick of one option makes itself. */
export function answersFor(fields: Field[], values: Values): Record<string, Value> {
  const answers: Record<string, Value> = {};
  for (const field of fields) {
    const answer = answerFor(field, values[field.name]);
    if (answer !== undefined) answers[field.name] = answer;
    if (field.kind !== "pick") continue;
    Object.assign(
      answers,
      answersFor(field.options.find(({ value }) => value === answer)?.next ?? [], values),
    );
  }
  return answers;
}

interface Props {
  fields: Field[];
  values: Values;
  onChange(values: Values): void;
}

export function FieldInputs({ fields, values, onChange }: Props): ReactNode {
  const answers = answersFor(fields, values);
  return fieldsFor(fields, answers).map((field) => (
    <FieldInput
      key={field.name}
      field={field}
      value={answers[field.name]}
      onChange={(value) => onChange({ ...values, [field.name]: value })}
    />
  ));
}

const chipOf = ({ value, label, detail, disabled }: PickOption): Chip<string> => ({
  value,
  label,
  detail: disabled?.refused ?? detail,
  disabled: Boolean(disabled),
});

function FieldInput(props: {
  field: Field;
  value: Value | undefined;
  onChange(value: Value): void;
}): ReactNode {
  const { field, value, onChange } = props;
  const common = { label: field.label, hint: field.hint };
  const text = typeof value === "string" ? value : "";
  switch (field.kind) {
    case "pick": {
      if (field.options.length <= MOST_CHIPS) {
        return <Chips {...common} chips={field.options.map(chipOf)} picked={[text]} onToggle={onChange} />;
      }
      const options = field.options.map((option) => ({ ...option, disabled: Boolean(option.disabled) }));
      return (
        <SelectField
          label={field.label}
          hint={field.options.find((option) => option.value === text)?.detail ?? field.hint}
          options={[{ value: "", label: "Choose…" }, ...options]}
          value={text}
          onChange={onChange}
        />
      );
    }
    case "many": {
      const picked = Array.isArray(value) ? value : [];
      const onToggle = (each: string): void => onChange(toggled(picked, each));
      return <Chips {...common} chips={field.options.map(chipOf)} picked={picked} onToggle={onToggle} />;
    }
    case "number":
      return (
        <NumberField {...common} min={field.min} max={field.max} value={Number(value)} onChange={onChange} />
      );
    case "text": {
      const Input = field.long ? TextArea : TextField;
      return <Input {...common} value={text} onChange={onChange} />;
    }
    case "flag":
      return <CheckField {...common} value={value === true} onChange={onChange} />;
    case "sheet":
      return <SheetPicker {...common} kinds={field.kinds} value={text} onChange={onChange} />;
  }
}

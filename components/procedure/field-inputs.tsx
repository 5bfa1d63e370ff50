"use client";

import type { ComponentType, ReactNode } from "react";
import { fieldsFor, type Field, type PickOption, type Value } from "@/lib/rules/core/choice";
import { Chips, toggled, type Chip } from "../ui/chips";
import { CheckField, NumberField, SelectField, TextArea, TextField } from "../ui/fields";
import { answersFor, type Values } from "@/lib/rules/core/answers";
import { SheetPicker } from "./sheet-picker";

/** More options than this are a drop-down list. */
const MOST_CHIPS = 20;

export interface PickerProps {
  label: string;
  hint?: string;
  chips: Chip<string>[];
  picked: string[];
  onToggle(value: string): void;
}

interface Props {
  fields: Field[];
  values: Values;
  onAnswer(name: string, value: Value): void;
  /** Draws a field's options. */
  Picker?: ComponentType<PickerProps>;
  /** The names of fields that are answered elsewhere. */
  omit?: string[];
}

export function FieldInputs({ fields, values, onAnswer, Picker = Chips, omit = [] }: Props): ReactNode {
  const answers = answersFor(fields, values);
  return fieldsFor(fields, answers)
    .filter(({ name }) => !omit.includes(name))
    .map((field) => (
      <FieldInput
        key={field.name}
        field={field}
        value={answers[field.name]}
        onChange={(value) => onAnswer(field.name, value)}
        Picker={Picker}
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
  Picker: ComponentType<PickerProps>;
}): ReactNode {
  const { field, value, onChange, Picker } = props;
  const common = { label: field.label, hint: field.hint };
  const text = typeof value === "string" ? value : "";
  switch (field.kind) {
    case "pick": {
      if (field.options.length <= MOST_CHIPS) {
        return <Picker {...common} chips={field.options.map(chipOf)} picked={[text]} onToggle={onChange} />;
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
      return <Picker {...common} chips={field.options.map(chipOf)} picked={picked} onToggle={onToggle} />;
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

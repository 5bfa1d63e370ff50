import { refuse, type Refusal } from "./refusal";

/** A campaign's house rules, by option id. Every option has a value. */
export type Options = Record<string, string | number>;

interface Described {
  id: string;
  rule: string;
  label: string;
  /** Options with the same group are shown together, under it. */
  group?: string;
  hint?: string;
}

export type OptionSpec =
  /** The first value is the default. */
  | (Described & { kind: "pick"; values: readonly { value: string; label: string }[] })
  | (Described & { kind: "number"; initial: number; min: number; max: number })
  | (Described & { kind: "text"; initial: string; check?(text: string): Refusal | undefined });

export function withDefaults(specs: readonly OptionSpec[], chosen: Options = {}): Options {
  const initial = (spec: OptionSpec): string | number =>
    spec.kind === "pick" ? (spec.values[0]?.value ?? "") : spec.initial;
  return Object.fromEntries(specs.map((spec) => [spec.id, chosen[spec.id] ?? initial(spec)]));
}

export function checkOption(spec: OptionSpec, value: string | number | undefined): Refusal | undefined {
  const wrong = (sentence: string): Refusal => refuse(spec.rule, `${spec.label}: ${sentence}`);
  switch (spec.kind) {
    case "pick":
      return spec.values.some((each) => each.value === value) ? undefined : wrong("pick one of the options.");
    case "number":
      return typeof value === "number" && Number.isInteger(value) && value >= spec.min && value <= spec.max
        ? undefined
        : wrong(`enter a whole number from ${spec.min} to ${spec.max}.`);
    case "text": {
      if (typeof value !== "string" || value.length > 2000) return wrong("write at most 2,000 characters.");
      const problem = spec.check?.(value);
      return problem && wrong(problem.refused);
    }
  }
}

export function optionText(spec: OptionSpec, options: Options): string {
  const value = options[spec.id];
  return spec.kind === "pick"
    ? (spec.values.find((each) => each.value === value)?.label ?? "")
    : String(value);
}

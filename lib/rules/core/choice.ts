import type { Refusal } from "./refusal";

export type Value = string | number | boolean | string[];

/** What a person sends: the fixed part of a choice, and one value for each of its fields. */
export interface RawCommand {
  type: string;
  [field: string]: Value;
}

export interface PickOption {
  value: string;
  label: string;
  /** The likely result of picking it. */
  detail?: string;
  disabled?: Refusal;
  /** A token or place that lights up on the board, and picks this option when tapped. */
  spot?: string;
  /** Fields that follow only from this option. */
  next?: Field[];
}

interface Named {
  name: string;
  label: string;
  hint?: string;
}

export type Field =
  | (Named & { kind: "pick"; options: PickOption[]; initial?: string })
  | (Named & { kind: "many"; options: PickOption[]; min: number; max: number; initial?: string[] })
  | (Named & { kind: "number"; min: number; max: number; initial?: number; outOfRange?: Refusal })
  | (Named & { kind: "text"; maxLength: number; optional?: boolean; long?: boolean; initial?: string })
  | (Named & { kind: "flag"; initial?: boolean })
  /** The id of an approved sheet of one of these kinds. The browser looks the list up when it is needed. */
  | (Named & { kind: "sheet"; kinds: string[] });

/** A field whose name the compiler knows, as the form for a deed needs. */
export type NamedField<Name extends string> = Field & { name: Name };

export interface Choice {
  /** The part of the command that names this choice. It differs between any two choices of one view. */
  command: RawCommand;
  /** The seat that makes it, or null for the GM. */
  seat: string | null;
  /** The pending decision that it answers or changes, or null if it may be made at any time. */
  decision: string | null;
  label: string;
  /** The heading that it is listed under. */
  group: string;
  detail?: string;
  disabled?: Refusal;
  /** Asked in order. A function, so that only the choices that someone looks at are worked out. */
  fields?: () => Field[];
  /** A warning that must be accepted first. Without it, a choice with no fields is made in one tap. */
  warning?: string;
  /** Its first field's spots are lit even before it is picked, so that a tap on the board makes it. */
  direct?: boolean;
  /** Kept in a menu, out of the way of ordinary play, and never offered to a computer player. */
  aside?: boolean;
  /** Listed with the ordinary choices, but never shown as a main one. */
  rare?: boolean;
  /** A colour for its button, such as a Move's type. */
  tint?: string;
}

/** A choice as plain data, for a browser or a bot. */
export type Offer = Omit<Choice, "fields"> & {
  fields: Field[];
  /** Its fields are left out, and must be asked for. Only pages are sent such offers. */
  later?: true;
};

export function spellOut(choice: Choice): Offer {
  return { ...choice, fields: choice.disabled ? [] : (choice.fields?.() ?? []) };
}

/** About what six combatants' choices come to. With sixty, every combatant's list of targets would be far more. */
const MOST_OPTIONS_SENT = 400;

function optionsIn(fields: Field[]): number {
  const options = fields.flatMap((field) => ("options" in field ? field.options : []));
  return options.reduce((count, { next }) => count + (next ? optionsIn(next) : 0), options.length);
}

/** Spells out the first of the ordinary choices. The fields of the rest, and of those aside, are left for later. */
export function spellOutSome(choices: Choice[]): Offer[] {
  let room = MOST_OPTIONS_SENT;
  return choices.map((choice): Offer => {
    // The board lights up a direct choice's spots before it is picked.
    if (choice.direct || choice.disabled || !choice.fields) return spellOut(choice);
    const offer = room > 0 && !choice.aside ? spellOut(choice) : null;
    room -= offer ? optionsIn(offer.fields) : 0;
    return offer && room >= 0 ? offer : { later: true, ...choice, fields: [] };
  });
}

/** The same for one choice however its command's keys are ordered, and different for any other of the same view. */
export function offerKey({ command }: { command: RawCommand }): string {
  return JSON.stringify(command, Object.keys(command).toSorted());
}

export function pick<Name extends string>(
  name: Name,
  label: string,
  options: PickOption[],
): NamedField<Name> {
  return { kind: "pick", name, label, options };
}

export function spotOf(kind: string, id: string): string {
  return `${kind}:${id}`;
}

/** The fields to ask, given the answers so far: each picked option's own fields follow it. */
export function fieldsFor(fields: Field[], values: Record<string, Value | undefined>): Field[] {
  return fields.flatMap((field) => {
    if (field.kind !== "pick") return [field];
    const picked = field.options.find((option) => option.value === values[field.name]);
    return [field, ...fieldsFor(picked?.next ?? [], values)];
  });
}

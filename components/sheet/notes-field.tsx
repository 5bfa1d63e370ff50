import type { ComponentProps, ReactNode } from "react";
import { MOST_NOTES } from "@/lib/rules/core/notes";
import { TextArea } from "../ui/fields";

interface Props extends Omit<ComponentProps<typeof TextArea>, "label" | "value"> {
  npc: boolean;
  label?: string;
  value: string | undefined;
}

/** A sheet's notes. `hint` and `placeholder` are for a player's sheet. */
export function NotesField({
  npc,
  label = "Notes",
  value = "",
  hint,
  placeholder,
  ...field
}: Props): ReactNode {
  const words = npc
    ? { hint: "Only the GMs see these, even once the sheet is shown or handed to a player." }
    : { hint, placeholder };
  return <TextArea label={label} maxLength={MOST_NOTES} value={value} {...words} {...field} />;
}

import type { ComponentProps, ReactNode } from "react";
import { TextField } from "../ui/fields";

/** A sheet's name, in its builder. */
export function NameField(props: Omit<ComponentProps<typeof TextField>, "label">): ReactNode {
  return <TextField label="Name" field="name" maxLength={60} {...props} />;
}

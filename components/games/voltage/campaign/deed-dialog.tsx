"use client";

import type { ReactNode } from "react";
import { DeedForm } from "@/components/campaign/deed";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { Field } from "@/lib/rules/core/choice";

interface Props {
  /** Of the button, and of the dialog. */
  label: string;
  deed: string;
  fixed?: object;
  fields: Field[];
  submit: string;
  primary?: boolean;
  children?: ReactNode;
}

export function DeedDialog({ label, primary, ...form }: Props): ReactNode {
  return (
    <Dialog title={label} trigger={<Button tone={primary ? "primary" : "plain"}>{label}</Button>}>
      {(close) => <DeedForm {...form} onDone={close} />}
    </Dialog>
  );
}

export const REASON: Field = { kind: "text", name: "reason", label: "Reason", maxLength: 300 };

"use client";

import type { ReactNode } from "react";
import { FieldFrame, type Labelled } from "./fields";

export function FileField({
  accept,
  onChange,
  ...frame
}: Labelled & { accept: string; onChange(file: File | null): void }): ReactNode {
  return (
    <FieldFrame {...frame}>
      {(wiring) => (
        <input
          type="file"
          accept={accept}
          className="input py-2! file:mr-3 file:font-semibold file:text-accent"
          onChange={({ target }) => onChange(target.files?.[0] ?? null)}
          {...wiring}
        />
      )}
    </FieldFrame>
  );
}

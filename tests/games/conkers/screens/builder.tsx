"use client";

import type { ReactNode } from "react";
import type { BuilderProps } from "@/components/games/screens";
import { Checked } from "@/components/sheet/checked";
import { NumberField, TextArea, TextField } from "@/components/ui/fields";
import { conkerKind, MOST_TOUGHNESS, type Conker } from "../rules/sheet";

export default function Builder({ data, onChange, context, proseOnly }: BuilderProps<Conker>): ReactNode {
  return (
    <Checked problems={conkerKind.check(data, context)}>
      {!proseOnly && (
        <>
          <TextField
            label="Name"
            field="name"
            maxLength={60}
            value={data.name}
            onChange={(name) => onChange({ ...data, name })}
          />
          <NumberField
            label="Toughness"
            field="toughness"
            min={1}
            max={MOST_TOUGHNESS}
            value={data.toughness}
            onChange={(toughness) => onChange({ ...data, toughness })}
          />
        </>
      )}
      <TextArea
        label="Notes"
        field="notes"
        maxLength={2000}
        value={data.notes}
        onChange={(notes) => onChange({ ...data, notes })}
      />
    </Checked>
  );
}

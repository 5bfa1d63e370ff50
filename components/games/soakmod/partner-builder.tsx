"use client";

import type { ReactNode } from "react";
import { Checked } from "@/components/sheet/checked";
import { Card } from "@/components/ui/card";
import { TextArea, TextField } from "@/components/ui/fields";
import { partnerKind, type Partner } from "@/lib/rules/soakmod/sheets";
import type { BuilderProps } from "../screens";

export default function PartnerBuilder({
  data,
  onChange,
  context,
  proseOnly,
}: BuilderProps<Partner>): ReactNode {
  return (
    <Checked problems={partnerKind.check(data, context)}>
      <Card className="space-y-3">
        {!proseOnly && (
          <TextField
            label="Name"
            field="name"
            maxLength={60}
            value={data.name}
            onChange={(name) => onChange({ ...data, name })}
          />
        )}
        <TextArea
          label="Notes"
          hint="This is your human. You add their Digimon next, from their sheet."
          rows={5}
          maxLength={5000}
          value={data.notes}
          onChange={(notes) => onChange({ ...data, notes })}
        />
      </Card>
    </Checked>
  );
}

"use client";

import type { ReactNode } from "react";
import { Checked } from "@/components/sheet/checked";
import { NameField } from "@/components/sheet/name-field";
import { NotesField } from "@/components/sheet/notes-field";
import { Card } from "@/components/ui/card";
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
        {!proseOnly && <NameField value={data.name} onChange={(name) => onChange({ ...data, name })} />}
        <NotesField
          npc={context.npc}
          hint="This is your human. You add their Digimon next, from their sheet."
          rows={5}
          value={data.notes}
          onChange={(notes) => onChange({ ...data, notes })}
        />
      </Card>
    </Checked>
  );
}

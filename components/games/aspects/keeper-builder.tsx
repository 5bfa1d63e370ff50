"use client";

import type { ReactNode } from "react";
import { Checked } from "@/components/sheet/checked";
import { NameField } from "@/components/sheet/name-field";
import { NotesField } from "@/components/sheet/notes-field";
import { Card } from "@/components/ui/card";
import { keeperKind, type Keeper } from "@/lib/rules/aspects/sheets";
import type { BuilderProps } from "../screens";

export default function KeeperBuilder({
  data,
  onChange,
  context,
  proseOnly,
}: BuilderProps<Keeper>): ReactNode {
  return (
    <Checked problems={keeperKind.check(data, context)}>
      <Card className="space-y-3">
        {!proseOnly && <NameField value={data.name} onChange={(name) => onChange({ ...data, name })} />}
        <NotesField
          npc={context.npc}
          label="What are they like?"
          hint="A name is all that you need. You meet your mons in play."
          value={data.notes}
          onChange={(notes) => onChange({ ...data, notes })}
        />
      </Card>
    </Checked>
  );
}

"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { startSparringAction } from "@/app/actions/procedures";
import { useCampaign } from "../campaign/context";
import { Chips, toggled } from "../ui/chips";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";

const FOES = [
  { value: "mirror", label: "A copy of my team" },
  { value: "random", label: "Random builds" },
] as const;

export function SparringForm({ sheets }: { sheets: { id: string; name: string }[] }): ReactNode {
  const { id: campaignId, href } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const [sheetIds, setSheetIds] = useState(sheets.slice(0, 1).map(({ id }) => id));
  const [foes, setFoes] = useState<"mirror" | "random">("mirror");
  const start = async (): Promise<void> => {
    const made = await action.run((key) =>
      startSparringAction({ campaignId, sheetIds, foes, quickStart: true, key }),
    );
    if (made) router.push(`${href}/p/${made.procedureId}`);
  };
  return (
    <Form action={action} submit="Spar" onSubmit={start}>
      <Chips
        label="Who spars"
        chips={sheets.map(({ id, name }) => ({ value: id, label: name }))}
        picked={sheetIds}
        onToggle={(id) => setSheetIds(toggled(sheetIds, id))}
      />
      <Chips<typeof foes> label="Against" chips={FOES} picked={[foes]} onToggle={(value) => setFoes(value)} />
    </Form>
  );
}

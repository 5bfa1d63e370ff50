"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { saveFightAction } from "@/app/actions/world";
import type { BattleSetup } from "@/lib/rules/core/battle/types";
import { refuse } from "@/lib/rules/core/refusal";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { Panel } from "../ui/card";
import { SelectField } from "../ui/fields";
import { RefusalNotice } from "../ui/notice";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";

/** A fight that is being prepared: the page or scene that it is for, and its id if it has been saved before. */
export interface Preparing {
  on: string;
  fightId?: string;
}

interface Props {
  setup: BattleSetup;
  preparing: Preparing | undefined;
  /** The pages and scenes that it can wait on. */
  places: { id: string; title: string }[];
  onSaved(): void;
}

export function SaveFight({ setup, preparing, places, onSaved }: Props): ReactNode {
  const { id: campaignId, href } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const [on, setOn] = useState(preparing?.on ?? "");
  const save = async (): Promise<void> => {
    const saved = await action.run(async (key) =>
      on
        ? saveFightAction({ campaignId, on, setup, fightId: preparing?.fightId, key })
        : refuse(null, "Choose the page or scene that it waits on."),
    );
    if (!saved) return;
    onSaved();
    toast("The fight is saved, and hidden.");
    router.push(`${href}/${saved.path}`);
  };
  return (
    <Panel
      title="Keep it for later"
      note="A side that you leave empty will be the party, as it stands on the day."
    >
      <div className="flex flex-wrap items-end gap-2">
        <SelectField
          label="It waits on"
          className="max-w-sm flex-1 basis-40"
          options={[
            { value: "", label: "A page or a scene…" },
            ...places.map(({ id, title }) => ({ value: id, label: title })),
          ]}
          value={on}
          onChange={setOn}
        />
        <Button tone={preparing ? "primary" : "plain"} aria-busy={action.busy} onClick={save}>
          Save the fight
        </Button>
      </div>
      <RefusalNotice refusal={action.refusal} />
    </Panel>
  );
}

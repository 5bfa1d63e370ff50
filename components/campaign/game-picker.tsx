"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { createCampaignAction } from "@/app/actions/campaigns";
import { SampleButton } from "../guide/sample-button";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";

/** One game on the home page: start a campaign of it, or try its sample. */
export function GameCard({
  id: game,
  name: gameName,
  blurb,
  adventure,
}: {
  id: string;
  name: string;
  blurb: string;
  adventure?: { title: string; blurb: string };
}): ReactNode {
  const router = useRouter();
  const action = useAction();
  const draft = useDraft(`new-campaign:${game}`, { name: "" });
  const { name } = draft.value;
  const create = async (): Promise<void> => {
    const made = await draft.send(() => action.run((key) => createCampaignAction({ game, name, key })));
    if (made) router.push(`/c/${made.campaignId}`);
  };
  const trigger = (
    <Button small tone="primary" aria-label={`New campaign: ${gameName}`}>
      New campaign
    </Button>
  );
  return (
    <div
      data-game={game}
      className="flex flex-col gap-2 rounded-2xl border border-t-4 border-t-accent bg-surface p-4 shadow-xs"
    >
      <h3 className="text-lg font-extrabold text-accent">{gameName}</h3>
      <p className="flex-1 text-sm text-muted">{blurb}</p>
      <div className="flex flex-wrap gap-2">
        <Dialog title={`New ${gameName} campaign`} trigger={trigger}>
          {() => (
            <Form action={action} submit="Create campaign" onSubmit={create}>
              <TextField
                label="Campaign name"
                autoFocus
                value={name}
                onChange={(text) => draft.set({ name: text })}
              />
            </Form>
          )}
        </Dialog>
        {adventure && <SampleButton {...{ game, gameName, ...adventure }} />}
      </div>
    </div>
  );
}

"use client";

import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { setPicturesAction } from "@/app/actions/faces";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { Panel } from "../ui/card";
import { RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";

export function SpeciesPictures({ species }: { species: { name: string; at: number }[] }): ReactNode {
  const campaignId = useCampaign().id;
  const [router, action] = [useRouter(), useAction()];
  const remove = async (name: string): Promise<void> => {
    const pictures = [{ subject: { species: name }, file: null }];
    if (await action.run(() => setPicturesAction({ campaignId, pictures }))) router.refresh();
  };
  return (
    <Panel
      title="Species with a picture"
      note="Each serves every sheet of its species that has none of its own."
    >
      <RefusalNotice refusal={action.refusal} />
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-2">
        {species.map(({ name, at }) => (
          <li key={name} className="flex items-center gap-2">
            <img
              src={`/api/species-pictures/${campaignId}?species=${encodeURIComponent(name)}&v=${at}`}
              alt=""
              loading="lazy"
              className="size-12 rounded-[28%] bg-sunken"
            />
            <span className="min-w-0 flex-1 truncate font-semibold">{name}</span>
            <Button
              tone="quiet"
              aria-label={`Remove the picture of ${name}`}
              className="size-11 px-0!"
              onClick={() => remove(name)}
            >
              <Trash2 size={16} />
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

"use client";

import { BookOpen, Swords } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { createSampleAction } from "@/app/actions/campaigns";
import { createAdventureAction } from "@/app/actions/guides";
import type { Part } from "@/lib/rules/play/adventure";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";

const PARTS = [
  { part: "player", Icon: Swords, label: "As a player", text: "The computer is your GM." },
  { part: "gm", Icon: BookOpen, label: "As the GM", text: "The computer is your player." },
] as const;

interface Props {
  game: string;
  gameName: string;
  title: string;
  blurb: string;
}

export function SampleButton({ game, gameName, title, blurb }: Props): ReactNode {
  const router = useRouter();
  const action = useAction();
  const begin = async (part: Part): Promise<void> => {
    const made = await action.run((key) => createAdventureAction({ game, as: part, key }));
    if (made) router.push(`/c/${made.campaignId}/journal/${made.sceneId}`);
  };
  const spar = async (): Promise<void> => {
    const made = await action.run((key) => createSampleAction({ game, key }));
    if (made) router.push(`/c/${made.campaignId}${made.procedureId ? `/p/${made.procedureId}` : ""}`);
  };
  const trigger = (
    <Button small aria-label={`Try a sample: ${gameName}`}>
      <Swords size={14} aria-hidden /> Try a sample
    </Button>
  );
  return (
    <Dialog title={title} trigger={trigger}>
      {() => (
        <>
          <p>{blurb}</p>
          <p className="text-sm text-muted">
            A short {gameName} adventure for one: a scene, a secret and a fight.
          </p>
          <div className="grid grid-cols-2 gap-2">
            {PARTS.map(({ part, Icon, label, text }) => (
              <Button
                key={part}
                tone={part === "player" ? "primary" : "plain"}
                className="flex-col justify-start! py-3"
                aria-busy={action.busy}
                onClick={() => begin(part)}
              >
                <Icon size={24} aria-hidden /> {label} <span className="text-xs font-normal">{text}</span>
              </Button>
            ))}
          </div>
          <Button tone="quiet" className="w-full" aria-busy={action.busy} onClick={spar}>
            Just a battle, playing both sides
          </Button>
          <RefusalNotice refusal={action.refusal} />
        </>
      )}
    </Dialog>
  );
}

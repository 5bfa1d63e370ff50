"use client";

import { Eye, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { revealNpcAction } from "@/app/actions/world";
import type { OpponentTerms } from "@/lib/server/verbs/world/npcs";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { NpcForm, OpponentsForm } from "./npc-forms";
import { sayTold } from "./reveal";
import { useStage } from "./stage";

interface Look {
  small?: boolean;
  tone?: "primary" | "plain";
}

const trigger = (label: string, look: Look): ReactNode => (
  <Button {...look}>
    <Zap size={14} aria-hidden /> {label}
  </Button>
);

export function QuickNpc({ terms, ...look }: Look & { terms: OpponentTerms | null }): ReactNode {
  return (
    <Dialog title="An NPC from a name" trigger={trigger("Quick NPC", look)}>
      {(close) => <NpcForm terms={terms} onDone={close} />}
    </Dialog>
  );
}

export function QuickOpponents({
  terms,
  leaderId,
  onMade,
  ...look
}: Look & { terms: OpponentTerms; leaderId?: string; onMade?(sheetIds: string[]): void }): ReactNode {
  return (
    <Dialog
      title={leaderId ? "Add to the team" : "Wild opponents"}
      trigger={trigger(leaderId ? "Add by name" : "Quick opponents", look)}
    >
      {(close) => (
        <OpponentsForm terms={terms} leaderId={leaderId} onDone={(ids) => (onMade?.(ids), close())} />
      )}
    </Dialog>
  );
}

export function RevealNpc({ sheetId, hasTeam }: { sheetId: string; hasTeam: boolean }): ReactNode {
  const sceneId = useStage();
  const reveal = (team: boolean) => async (key: string) =>
    sayTold(await revealNpcAction({ sheetId, team, sceneId, key }));
  return (
    <div className="flex flex-wrap gap-1.5">
      <ActionButton small tone="primary" run={reveal(false)}>
        <Eye size={14} aria-hidden /> Reveal to all
      </ActionButton>
      {hasTeam && (
        <ActionButton small run={reveal(true)}>
          Reveal with the team
        </ActionButton>
      )}
    </div>
  );
}

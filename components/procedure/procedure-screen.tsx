"use client";

import type { ReactNode } from "react";
import { isRefusal } from "@/lib/rules/core/refusal";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { BattleFrame } from "../battle/battle-frame";
import { useCampaign } from "../campaign/context";
import { PublishButton } from "../publish/publish-button";
import { CopyLogButton } from "../text/copy-buttons";
import { Card, PageHeader } from "../ui/card";
import { Log } from "./log";
import { ProcedureBody } from "./procedure-card";
import { UndoButton } from "./table-talk";
import { useSnapshot } from "./use-snapshot";

interface Props {
  initial: Snapshot;
  note: ReactNode;
  /** Under the log: the procedures inside this one, and the game's tools. */
  children: ReactNode;
}

/** A procedure on a page of its own. */
export function ProcedureScreen({ initial, note, children }: Props): ReactNode {
  const live = useSnapshot(initial.id, initial);
  const { gm } = useCampaign();
  if (!live || isRefusal(live)) return null;
  const { snapshot } = live;
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[1fr_25rem] lg:grid-rows-[auto_1fr]">
      {snapshot.can.board ? (
        <BattleFrame live={live} note={note} />
      ) : (
        <div className="space-y-4">
          <PageHeader title={snapshot.title} note={note} />
          <Card className="space-y-3">
            <ProcedureBody live={live} />
          </Card>
        </div>
      )}
      <div className="space-y-4">
        <Log
          live={live}
          aside={
            <>
              <CopyLogButton procedureId={snapshot.id} as={snapshot.as} />
              {gm && snapshot.can.board && <PublishButton kind="battle" subjectId={snapshot.id} />}
              <UndoButton snapshot={snapshot} />
            </>
          }
        />
        {children}
      </div>
    </div>
  );
}

"use client";

import type { ReactNode } from "react";
import type { Parent } from "../battle/top-bar";
import { useCampaign } from "../campaign/context";
import { CopyLogButton } from "../text/copy-buttons";
import { Card, PageHeader } from "../ui/card";
import { Link } from "../ui/link";
import { Log } from "./log";
import { ProcedureBody } from "./procedure-card";
import { UndoButton } from "./table-talk";
import type { LiveProcedure } from "./use-snapshot";

interface Props {
  live: LiveProcedure;
  parent: Parent | null;
  children: ReactNode;
}

/** The page of a procedure that has no board. */
export default function PlainFrame({ live, parent, children }: Props): ReactNode {
  const { snapshot } = live;
  const { href } = useCampaign();
  const note = parent && (
    <Link href={`${href}/${parent.path}`} className="link">
      Part of {parent.title}
    </Link>
  );
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[1fr_25rem]">
      <div className="space-y-4">
        <PageHeader title={snapshot.title} note={note} />
        <Card className="space-y-3">
          <ProcedureBody live={live} />
        </Card>
      </div>
      <div className="space-y-4">
        <Log
          live={live}
          aside={
            <>
              <CopyLogButton procedureId={snapshot.id} as={snapshot.as} />
              <UndoButton snapshot={snapshot} />
            </>
          }
        />
        {children}
      </div>
    </div>
  );
}

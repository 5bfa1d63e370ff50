"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { backUpNowAction } from "@/app/actions/accounts";
import { JobProgress } from "../live/job-progress";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { Panel } from "../ui/card";
import { LocalTime } from "../ui/time";

interface Props {
  lastBackup: number | null;
  backingUp: boolean;
  databaseBytes: number;
  failing: { job: string; campaign: string | null; cause: string; since: number }[];
}

export function SiteHealth({ lastBackup, backingUp, databaseBytes, failing }: Props): ReactNode {
  const router = useRouter();
  const backUp = <ActionButton run={() => backUpNowAction({})}>Back up now</ActionButton>;
  return (
    <Panel title="Health" aside={backUp}>
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 text-sm">
        <dt className="text-muted">Last backup</dt>
        <dd>
          {lastBackup ? <LocalTime at={lastBackup} /> : "None yet"}
          {backingUp && " (one is being written)"}
        </dd>
        <dt className="text-muted">Database</dt>
        <dd>{(databaseBytes / 1e6).toFixed(1)} MB</dd>
        <dt className="text-muted">Timed work</dt>
        <dd>
          {failing.length === 0 ? "All is running" : <Badge tone="bad">{failing.length} failing</Badge>}
        </dd>
      </dl>
      <JobProgress job="backup" label="Backing up" onDone={() => router.refresh()} />
      {failing.length > 0 && (
        <ul aria-label="Failing work" className="space-y-2 text-sm">
          {failing.map(({ job, campaign, cause, since }, index) => (
            <li key={index} className="wrap-anywhere">
              <strong>{campaign ? `${job} in “${campaign}”` : job}</strong> has failed since{" "}
              <LocalTime at={since} />, and is tried again. <span className="text-muted">{cause}</span>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

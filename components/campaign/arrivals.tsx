"use client";

import { Upload } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { restoreCampaignAction } from "@/app/actions/campaigns";
import { refuse, type Refusal } from "@/lib/rules/core/refusal";
import type { Binned } from "@/lib/server/verbs/campaigns/bin";
import { JobProgress } from "../live/job-progress";
import { BinList } from "../settings/bin-list";
import { Button } from "../ui/button";
import { Panel } from "../ui/card";
import { Dialog } from "../ui/dialog";
import { FileField } from "../ui/file-field";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";

async function upload(file: File | null): Promise<{ campaignId: string } | Refusal> {
  if (!file) return refuse(null, "Choose the exported file first.");
  const response = await fetch("/api/import", { method: "POST", body: file });
  return response.status === 413
    ? refuse(null, "The site's proxy refuses a file this large.")
    : response.json();
}

export function ImportCampaign(): ReactNode {
  const router = useRouter();
  const action = useAction();
  const [file, setFile] = useState<File | null>(null);
  const send = async (): Promise<void> => {
    const made = await action.run(() => upload(file));
    if (made) router.push(`/c/${made.campaignId}/settings`);
  };
  const trigger = (
    <Button>
      <Upload size={16} aria-hidden /> Import a campaign
    </Button>
  );
  return (
    <Dialog title="Import a campaign" trigger={trigger}>
      {() => (
        <Form action={action} submit="Import" onSubmit={send}>
          <FileField
            label="Exported file"
            hint="You become its GM, and get a link for each member to claim their place."
            accept=".gz,.json"
            onChange={setFile}
          />
          <JobProgress job="import" label="Importing" />
        </Form>
      )}
    </Dialog>
  );
}

export function DeletedCampaigns({ deleted }: { deleted: Binned[] }): ReactNode {
  if (deleted.length === 0) return null;
  return (
    <Panel title="Deleted campaigns" note="Each is kept for 30 days.">
      <BinList items={deleted} restore={(campaignId, key) => restoreCampaignAction({ campaignId, key })} />
    </Panel>
  );
}

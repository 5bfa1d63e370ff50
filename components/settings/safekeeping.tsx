"use client";

import { Download } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { deleteCampaignAction, restoreFromBinAction } from "@/app/actions/campaigns";
import { isRefusal } from "@/lib/rules/core/refusal";
import type { Binned } from "@/lib/server/verbs/campaigns/bin";
import { useCampaign } from "../campaign/context";
import { JobProgress } from "../live/job-progress";
import { ActionButton } from "../ui/action-button";
import { buttonClass } from "../ui/button";
import { Panel } from "../ui/card";
import { BinList } from "./bin-list";

export function Safekeeping({ name, bin }: { name: string; bin: Binned[] }): ReactNode {
  const { id: campaignId, href, me } = useCampaign();
  const router = useRouter();
  const remove = async (key: string): Promise<unknown> => {
    const result = await deleteCampaignAction({ campaignId, key });
    if (!isRefusal(result)) router.push("/");
    return result;
  };
  return (
    <Panel
      title="Export and bin"
      note="An export is one file with the whole campaign in it, secrets, whispers and private notes included. Deleted sheets, scenes and pages wait here for 30 days."
    >
      <BinList
        items={bin}
        restore={(itemId, key, retired) => restoreFromBinAction({ campaignId, itemId, key, retired })}
      />
      <div className="flex flex-wrap gap-2">
        <a href={`${href}/export`} download className={buttonClass()}>
          <Download size={16} aria-hidden /> Export the campaign
        </a>
        {me.role === "gm" && (
          <ActionButton
            tone="danger"
            run={remove}
            confirm={{
              title: `Delete ${name}?`,
              text: "You can restore it from your home page for 30 days.",
              submit: "Delete",
            }}
          >
            Delete the campaign
          </ActionButton>
        )}
      </div>
      <JobProgress job="export" label="Exporting" />
    </Panel>
  );
}

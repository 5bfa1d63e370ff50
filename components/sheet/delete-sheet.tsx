"use client";

import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { deleteSheetAction } from "@/app/actions/sheets";
import { isRefusal } from "@/lib/rules/core/refusal";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";

export function DeleteSheet({ sheetId, name }: { sheetId: string; name: string }): ReactNode {
  const { href } = useCampaign();
  const router = useRouter();
  const remove = async (key: string): Promise<unknown> => {
    const result = await deleteSheetAction({ sheetId, key });
    if (!isRefusal(result)) router.push(`${href}/sheets`);
    return result;
  };
  return (
    <ActionButton
      small
      tone="danger"
      run={remove}
      confirm={{
        title: `Delete ${name}?`,
        text: "A GM can restore it from the campaign's settings for 30 days.",
        submit: "Delete",
      }}
    >
      <Trash2 size={14} aria-hidden /> Delete
    </ActionButton>
  );
}

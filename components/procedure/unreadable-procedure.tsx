"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { undoStepsAction } from "@/app/actions/procedures";
import { isRefusal } from "@/lib/rules/core/refusal";
import { ActionButton } from "../ui/action-button";
import { PageHeader } from "../ui/card";
import { Notice } from "../ui/notice";

interface Props {
  procedureId: string;
  title: string;
  undoFrom: number | null;
}

export function UnreadableProcedure({ procedureId, title, undoFrom }: Props): ReactNode {
  const router = useRouter();
  const undo = async (from: number, key: string): Promise<unknown> => {
    const result = await undoStepsAction({ procedureId, from, key });
    if (!isRefusal(result)) router.refresh();
    return result;
  };
  return (
    <>
      <PageHeader title={title} />
      <Notice tone="warn">
        This can&apos;t be shown as it now stands. The server&apos;s log has the details.
      </Notice>
      {undoFrom !== null && (
        <ActionButton run={(key) => undo(undoFrom, key)}>Undo the last step</ActionButton>
      )}
    </>
  );
}

"use client";

import type { ReactNode } from "react";
import { dismissNoticesAction } from "@/app/actions/campaigns";
import { ActionButton } from "../ui/action-button";

export function DismissButton({ ids }: { ids: string[] }): ReactNode {
  return (
    <ActionButton small run={(key) => dismissNoticesAction({ ids, key })}>
      Mark as read
    </ActionButton>
  );
}

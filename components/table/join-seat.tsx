"use client";

import type { ReactNode } from "react";
import { joinSeatAction } from "@/app/actions/table";
import { stopNotices } from "../account/push-switch";
import { ActionButton } from "../ui/action-button";

export function JoinSeatButton({ code, name }: { code: string; name: string }): ReactNode {
  const join = async (): Promise<unknown> => {
    // Whoever was signed in here is signed out, and their notices must not follow.
    await stopNotices().catch(() => null);
    return joinSeatAction({ code });
  };
  return (
    <ActionButton tone="primary" className="min-h-14! text-lg!" run={join}>
      Play as {name}
    </ActionButton>
  );
}

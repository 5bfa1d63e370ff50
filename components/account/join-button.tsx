"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { acceptInviteAction } from "@/app/actions/campaigns";
import { ActionButton } from "../ui/action-button";

export function JoinButton({ token, name }: { token: string; name: string }): ReactNode {
  const router = useRouter();
  const join = async (key: string): Promise<unknown> => {
    const joined = await acceptInviteAction({ token, key });
    if ("path" in joined) router.push(joined.path);
    return joined;
  };
  return (
    <ActionButton tone="primary" run={join}>
      Join as {name}
    </ActionButton>
  );
}

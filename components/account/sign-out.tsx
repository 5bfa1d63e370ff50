"use client";

import type { ReactNode } from "react";
import { signOutAction } from "@/app/actions/accounts";
import { ActionButton } from "../ui/action-button";
import { stopNotices } from "./push-switch";

/** Whoever uses the device next must not get this user's notices. */
async function signOut(): Promise<void> {
  await stopNotices().catch(() => null);
  await signOutAction();
}

export function SignOutButton(): ReactNode {
  return <ActionButton run={signOut}>Sign out</ActionButton>;
}

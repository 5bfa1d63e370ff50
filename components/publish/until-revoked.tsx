"use client";

import { useEffect, useState, type ReactNode } from "react";
import { PageHeader } from "../ui/card";

const CHECK_MS = 5000;

/** Takes what was published off an open page, once its link no longer shows it. */
export function UntilRevoked({ token, children }: { token: string; children: ReactNode }): ReactNode {
  const [revoked, setRevoked] = useState(false);
  useEffect(() => {
    if (revoked) return;
    const check = async (): Promise<void> => {
      if (document.hidden) return;
      const response = await fetch(`/api/shared/${token}`, { method: "HEAD" }).catch(() => null);
      if (response?.status === 404) setRevoked(true);
    };
    const timer = setInterval(check, CHECK_MS);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, [token, revoked]);
  return revoked ? (
    <PageHeader title="This link has been revoked" note="Ask the GM for a new one." />
  ) : (
    children
  );
}

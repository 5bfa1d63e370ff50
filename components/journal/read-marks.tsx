"use client";

import { useEffect, useState, type ReactNode } from "react";
import { markReadAction } from "@/app/actions/journal";
import { Badge } from "../ui/badge";

/** Tells the server how far the reader has got, once the tab is being looked at. */
export function MarkRead({ postId }: { postId: string }): null {
  useEffect(() => {
    // A mark that is lost only leaves a post looking new.
    const mark = (): void => void (document.hidden || markReadAction({ postId }).catch(() => null));
    mark();
    document.addEventListener("visibilitychange", mark);
    return () => document.removeEventListener("visibilitychange", mark);
  }, [postId]);
  return null;
}

/** Stays for the whole visit, though the post counts as read from the first moment. */
export function NewMark({ unread }: { unread: boolean }): ReactNode {
  const [wasUnread] = useState(unread);
  return wasUnread && <Badge tone="accent">New</Badge>;
}

"use client";

import type { ReactNode } from "react";
import { NewSheetButton } from "@/components/sheet/new-sheet";
import { Notice } from "@/components/ui/notice";

/** portal.death */
export function NewCharacterOffer({ name }: { name: string }): ReactNode {
  return (
    <Notice tone="warn">
      <p className="mb-2">{name} has died. The sheet stays for all to read, and the portal is still open.</p>
      <NewSheetButton small tone="primary" wanted={{ kind: "character" }}>
        Make a new character
      </NewSheetButton>
    </Notice>
  );
}

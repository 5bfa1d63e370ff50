"use client";

import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { suggestCommandAction } from "@/app/actions/procedures";
import { offerKey } from "@/lib/rules/core/choice";
import { isRefusal } from "@/lib/rules/core/refusal";
import { useChoosing } from "../procedure/context";
import { Button } from "../ui/button";

/** For the referee: opens the choice that the computer would make in this seat. */
export function SuggestButton({ procedureId, seat }: { procedureId: string; seat: string }): ReactNode {
  const { offers, select, attempt, busy } = useChoosing();
  const suggest = async (): Promise<void> => {
    const result = await attempt(() => suggestCommandAction({ procedureId, seat }));
    if (!result || isRefusal(result)) return;
    const offer = offers.find((each) => offerKey(each) === offerKey({ command: result.offer }));
    select(offer ?? null, result.command);
  };
  return (
    <Button
      aria-label="Suggest a move"
      title="Suggest a move"
      aria-disabled={busy}
      className="size-11 rounded-xl! px-0!"
      onClick={() => busy || suggest()}
    >
      <Lightbulb size={18} />
    </Button>
  );
}

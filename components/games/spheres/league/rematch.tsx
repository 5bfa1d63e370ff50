"use client";

import { Repeat } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Button } from "@/components/ui/button";
import { RefusalNotice } from "@/components/ui/notice";
import type { View } from "@/lib/rules/spheres/battle/types";
import { useDeed } from "../tools";

export default function Rematch({ view, procedureId }: { view: View; procedureId: string }): ReactNode {
  const { href, me } = useCampaign();
  const router = useRouter();
  const rematch = useDeed("rematch");
  // Only a battle that came of a challenge or a tournament has a clock.
  if (!view.board.clock || !view.seats.some(({ holder }) => holder === me.id)) return null;
  const ask = async (): Promise<void> => {
    const done = await rematch.run({ battleId: procedureId });
    if (done) router.push(`${href}/p/${done.started[0]}?onward`);
  };
  return (
    <>
      {rematch.refusal && (
        <div className="order-first w-full">
          <RefusalNotice refusal={rematch.refusal} />
        </div>
      )}
      <Button aria-busy={rematch.busy} onClick={ask}>
        <Repeat size={16} aria-hidden /> Rematch{view.board.official && " for a bid of 1"}
      </Button>
    </>
  );
}

"use client";

import dynamic from "next/dynamic";
import { use, useState, type ReactNode } from "react";
import { performDeedAction } from "@/app/actions/campaigns";
import type { FacesNeeded } from "@/lib/rules/core/dice";
import { ChoosingContext, IDLE, type Choosing } from "../procedure/context";
import { CheckField } from "../ui/fields";
import { useHydrated } from "../ui/form";
import { Late } from "../ui/late";
import { RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { useCampaign } from "./context";
import type { DeedRequest } from "./deed";
import { InScene } from "./in-scene";

// Only real dice need it.
const FacesForm = dynamic(async () => (await import("../procedure/choice-form")).FacesForm);

interface Attempt {
  request: DeedRequest;
  faces?: number[];
}

export interface DiceDeeds {
  roll(request: DeedRequest): void;
  /** Spread over each button that rolls. */
  button: { disabled: boolean; "aria-busy": boolean };
  /** Goes under the buttons: the refusal, the switch for real dice, and the form that asks for them. */
  controls: ReactNode;
}

/** table.dice: deeds that roll, with the server's dice or, where the house rules allow, with real ones. */
export function useDiceDeeds(): DiceDeeds {
  const { id: campaignId, options } = useCampaign();
  const scene = use(InScene);
  const action = useAction();
  const [realDice, setRealDice] = useState(false);
  const [asking, setAsking] = useState<(Attempt & { needs: FacesNeeded }) | null>(null);
  const allowed = options.physicalDice === "on";
  const send = ({ request, faces }: Attempt): void =>
    void action.run(async (key) => {
      const result = await performDeedAction({ campaignId, sceneId: scene?.sceneId, ...request, faces, key });
      if ("message" in result) scene?.done();
      const needs = "needs" in result ? (result.needs as FacesNeeded) : null;
      setAsking(needs && { request, faces, needs });
      return needs ? null : result;
    });
  // The form for faces is the one that procedures use, so it is given a choice with nothing else in it.
  const choosing: Choosing = {
    ...IDLE,
    busy: action.busy,
    refusal: action.refusal,
    needs: asking?.needs ?? null,
    select: () => setAsking(null),
    giveFaces: (faces) => void (asking && send({ ...asking, faces: [...(asking.faces ?? []), ...faces] })),
  };
  return {
    roll: (request) => send({ request, faces: allowed && realDice ? [] : undefined }),
    button: { disabled: !useHydrated(), "aria-busy": action.busy },
    controls: asking ? (
      <ChoosingContext value={choosing}>
        <Late>
          <FacesForm needs={asking.needs} />
        </Late>
      </ChoosingContext>
    ) : (
      <>
        <RefusalNotice refusal={action.refusal} />
        {allowed && <CheckField label="I roll real dice" value={realDice} onChange={setRealDice} />}
      </>
    ),
  };
}

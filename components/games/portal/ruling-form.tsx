"use client";

import { useState, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ReadBack } from "@/components/parts/read-back";
import { useChoosing } from "@/components/procedure/context";
import { CheckField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { useDraft } from "@/components/ui/use-draft";
import type { Offer } from "@/lib/rules/core/choice";
import type { Refusal } from "@/lib/rules/core/refusal";
import { answersFor } from "@/lib/rules/portal/battle/part-fields";
import type { Ask } from "@/lib/rules/portal/battle/types";
import { BEARER_KINDS, checkMove, ITEM_KINDS, type Move } from "@/lib/rules/portal/parts";
import { partsText } from "@/lib/rules/portal/wording";
import { BLANK_MOVE, MoveEditor } from "./move-editor";
import { PartsEditor } from "./parts-editor";

/** The workshop's form, for a request that the battle puts to the GM. */
export default function RulingForm({
  ask,
  prompt,
  offer,
}: {
  ask: Ask;
  prompt: string;
  offer: Offer;
}): ReactNode {
  const { send, busy } = useChoosing();
  const draft = useDraft(`ruling:${useCampaign().id}:${offer.decision}:${prompt}`, {
    move: BLANK_MOVE,
    usedUp: false,
  });
  const { move, usedUp } = draft.value;
  const setMove = (next: Move): void => draft.set({ move: next });
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const isItem = ask.kind === "item";
  const submit = async (): Promise<void> => {
    const wrong = checkMove(move);
    setRefusal(wrong ?? null);
    if (
      !wrong &&
      (await send(offer, { ...answersFor(move.parts, true), cost: move.cost, hits: move.target, usedUp }))
    )
      draft.discard();
  };
  return (
    <Form action={{ busy, refusal }} submit={offer.label} onSubmit={submit}>
      {ask.kind === "prepare" ? (
        <MoveEditor move={move} onChange={setMove} />
      ) : (
        <>
          {isItem && ask.words && (
            <blockquote className="border-l-4 pl-3 text-sm text-muted">{ask.words}</blockquote>
          )}
          <PartsEditor
            mayHitUser={isItem}
            kinds={isItem ? ITEM_KINDS : BEARER_KINDS}
            parts={move.parts}
            onChange={(parts) => setMove({ ...move, parts })}
          />
          {move.parts.length > 0 && <ReadBack lines={[partsText(move.parts)]} />}
        </>
      )}
      {isItem && (
        <CheckField label="The item is used up" value={usedUp} onChange={(on) => draft.set({ usedUp: on })} />
      )}
    </Form>
  );
}

"use client";

import { useEffect, useState } from "react";
import { readOfferAction } from "@/app/actions/procedures";
import { offerKey, type Offer } from "@/lib/rules/core/choice";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { unanswered } from "../ui/unanswered";

/** The offer with its fields. One that came without them stays `later` until they have been fetched. */
export function useFields(
  offer: Offer | null,
  snapshot: Snapshot,
): { offer: Offer | null; refusal: Refusal | null } {
  const [fetched, setFetched] = useState<{ key: string; answer: Offer | Refusal } | null>(null);
  const key = offer?.later ? offerKey(offer) : null;
  const { id: procedureId, as, step } = snapshot;
  // Again at each step, since a target may have fallen. The fields from before stay up meanwhile.
  useEffect(() => {
    if (key === null) return;
    let wanted = true;
    void readOfferAction({ procedureId, as, offer: key })
      .catch(unanswered)
      .then((answer) => wanted && setFetched({ key, answer }));
    return () => void (wanted = false);
  }, [key, procedureId, as, step]);
  const answer = fetched?.key === key ? fetched.answer : null;
  if (!offer || !answer) return { offer, refusal: null };
  return isRefusal(answer)
    ? { offer, refusal: answer }
    : { offer: { ...offer, fields: answer.fields, later: undefined }, refusal: null };
}

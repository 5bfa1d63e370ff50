"use client";

import { useState, type ReactNode } from "react";
import { sendCommandAction } from "@/app/actions/procedures";
import { offerKey, type Offer, type RawCommand } from "@/lib/rules/core/choice";
import type { FacesNeeded } from "@/lib/rules/core/dice";
import { useHydrated } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useKept } from "../ui/use-kept";
import { answersFor, completes, type Values } from "@/lib/rules/core/answers";
import { ChoosingContext, IDLE, type Choosing } from "./context";
import { narrationName } from "./narrate";
import { useFields } from "./use-fields";
import type { LiveProcedure } from "./use-snapshot";

interface Draft {
  key: string;
  decision: string | null;
  values: Values;
}

interface Rolling {
  offer: Offer;
  command: RawCommand;
  faces: number[];
  needs: FacesNeeded;
}

interface Props {
  live: LiveProcedure;
  /** A target that completes a choice makes it, with no Confirm. */
  hasty?: boolean;
  children: ReactNode;
}

/** Holds the choice being made. It outlives other people's steps for as long as it is still offered. */
export function ChoosingProvider({ live, hasty, children }: Props): ReactNode {
  const { snapshot } = live;
  const action = useAction();
  const hydrated = useHydrated();
  const [draft, keep] = useKept<Draft>(`choice:${snapshot.id}:${snapshot.as}`);
  const [narration, keepNarration] = useKept<string>(narrationName(snapshot));
  const [realDice, setRealDice] = useState(false);
  const [rolling, setRolling] = useState<Rolling | null>(null);
  const [made, setMade] = useState(0);
  const picked =
    snapshot.offers.find(
      (offer) => offerKey(offer) === draft?.key && offer.decision === draft.decision && !offer.disabled,
    ) ?? null;
  const { offer: selected, refusal: unloaded } = useFields(picked, snapshot);

  const submit = async (offer: Offer, command: RawCommand, faces?: number[]): Promise<boolean> => {
    const { id: procedureId, epoch, as } = snapshot;
    const done = await action.run(async (key) => {
      const result = await sendCommandAction({
        procedureId,
        command,
        decision: offer.decision,
        epoch,
        as,
        faces,
        narration: narration ?? undefined,
        key,
      });
      if (!("needs" in result)) {
        if ("refused" in result) live.catchUp();
        return result;
      }
      setRolling({ offer, command, faces: faces ?? [], needs: result.needs as FacesNeeded });
      return null;
    });
    if (!done) return false;
    live.catchUp(done.step);
    if (done.narrated) keepNarration((now) => (now === narration ? null : now));
    // Another choice may have been opened while this one was on its way.
    keep((now) => (now?.key === draft?.key ? null : now));
    setRolling(null);
    setMade((count) => count + 1);
    return true;
  };
  const send = (offer: Offer, values: Values = {}): Promise<boolean> =>
    submit(
      offer,
      { ...answersFor(offer.fields, values), ...offer.command },
      realDice && snapshot.realDice ? [] : undefined,
    );

  const values = selected ? (draft?.values ?? {}) : {};
  const choosing: Choosing = {
    offers: snapshot.offers,
    selected,
    values,
    busy: action.busy || !hydrated,
    refusal: action.refusal ?? unloaded,
    needs: rolling?.needs ?? null,
    realDice: snapshot.realDice ? { on: realDice, set: setRealDice } : null,
    made,
    select(offer, values) {
      action.clear();
      setRolling(null);
      if (offer?.disabled) return void action.run(async () => offer.disabled);
      if (offer && offer.fields.length === 0 && !offer.later && !offer.warning && !values)
        return void send(offer);
      keep(() => offer && { key: offerKey(offer), decision: offer.decision, values: values ?? {} });
    },
    answer(name, value) {
      keep((old) => old && { ...old, values: { ...old.values, [name]: value } });
      if (hasty && selected && completes(selected, values, name, value))
        void send(selected, { ...values, [name]: value });
    },
    attempt: action.run,
    send,
    giveFaces: (faces) =>
      void (rolling && submit(rolling.offer, rolling.command, [...rolling.faces, ...faces])),
  };
  return <ChoosingContext value={choosing}>{children}</ChoosingContext>;
}

/** For a board that is only looked at. */
export function Watching({ children }: { children: ReactNode }): ReactNode {
  return <ChoosingContext value={IDLE}>{children}</ChoosingContext>;
}

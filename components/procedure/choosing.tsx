"use client";

import { useState, type ReactNode } from "react";
import { sendCommandAction } from "@/app/actions/procedures";
import { offerKey, type Offer, type RawCommand } from "@/lib/rules/core/choice";
import type { FacesNeeded } from "@/lib/rules/core/dice";
import { useHydrated } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useKept } from "../ui/use-kept";
import { ChoosingContext, type Choosing } from "./context";
import { answersFor, type Values } from "./field-inputs";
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

/** Holds the choice being made. It outlives other people's steps for as long as it is still offered. */
export function ChoosingProvider({
  live,
  children,
}: {
  live: LiveProcedure;
  children: ReactNode;
}): ReactNode {
  const { snapshot } = live;
  const action = useAction();
  const hydrated = useHydrated();
  const [draft, keep] = useKept<Draft>(`choice:${snapshot.id}:${snapshot.as}`);
  const [realDice, setRealDice] = useState(false);
  const [rolling, setRolling] = useState<Rolling | null>(null);
  const [firstStep] = useState(snapshot.step);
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
    // Another choice may have been opened while this one was on its way.
    keep((now) => (now?.key === draft?.key ? null : now));
    setRolling(null);
    return true;
  };
  const send = (offer: Offer, values: Values = {}): Promise<boolean> =>
    submit(
      offer,
      { ...answersFor(offer.fields, values), ...offer.command },
      realDice && snapshot.realDice ? [] : undefined,
    );

  const latest = snapshot.log.findLast((entry) => entry.kind === "step");
  const fresh = latest && latest.n > firstStep && !latest.struck;
  const choosing: Choosing = {
    offers: snapshot.offers,
    selected,
    values: selected ? (draft?.values ?? {}) : {},
    busy: action.busy || !hydrated,
    refusal: action.refusal ?? unloaded,
    needs: rolling?.needs ?? null,
    realDice: snapshot.realDice ? { on: realDice, set: setRealDice } : null,
    pops: { id: latest?.n ?? 0, items: fresh ? latest.lines.flatMap((line) => line.pops ?? []) : [] },
    select(offer, values) {
      action.clear();
      setRolling(null);
      if (offer?.disabled) return void action.run(async () => offer.disabled);
      if (offer && offer.fields.length === 0 && !offer.later && !offer.warning && !values)
        return void send(offer);
      keep(() => offer && { key: offerKey(offer), decision: offer.decision, values: values ?? {} });
    },
    setValues: (values) => keep((old) => old && { ...old, values }),
    send,
    giveFaces: (faces) =>
      void (rolling && submit(rolling.offer, rolling.command, [...rolling.faces, ...faces])),
  };
  return <ChoosingContext value={choosing}>{children}</ChoosingContext>;
}

const ignore = (): void => {};

/** For a board that is only looked at. */
export function Watching({ pops, children }: { pops: Choosing["pops"]; children: ReactNode }): ReactNode {
  const idle = {
    offers: [],
    selected: null,
    values: {},
    busy: false,
    refusal: null,
    needs: null,
    realDice: null,
  };
  const inert = { select: ignore, setValues: ignore, giveFaces: ignore, send: async () => false };
  return <ChoosingContext value={{ ...idle, ...inert, pops }}>{children}</ChoosingContext>;
}

"use client";

import { CalendarClock } from "lucide-react";
import { useState, type ReactNode } from "react";
import { queueCommandAction, readForecastAction } from "@/app/actions/procedures";
import type { Offer } from "@/lib/rules/core/choice";
import { isRefusal } from "@/lib/rules/core/refusal";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { answersFor, FieldInputs, type Values } from "../procedure/field-inputs";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Chips } from "../ui/chips";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";

interface Place {
  procedureId: string;
  seat: string;
}

function QueueForm({ place, offers, close }: { place: Place; offers: Offer[]; close(): void }): ReactNode {
  const action = useAction();
  const [picked, setPicked] = useState("");
  const {
    value: values,
    set: setValues,
    send,
  } = useDraft<Values>(`queue:${place.procedureId}:${place.seat}`, {});
  const offer = picked ? offers[Number(picked)] : undefined;
  const queue = async (chosen: Offer): Promise<void> => {
    const command = { ...answersFor(chosen.fields, values), ...chosen.command };
    if (await send(() => action.run((key) => queueCommandAction({ ...place, command, key })))) close();
  };
  const chips = offers.flatMap((each, index) =>
    each.disabled ? [] : { value: String(index), label: each.label },
  );
  return (
    <Form
      action={action}
      submit="Queue it"
      disabled={!offer}
      onSubmit={() => offer && queue(offer)}
      buttons={<Button onClick={close}>Cancel</Button>}
    >
      <Chips
        label="Your next action"
        hint={offer?.warning ?? "It stays secret, and is played when your turn comes if it is still legal."}
        chips={chips}
        picked={[picked]}
        onToggle={setPicked}
      />
      {offer && <FieldInputs fields={offer.fields} values={values} onChange={setValues} />}
    </Form>
  );
}

function SeatQueue({ place, queued }: { place: Place; queued: string | null }): ReactNode {
  const [offers, setOffers] = useState<Offer[] | null>(null);
  const look = async (): Promise<unknown> => {
    const result = await readForecastAction(place);
    if (!isRefusal(result)) setOffers(result.offers);
    return result;
  };
  if (offers) return <QueueForm place={place} offers={offers} close={() => setOffers(null)} />;
  return (
    <div className="flex flex-wrap items-center gap-2 text-sm">
      {queued && <strong>Queued in secret: {queued}</strong>}
      <ActionButton
        small
        tone="quiet"
        run={queued ? (key) => queueCommandAction({ ...place, command: null, key }) : look}
      >
        <CalendarClock size={14} aria-hidden /> {queued ? "Take it back" : "Queue my next action"}
      </ActionButton>
    </div>
  );
}

/** For a player who is waiting: choose the next action now. */
export function Queue({ snapshot }: { snapshot: Snapshot }): ReactNode {
  return snapshot.queues
    .filter(({ seat }) => snapshot.as === null && !snapshot.waiting.some((wait) => wait.seat === seat))
    .map(({ seat, label }) => (
      <SeatQueue key={seat} place={{ procedureId: snapshot.id, seat }} queued={label} />
    ));
}

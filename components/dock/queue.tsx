"use client";

import { CalendarClock } from "lucide-react";
import { useState, type ReactNode } from "react";
import { queueCommandAction, readForecastAction } from "@/app/actions/procedures";
import type { BattleView } from "@/lib/rules/core/battle/types";
import type { Offer } from "@/lib/rules/core/choice";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { answersFor, type Values } from "@/lib/rules/core/answers";
import { useChoosing } from "../procedure/context";
import { FieldInputs } from "../procedure/field-inputs";
import { Button } from "../ui/button";
import { Chips } from "../ui/chips";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";
import { QUICK } from "./tiles";
import { Tray, TRAY_BODY, TRAY_FORM } from "./tray";

/** What a seat could choose at its next turn. */
export interface Forecast {
  place: { procedureId: string; seat: string };
  offers: Offer[];
}

export function QueueForm({ place, offers, close }: Forecast & { close(): void }): ReactNode {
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
    <Tray close={close}>
      <Form
        action={action}
        submit="Queue it"
        disabled={!offer}
        onSubmit={() => offer && queue(offer)}
        buttons={<Button onClick={close}>Cancel</Button>}
        className={TRAY_FORM}
      >
        <div className={TRAY_BODY}>
          <Chips
            label="Your next action"
            hint={
              offer?.warning ?? "It stays secret, and is played when your turn comes if it is still legal."
            }
            chips={chips}
            picked={[picked]}
            onToggle={setPicked}
          />
          {offer && (
            <FieldInputs
              fields={offer.fields}
              values={values}
              onAnswer={(name, value) => setValues({ ...values, [name]: value })}
            />
          )}
        </div>
      </Form>
    </Tray>
  );
}

/** The viewer's own seats that have someone left to act. */
export function plannable({ queues, as, view }: Snapshot): Snapshot["queues"] {
  const { tokens } = view as BattleView;
  return queues.filter(
    ({ seat }) => as === null && tokens.some((token) => token.seat === seat && !token.out),
  );
}

/** For a player who is waiting: choose the next action now, or take it back. */
export function QueueButtons({
  snapshot,
  open,
}: {
  snapshot: Snapshot;
  open(forecast: Forecast): void;
}): ReactNode {
  const { attempt, busy } = useChoosing();
  const { id: procedureId, waiting, seats } = snapshot;
  const idle = plannable(snapshot).filter(({ seat }) => !waiting.some((wait) => wait.seat === seat));
  return idle.map(({ seat, label }) => {
    const place = { procedureId, seat };
    const press = async (): Promise<void> => {
      if (label) return void (await attempt((key) => queueCommandAction({ ...place, command: null, key })));
      const forecast = await attempt(() => readForecastAction(place));
      if (forecast) open({ place, offers: forecast.offers });
    };
    const whose = idle.length > 1 ? ` (${seats.find(({ id }) => id === seat)?.name})` : "";
    return (
      <button
        key={seat}
        type="button"
        aria-disabled={busy}
        onClick={() => busy || press()}
        className={`${QUICK} grow-[3]`}
      >
        <CalendarClock size={16} aria-hidden />
        <span>
          {label && <span className="block truncate text-xs font-medium">Queued in secret: {label} </span>}
          {label ? "Take it back" : "Queue my next action"}
          {whose}
        </span>
      </button>
    );
  });
}

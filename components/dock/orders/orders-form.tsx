"use client";

import { useState, type ReactNode } from "react";
import { leaveOrdersAction, readOrdersAction } from "@/app/actions/procedures";
import { ActionButton } from "@/components/ui/action-button";
import { Button } from "@/components/ui/button";
import { Chips } from "@/components/ui/chips";
import { Form } from "@/components/ui/form";
import { RefusalNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useDraft } from "@/components/ui/use-draft";
import { useFetched } from "@/components/ui/use-fetched";
import { must } from "@/lib/rules/core/json";
import { ORDER_LIMITS, type Plan } from "@/lib/rules/core/orders/plan";
import { commandText, type Wording } from "@/lib/rules/core/orders/words";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { TRAY_BODY, TRAY_FORM, Tray } from "../tray";
import { OrderEditor } from "./order-editor";

type Materials = Exclude<Awaited<ReturnType<typeof readOrdersAction>>, Refusal>;

interface Props {
  place: { procedureId: string; seat: string };
  /** There are orders to take back. */
  running: boolean;
  close(): void;
}

const ROUNDS = [3, 5, 10, 20, ORDER_LIMITS.rounds].map((rounds) => ({
  value: String(rounds),
  label: rounds,
}));
const BLANK: Plan = { orders: [], rounds: 20 };

function wordingOf({ combatants, standing }: Materials): Wording {
  return {
    nameOf: (who) => standing.find(({ id }) => id === who)?.name ?? "someone who is out",
    textOf(who, command) {
      const offer = combatants
        .find((each) => each.who === who)
        ?.later.find((each) => Object.entries(each.command).every(([key, value]) => command[key] === value));
      return offer ? commandText(offer, command) : "An action that it no longer has";
    },
  };
}

function Builder({ place, running, close, materials }: Props & { materials: Materials }): ReactNode {
  const { combatants, standing } = materials;
  const action = useAction();
  const draft = useDraft(`orders:${place.procedureId}:${place.seat}`, materials.plan ?? BLANK);
  const [shown, setShown] = useState("");
  const combatant = must(combatants.find(({ who }) => who === shown) ?? combatants[0]);
  const { who } = combatant;
  const words = wordingOf(materials);
  const { rounds } = draft.value;
  const orders = draft.value.orders.filter(
    (order) => order.steps.length > 0 && combatants.some((each) => each.who === order.who),
  );

  const leave = async (plan: Plan | null): Promise<void> => {
    if (!(await action.run((key) => leaveOrdersAction({ ...place, plan, key })))) return;
    draft.discard();
    close();
  };
  const buttons = (
    <>
      {running && <Button onClick={() => leave(null)}>Take back</Button>}
      <Button onClick={close}>Close</Button>
    </>
  );

  return (
    <Form
      action={action}
      submit="Leave orders"
      disabled={orders.length === 0}
      onSubmit={() => leave({ orders, rounds })}
      buttons={buttons}
      className={TRAY_FORM}
    >
      <div className={TRAY_BODY}>
        <p className="text-xs text-muted">
          <strong className="mr-1 text-base font-extrabold text-ink">Standing orders</strong> are secret. They
          stop and call you if anyone falls, or an action isn&apos;t legal.
        </p>
        {combatants.length > 1 && (
          <Chips
            label="Orders for"
            chips={combatants.map((each) => ({
              value: each.who,
              label: words.nameOf(each.who),
              detail: orders.some((order) => order.who === each.who) ? "Has orders" : "You play it",
            }))}
            picked={[who]}
            onToggle={setShown}
          />
        )}
        <OrderEditor
          key={who}
          order={
            orders.find((order) => order.who === who) ?? {
              who,
              steps: [],
              afterwards: "again",
              conditions: [],
            }
          }
          offers={combatant}
          standing={standing}
          words={words}
          onChange={(order) => draft.set({ orders: [...orders.filter((each) => each.who !== who), order] })}
        />
        {orders.length > 0 && (
          <Chips
            label="For how many rounds"
            chips={ROUNDS}
            picked={[String(rounds)]}
            onToggle={(value) => draft.set({ rounds: Number(value) })}
          />
        )}
      </div>
    </Form>
  );
}

/** Builds a seat's secret plan from what it could do at its next turn. */
export default function OrdersForm(props: Props): ReactNode {
  const { place, close } = props;
  const materials = useFetched(place.seat, () => readOrdersAction(place));
  if (materials && !isRefusal(materials)) {
    return (
      <Tray close={close}>
        <Builder {...props} materials={materials} />
      </Tray>
    );
  }
  return (
    <Tray close={close}>
      <div aria-busy={!materials} className="flex-1 text-sm text-muted">
        {materials ? <RefusalNotice refusal={materials} /> : "Loading…"}
      </div>
      <div className="flex gap-1.5">
        {materials && props.running && (
          <ActionButton run={(key) => leaveOrdersAction({ ...place, plan: null, key }).finally(close)}>
            Take back
          </ActionButton>
        )}
        <Button onClick={close}>Close</Button>
      </div>
    </Tray>
  );
}

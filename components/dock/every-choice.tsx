"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import type { Offer } from "@/lib/rules/core/choice";
import { OfferGroups, RealDiceSwitch } from "../procedure/choice-panel";
import { useChoosing } from "../procedure/context";
import type { LiveProcedure } from "../procedure/use-snapshot";
import { Waiting } from "../procedure/waiting";
import { Button } from "../ui/button";
import { RefusalNotice } from "../ui/notice";
import { OrdersButtons } from "./orders/buttons";
import { Tray, TRAY_BODY } from "./tray";

interface Props {
  live: LiveProcedure;
  offers: Offer[];
  close(): void;
}

/** All that the viewer can do, and why they can't do the rest. The GM's tools come last. */
export function EveryChoice({ live, offers, close }: Props): ReactNode {
  const { refusal } = useChoosing();
  const tools = offers.filter(({ aside, seat }) => aside && seat === null);
  const own = [
    ...offers.filter(({ aside }) => !aside),
    ...offers.filter(({ aside, seat }) => aside && seat !== null),
  ];
  return (
    <Tray broad close={close}>
      <div className="flex shrink-0 items-center gap-2">
        <h2 className="flex-1 font-extrabold">Every choice</h2>
        <RealDiceSwitch />
        <OrdersButtons brief className={buttonClass()} />
        <Button tone="quiet" aria-label="Close" className="size-11 px-0!" onClick={close}>
          <X size={20} />
        </Button>
      </div>
      <div className={`${TRAY_BODY} flex-wrap gap-x-5 lg:flex lg:*:first:w-full`}>
        <Waiting
          snapshot={live.snapshot}
          viewAs={(seat) => {
            live.viewAs(seat);
            close();
          }}
        />
        <OfferGroups flowing offers={own} />
        {offers.length === 0 && <p className="text-sm text-muted">You have nothing to choose now.</p>}
        {tools.length > 0 && <h3 className="w-full border-t pt-1.5 font-extrabold">GM tools</h3>}
        <OfferGroups flowing offers={tools} />
      </div>
      <RefusalNotice refusal={refusal} />
    </Tray>
  );
}

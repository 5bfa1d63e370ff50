"use client";

import clsx from "clsx";
import { ChevronsRight, ChevronUp, MessageCircle } from "lucide-react";
import dynamic from "next/dynamic";
import { useRef, useState, type ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { offerKey } from "@/lib/rules/core/choice";
import { Seats } from "../battle/seats";
import { useCampaign } from "../campaign/context";
import { GameSlot } from "../games/game-slot";
import { FacesForm } from "../procedure/choice-form";
import { ChoiceGroup } from "../procedure/choice-panel";
import { useChoosing } from "../procedure/context";
import type { LiveProcedure } from "../procedure/use-snapshot";
import { Button } from "../ui/button";
import { useHydrated } from "../ui/form";
import { Late } from "../ui/late";
import { RefusalNotice } from "../ui/notice";
import { EveryChoice } from "./every-choice";
import { DockButtons, TurnLayout } from "./layout";
import { OpenChoice } from "./open-choice";
import { offersOf, partsOf } from "@/lib/rules/core/decision-parts";
import { OrdersButtons, OrdersContext } from "./orders/buttons";
import { plannable, QueueButtons, QueueForm, type Forecast } from "./queue";
import { Status } from "./status";
import { SuggestButton } from "./suggest-button";
import { Team } from "./team";
import { PlainTiles, QUICK, Tiles, usable } from "./tiles";
import { Tray } from "./tray";
import { useNumberKeys } from "./use-number-keys";
import { useSettling } from "./use-settling";

const OrdersForm = dynamic(() => import("./orders/orders-form"));

interface Props {
  live: LiveProcedure;
  onTouch(): void;
  say(): void;
}

function Contents({ live, say }: Omit<Props, "onTouch">): ReactNode {
  const { snapshot } = live;
  const view = snapshot.view as BattleView;
  const { offers: all, selected, needs, refusal, select, made } = useChoosing();
  const { hasComputer } = useCampaign();
  const hydrated = useHydrated();
  // Each of these holds how many choices had been made when it was set, and lapses with the next.
  const [listedAt, setListedAt] = useState<number | null>(null);
  const [turnedTo, setTurnedTo] = useState({ decision: "", made });
  const [forecast, setForecast] = useState<Forecast | null>(null);

  const parts = partsOf(all, view.waitingOn);
  const turned = parts.find(({ decision }) => turnedTo.made === made && decision === turnedTo.decision);
  const part = turned ?? parts[0];
  const settling = useSettling(`${made}:${parts[0]?.decision}`);
  const offers = offersOf(all, part, turned?.pending === false);
  const queueing = forecast && !snapshot.waiting.some(({ seat }) => seat === forecast.place.seat);

  if (needs) {
    return (
      <Tray close={() => select(null)}>
        <FacesForm key={needs.purpose} needs={needs} />
      </Tray>
    );
  }
  if (selected) {
    const due = selected.decision === null && part?.pending ? part.prompt : undefined;
    return <OpenChoice key={offerKey(selected)} offer={selected} due={due} />;
  }
  if (queueing) return <QueueForm {...forecast} close={() => setForecast(null)} />;
  if (listedAt === made) return <EveryChoice live={live} offers={offers} close={() => setListedAt(null)} />;

  const place = part ? parts.indexOf(part) : 0;
  const next = parts[(place + 1) % parts.length];
  const suggests = hasComputer && snapshot.referee && snapshot.as === null && view.phase === "fight";
  const hasMore = !view.result || all.length > 0;
  const buttons = (
    <>
      {next && parts.length > 1 && (
        <Button
          aria-label={`${place + 1} of ${parts.length}. Next: ${next.prompt}`}
          className="h-11 gap-0! rounded-xl! px-1.5! tabular-nums"
          onClick={() => setTurnedTo({ decision: next.decision, made })}
        >
          {place + 1}/{parts.length}
          <ChevronsRight size={16} aria-hidden />
        </Button>
      )}
      {hasMore && (
        <button type="button" disabled={!hydrated} className={QUICK} onClick={() => setListedAt(made)}>
          More <ChevronUp size={16} aria-hidden />
        </button>
      )}
      {suggests && part?.pending && part.seat && <SuggestButton procedureId={snapshot.id} seat={part.seat} />}
      <Button
        data-say
        aria-label="Say something"
        disabled={!hydrated}
        className={clsx("size-11 rounded-xl! px-0! lg:hidden", !hasMore && "flex-1")}
        onClick={say}
      >
        <MessageCircle size={18} aria-hidden /> {!hasMore && "Say something"}
      </Button>
    </>
  );
  const plain = (
    <TurnLayout>
      {view.phase === "lobby" && <Seats view={view} className="max-h-5 shrink-0 overflow-hidden" />}
      <PlainTiles offers={offers} />
    </TurnLayout>
  );
  // With no buttons: they would be made afresh when the game's screen comes, and the keyboard would lose its place.
  const loading = <div aria-busy className="flex-1 animate-pulse rounded-2xl bg-sunken" />;
  const answerable = part?.pending || turned;
  const fighting = view.phase === "fight";
  const meanwhile = fighting && (
    <>
      {part && !usable(offers).some(({ decision }) => decision === part.decision) && (
        <button
          type="button"
          className={QUICK}
          onClick={() => setTurnedTo({ decision: part.decision, made })}
        >
          Change
        </button>
      )}
      <QueueButtons snapshot={snapshot} open={setForecast} />
    </>
  );
  return (
    <DockButtons value={buttons}>
      <Status snapshot={snapshot} part={part} said={offers.some(({ label }) => label === part?.prompt)} />
      {refusal && (
        <div className="absolute inset-x-2 bottom-full mb-1 rounded-xl bg-surface">
          <RefusalNotice refusal={refusal} />
        </div>
      )}
      <div className={clsx("contents", settling && "**:data-pick:pointer-events-none")}>
        {answerable && fighting ? (
          <Late meanwhile={loading}>
            <GameSlot slot="turn" props={{ view, offers }}>
              {plain}
            </GameSlot>
          </Late>
        ) : answerable ? (
          plain
        ) : (
          <TurnLayout quick={meanwhile}>
            <Tiles
              roomy={false}
              tiles={usable(offers)
                .slice(0, 2)
                .map((offer) => ({ offer }))}
            />
            {!view.result && (
              <div className="flex min-h-11 flex-1 gap-1.5">
                <Team view={view} />
                <OrdersButtons className="flex flex-1 items-center justify-center gap-2 overflow-hidden rounded-2xl border px-2 text-left text-sm leading-tight font-bold hover:border-accent" />
              </div>
            )}
          </TurnLayout>
        )}
      </div>
    </DockButtons>
  );
}

/** The viewer's choices, in a box that keeps its height so that the board keeps its own. */
export function Dock({ onTouch, ...props }: Props): ReactNode {
  const dock = useRef<HTMLElement>(null);
  useNumberKeys(dock);
  const { snapshot } = props.live;
  const view = snapshot.view as BattleView;
  // At the end there is no board to keep in shape, and the result needs the room.
  const over = view.result !== null;
  const [ordering, setOrdering] = useState<string | null>(null);
  const seats = (view.phase === "fight" ? plannable(snapshot) : []).map(({ seat }) => {
    const summary = snapshot.orders.find((each) => each.seat === seat && each.stopped === null)?.summary;
    const whose =
      snapshot.queues.length > 1 ? ` (${snapshot.seats.find(({ id }) => id === seat)?.name})` : "";
    return { seat, summary, label: `Standing orders${whose}` };
  });
  const opened = seats.find(({ seat }) => seat === ordering);
  return (
    <section
      ref={dock}
      aria-label="Your turn"
      onClickCapture={(event) => {
        onTouch();
        // The second half of a double tap would land on whatever the first has just put there.
        if (
          event.detail > 1 &&
          event.target instanceof Element &&
          event.target.closest("[data-pick], [type=submit]")
        ) {
          event.preventDefault();
          event.stopPropagation();
        }
      }}
      className={clsx(
        "picks relative z-20 border-t bg-surface",
        over ? "**:data-main:min-h-16" : "h-54 group-has-data-tall-dock/battle:h-72 lg:h-64",
      )}
    >
      <ChoiceGroup className="flex h-full flex-col gap-1.5 p-2 pt-1.5">
        {opened ? (
          <Late>
            <OrdersForm
              place={{ procedureId: snapshot.id, seat: opened.seat }}
              running={Boolean(opened.summary)}
              close={() => setOrdering(null)}
            />
          </Late>
        ) : (
          <OrdersContext value={{ seats, open: setOrdering }}>
            <Contents {...props} />
          </OrdersContext>
        )}
      </ChoiceGroup>
    </section>
  );
}

"use client";

import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import { offerKey, type Offer } from "@/lib/rules/core/choice";
import { CheckField } from "../ui/fields";
import { RefusalNotice } from "../ui/notice";
import { ChoiceForm, FacesForm } from "./choice-form";
import { useChoosing } from "./context";

function OfferButton({ offer }: { offer: Offer }): ReactNode {
  const { select, busy } = useChoosing();
  const note = offer.disabled?.refused ?? offer.detail;
  return (
    <button
      type="button"
      data-pick={offer.disabled ? undefined : ""}
      aria-disabled={Boolean(offer.disabled) || busy}
      onClick={() => busy || select(offer)}
      style={{ borderLeftColor: offer.disabled ? undefined : offer.tint }}
      className={clsx(
        "flex min-h-11 flex-col justify-center rounded-xl border px-2.5 py-1.5 text-left transition",
        offer.disabled
          ? "cursor-not-allowed border-dashed text-muted"
          : "bg-surface shadow-xs hover:bg-accent/10",
        !offer.disabled && (offer.tint ? "border-l-4" : offer.decision !== null && "border-accent/50"),
      )}
    >
      <span className="text-sm font-semibold">{offer.label}</span>{" "}
      {note && <span className="text-xs leading-snug text-muted">{note}</span>}
    </button>
  );
}

/** On a wide screen, `flowing` groups are only as wide as their choices, so that several share a row. */
export function OfferGroups({ offers, flowing }: { offers: Offer[]; flowing?: boolean }): ReactNode {
  const groups = [...new Set(offers.map((offer) => offer.group))];
  return groups.map((group) => (
    <div key={group} role="group" aria-label={group} className="space-y-1">
      {groups.length > 1 && (
        <p aria-hidden className="eyebrow">
          {group}
        </p>
      )}
      <div
        className={clsx(
          "grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-1.5",
          flowing && "lg:flex lg:flex-wrap lg:*:w-39",
        )}
      >
        {offers
          .filter((offer) => offer.group === group)
          .toSorted((a, b) => Number(Boolean(a.disabled)) - Number(Boolean(b.disabled)))
          .map((offer) => (
            <OfferButton key={offerKey(offer)} offer={offer} />
          ))}
      </div>
    </div>
  ));
}

/** Holds choices. A pressed button usually vanishes with its choice, and the keyboard must not fall back to the page's top. */
export function ChoiceGroup({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const { busy, select } = useChoosing();
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const group = panel.current;
    if (!group) return;
    let focused: EventTarget | null = null;
    const remember = ({ target }: FocusEvent): void => void (focused = target);
    const observer = new MutationObserver(() => {
      const vanished = focused instanceof Node && !focused.isConnected;
      if (vanished && document.activeElement === document.body) group.focus({ preventScroll: true });
    });
    group.addEventListener("focusin", remember);
    observer.observe(group, { childList: true, subtree: true });
    return () => {
      group.removeEventListener("focusin", remember);
      observer.disconnect();
    };
  }, []);
  return (
    <div
      ref={panel}
      role="group"
      aria-label="Your choices"
      aria-busy={busy}
      data-choices
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && select(null)}
      className={clsx("outline-none", className)}
    >
      {children}
    </div>
  );
}

export function RealDiceSwitch(): ReactNode {
  const { offers, realDice } = useChoosing();
  if (!realDice || offers.length === 0) return null;
  return <CheckField label="I roll real dice" value={realDice.on} onChange={realDice.set} />;
}

/** Everything that the viewer can do now, or the fields of the choice that they have picked. */
export function ChoicePanel(): ReactNode {
  const { offers, selected, needs, refusal } = useChoosing();
  const aside = offers.filter((offer) => offer.aside);
  return (
    <ChoiceGroup className="space-y-3 empty:hidden">
      {needs ? (
        <FacesForm key={needs.purpose} needs={needs} />
      ) : selected ? (
        <ChoiceForm offer={selected} />
      ) : (
        <>
          <RefusalNotice refusal={refusal} />
          <OfferGroups offers={offers.filter((offer) => !offer.aside)} />
          <RealDiceSwitch />
          {aside.length > 0 && (
            <details>
              <summary className="py-1 text-sm font-medium text-muted">More</summary>
              <div className="space-y-3 pt-1">
                <OfferGroups offers={aside} />
              </div>
            </details>
          )}
        </>
      )}
    </ChoiceGroup>
  );
}

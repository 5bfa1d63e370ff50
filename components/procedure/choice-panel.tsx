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

function OfferGroups({ offers }: { offers: Offer[] }): ReactNode {
  const groups = [...new Set(offers.map((offer) => offer.group))];
  return groups.map((group) => (
    <div key={group} role="group" aria-label={group} className="space-y-1">
      {groups.length > 1 && (
        <p aria-hidden className="eyebrow">
          {group}
        </p>
      )}
      <div className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-1.5">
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

/** Everything that the viewer can do now, or the fields of the choice that they have picked. */
export function ChoicePanel({ moreLabel = "More" }: { moreLabel?: string }): ReactNode {
  const { offers, selected, needs, refusal, realDice, busy } = useChoosing();
  const panel = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  // A pressed button usually vanishes with its choice. The keyboard must not fall back to the page's top.
  useEffect(() => {
    if (hadFocus.current && document.activeElement === document.body)
      panel.current?.focus({ preventScroll: true });
  });
  const aside = offers.filter((offer) => offer.aside);
  return (
    <div
      ref={panel}
      role="group"
      aria-label="Your choices"
      aria-busy={busy}
      tabIndex={-1}
      onFocus={() => (hadFocus.current = true)}
      onBlur={({ target }) =>
        setTimeout(
          () =>
            target.isConnected &&
            (hadFocus.current = panel.current?.contains(document.activeElement) ?? false),
        )
      }
      className="space-y-3 outline-none empty:hidden"
    >
      {needs ? (
        <FacesForm key={needs.purpose} needs={needs} />
      ) : selected ? (
        <ChoiceForm offer={selected} />
      ) : (
        <>
          <RefusalNotice refusal={refusal} />
          <OfferGroups offers={offers.filter((offer) => !offer.aside)} />
          {realDice && offers.length > 0 && (
            <CheckField label="I roll real dice" value={realDice.on} onChange={realDice.set} />
          )}
          {aside.length > 0 && (
            <details>
              <summary className="py-1 text-sm font-medium text-muted">{moreLabel}</summary>
              <div className="space-y-3 pt-1">
                <OfferGroups offers={aside} />
              </div>
            </details>
          )}
        </>
      )}
    </div>
  );
}

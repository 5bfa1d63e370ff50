"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { offerKey, type Offer, type PickOption } from "@/lib/rules/core/choice";
import { useChoosing } from "../procedure/context";
import type { Values } from "@/lib/rules/core/answers";
import { buttonClass } from "../ui/button";

export const MOST_TILES = 6;

/** A main choice. Whatever is left out is taken from the offer. */
export interface Tile {
  offer: Offer;
  label?: string;
  /** Across from the label: a type, or a cost. */
  tag?: string;
  /** The likely result. */
  gist?: string;
  /** Dark enough for white text. */
  tint?: string;
  /** Answers that the tile stands for. */
  values?: Values;
  /** Opens a form of the game's own, in place of the offer's fields. */
  instead?(): void;
}

/** What a player would think of making now. */
export function usable(offers: Offer[]): Offer[] {
  return offers.filter(({ aside, rare, disabled }) => !aside && !rare && !disabled);
}

/** The options of an offer's first field that can be picked. */
export function openOptions({ fields: [field] }: Pick<Offer, "fields">): PickOption[] {
  return field && "options" in field ? field.options.filter(({ disabled }) => !disabled) : [];
}

function TileButton({ offer, tag, values, instead, ...given }: Tile): ReactNode {
  const { label = offer.label, gist = offer.detail, tint = offer.tint } = given;
  const { select, busy } = useChoosing();
  const leads = offer.decision !== null || offer.seat === null;
  const long = label.length > 19;
  return (
    <button
      type="button"
      data-pick
      data-main
      aria-disabled={busy}
      onClick={() => busy || (instead ? instead() : select(offer, values))}
      style={{ backgroundColor: tint }}
      className={clsx(
        "flex min-h-0 flex-col justify-center overflow-hidden rounded-2xl border border-b-4 px-2.5 text-left transition hover:brightness-110 active:translate-y-px",
        !gist && "items-center text-center",
        tint
          ? "border-black/25 text-white"
          : leads
            ? "border-black/25 bg-accent text-on-accent"
            : "bg-sunken",
      )}
    >
      <span className="flex max-w-full items-baseline gap-x-1.5 in-data-roomy:flex-wrap">
        <span
          className={clsx(
            "line-clamp-2 leading-[1.1] font-extrabold",
            long ? "text-[0.8125rem]" : "max-w-full shrink-0 text-[0.9375rem]",
            long ? "in-data-roomy:text-base" : "in-data-roomy:text-lg",
          )}
        >
          {label}
        </span>{" "}
        {tag && <span className="truncate text-[0.625rem] font-bold tracking-wide uppercase">{tag}</span>}
      </span>{" "}
      {gist && (
        <span
          className={clsx(
            "shrink-0 text-[0.6875rem] leading-[1.15] font-medium in-data-roomy:line-clamp-4 in-data-roomy:text-[0.8125rem] lg:text-xs/tight",
            long ? "line-clamp-1 lg:line-clamp-2" : "line-clamp-2",
          )}
        >
          {gist}
        </span>
      )}
    </button>
  );
}

/** The main choices, large and coloured. Unless `roomy`, they share their box with something else. */
export function Tiles({ tiles, roomy = true }: { tiles: Tile[]; roomy?: boolean }): ReactNode {
  const shown = tiles.slice(0, MOST_TILES);
  const columns = shown.length > 4 ? "grid-cols-3" : "grid-cols-2 *:odd:last:col-span-2";
  return (
    <div
      data-roomy={(roomy && shown.length <= 2) || undefined}
      className={clsx("grid min-h-0 flex-1 auto-rows-fr gap-1.5 empty:hidden", columns)}
    >
      {shown.map((tile) => (
        <TileButton key={offerKey(tile.offer) + JSON.stringify(tile.values)} {...tile} />
      ))}
    </div>
  );
}

/** What a game shows when it has nothing better: the first four choices, or up to six that are all of one kind. */
export function PlainTiles({ offers }: { offers: Offer[] }): ReactNode {
  const open = usable(offers);
  const alike = open.filter(({ command }) => command.type === open[0]?.command.type);
  return <Tiles tiles={(alike.length > 4 ? alike : open.slice(0, 4)).map((offer) => ({ offer }))} />;
}

export const QUICK = buttonClass({}, "h-11 flex-1 shrink! rounded-xl! px-2! leading-none");

/** A choice that is often made, in the row under the main ones. One that is `costly` waits for Confirm. */
export function QuickChoice({ offer, costly }: { offer: Offer | undefined; costly?: boolean }): ReactNode {
  const { select, busy } = useChoosing();
  if (!offer) return null;
  return (
    <button
      type="button"
      data-pick
      aria-disabled={busy}
      onClick={() => busy || select(offer, costly ? {} : undefined)}
      className={QUICK}
    >
      {offer.label}
    </button>
  );
}

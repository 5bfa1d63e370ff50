"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Panel } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import type { Shop } from "@/lib/rules/voltage/campaign/shop";
import type { Listing } from "@/lib/rules/voltage/campaign/upgrades";
import { Volts } from "../pieces";
import { Purchase } from "./purchase";

const SHELF =
  "flex min-h-11 w-full items-center justify-between gap-2 rounded-xl border px-3 py-1.5 text-left text-sm";

function Shelf({ sheetId, shop, listing }: { sheetId: string; shop: Shop; listing: Listing }): ReactNode {
  const { open, wagerFor } = shop.downtime;
  const short = listing.cost - shop.voltage - (shop.experience ?? 0);
  const note = short > 0 ? `${short} short` : wagerFor.includes(listing.kind) && "Needs a won wager";
  const body = (
    <>
      <span>
        <span className="font-semibold">{listing.label}</span>{" "}
        {open && note && <span className="block text-xs text-muted">{note}</span>}
      </span>{" "}
      <Volts amount={listing.cost} />
    </>
  );
  if (!open || short > 0) return <p className={clsx(SHELF, "border-dashed text-muted")}>{body}</p>;
  const trigger = (
    <button type="button" className={clsx(SHELF, "border-accent/50 shadow-xs transition hover:bg-accent/10")}>
      {body}
    </button>
  );
  return (
    <Dialog title={listing.label} trigger={trigger}>
      {(close) => <Purchase {...{ sheetId, shop, listing }} onDone={close} />}
    </Dialog>
  );
}

/** voltage.downtime. The prices show even while it is closed, so that players can plan. */
export function ShopPanel({ sheetId, shop }: { sheetId: string; shop: Shop }): ReactNode {
  const { downtime, voltage, experience, trainer } = shop;
  const purse = `${voltage} Voltage${experience === null ? "" : ` of ${trainer?.name ?? "its Trainer"}'s, and ${experience} Experience`}`;
  return (
    <Panel
      title="Training"
      note={downtime.open ? `To spend: ${purse}.` : "You can buy these when the GM opens Downtime."}
      aside={downtime.open && <Badge tone="good">Downtime</Badge>}
      className="print:hidden"
    >
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-1.5">
        {shop.listings.map((listing) => (
          <li key={listing.id}>
            <Shelf {...{ sheetId, shop, listing }} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

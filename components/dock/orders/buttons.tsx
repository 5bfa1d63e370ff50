"use client";

import { ListChecks } from "lucide-react";
import { createContext, use, type ReactNode } from "react";

/** The seats that the viewer can leave standing orders for, and the way to the form. */
export const OrdersContext = createContext<{
  seats: { seat: string; label: string; summary?: string }[];
  open(seat: string): void;
}>({
  seats: [],
  open() {},
});

export function OrdersButtons({ className, brief }: { className: string; brief?: boolean }): ReactNode {
  const { seats, open } = use(OrdersContext);
  return seats.map(({ seat, label, summary }) => (
    <button
      key={seat}
      type="button"
      aria-label={brief ? label : undefined}
      onClick={() => open(seat)}
      className={className}
    >
      <ListChecks size={16} aria-hidden className="shrink-0" />
      <span>
        {brief ? "Orders" : label}{" "}
        {!brief && summary && <span className="line-clamp-3 text-xs font-normal text-muted">{summary}</span>}
      </span>
    </button>
  ));
}

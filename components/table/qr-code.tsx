"use client";

import type { ReactNode } from "react";
import { encode } from "uqr";
import { useHydrated } from "../ui/form";
import { Notice } from "../ui/notice";

/** The address that other devices are to use. `origin` is the site's `PUBLIC_URL`, if it has one. */
export function useSiteAddress(origin: string | null): string | null {
  return useHydrated() ? (origin ?? window.location.origin) : null;
}

export function LoopbackWarning({ site }: { site: string }): ReactNode {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(site).hostname)) return null;
  return (
    <Notice tone="warn">
      This address works only on this computer. For other devices, open Tamerhall here by its address on your
      network.
    </Notice>
  );
}

export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto size-56 rounded-xl bg-white"
    >
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

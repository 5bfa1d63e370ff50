"use client";

import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { previewLinkAction } from "@/app/actions/world";
import { isRefusal } from "@/lib/rules/core/refusal";
import { useCampaign } from "../campaign/context";
import { ButtonLink } from "../ui/button";
import { useFetched } from "../ui/use-fetched";

const WIDTH = 320;
const GAP = 8;
/** With less room than this under the link, the card goes above it. */
const ROOM = 260;

export default function PreviewCard({ link, as }: { link: HTMLAnchorElement; as?: string }): ReactNode {
  const { id: campaignId, game } = useCampaign();
  const target = link.dataset.preview ?? "";
  const preview = useFetched(target, () => previewLinkAction({ campaignId, target, as }));
  const { left, top, bottom } = link.getBoundingClientRect();
  const above = innerHeight - bottom < ROOM && top > ROOM;
  const place = {
    width: Math.min(WIDTH, innerWidth - 2 * GAP),
    left: Math.max(GAP, Math.min(left, innerWidth - WIDTH - GAP)),
    top: scrollY + (above ? top - GAP : bottom + GAP),
    translate: above ? "0 -100%" : undefined,
  };
  return createPortal(
    <aside
      data-preview-card
      data-game={game}
      aria-label="Preview"
      aria-live="polite"
      style={place}
      className="absolute z-40 space-y-2 rounded-2xl border border-edge bg-surface p-3 text-sm shadow-xl"
    >
      {preview === undefined && <p className="text-muted">Loading…</p>}
      {isRefusal(preview) && <p>{preview.refused}</p>}
      {preview && !isRefusal(preview) && (
        <>
          <div className="flex items-center gap-3">
            {preview.picture && (
              <img
                src={preview.picture}
                alt=""
                className="size-14 shrink-0 rounded-xl bg-sunken object-cover"
              />
            )}
            <div className="flex-1">
              <p className="eyebrow">{preview.label}</p>
              <p className="font-bold">{preview.name}</p>
            </div>
            <ButtonLink small href={link.getAttribute("href") ?? ""}>
              Open
            </ButtonLink>
          </div>
          {preview.text && <p>{preview.text}</p>}
        </>
      )}
    </aside>,
    document.body,
  );
}

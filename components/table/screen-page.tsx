"use client";

import clsx from "clsx";
import { Footprints, MapPin } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { MAP_SPAN, type Spot } from "@/lib/rules/world/page";
import type { ShownPage } from "@/lib/server/verbs/table/screen";

const TURN_MS = 15_000;

function Marker({ spot: { x, y }, title, party }: { spot: Spot; title: string; party?: boolean }): ReactNode {
  const Icon = party ? Footprints : MapPin;
  return (
    <span
      style={{ left: `${(100 * x) / MAP_SPAN}%`, top: `${(100 * y) / MAP_SPAN}%` }}
      className={clsx(
        "absolute grid size-[5vmin] -translate-1/2 place-items-center rounded-full text-on-accent shadow-lg ring-2 ring-white transition-all duration-1000",
        party ? "bg-info" : "bg-accent",
      )}
    >
      <Icon aria-hidden className="size-3/5" />
      <span
        className={clsx(
          "absolute w-max rounded-lg bg-surface px-[0.4em] text-[2.6vmin] font-bold text-ink shadow",
          party ? "bottom-full" : "top-full",
        )}
      >
        {title}
      </span>
    </span>
  );
}

/** Nobody can scroll this screen, so a long text turns its own pages. */
function Text({ html, wide }: { html: string; wide: boolean }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      const text = box.current;
      if (!text) return;
      const atEnd = text.scrollTop + text.clientHeight >= text.scrollHeight - 2;
      text.scrollTo({ top: atEnd ? 0 : text.scrollTop + 0.8 * text.clientHeight, behavior: "smooth" });
    }, TURN_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div
      ref={box}
      inert
      // The server's own rendering of users' Markdown.
      dangerouslySetInnerHTML={{ __html: html }}
      className={clsx(
        "markdown overflow-hidden [&_:is(h1,h2,h3,h4,h5,h6)]:text-[1.2em]",
        wide ? "mx-auto max-w-[45em] text-[4.2vmin]" : "w-1/3 shrink-0 text-[3.2vmin]",
      )}
    />
  );
}

export function ScreenPage({ page: { title, html, map } }: { page: ShownPage }): ReactNode {
  return (
    <div className="flex h-full flex-col gap-[2vmin] p-[2.5vmin]">
      <h1 className="shrink-0 truncate text-center text-[5vmin] leading-tight font-black tracking-tight">
        {title}
      </h1>
      <div className="flex min-h-0 flex-1 gap-[3vmin]">
        {map && (
          <div className="grid flex-1 place-items-center [container-type:size]">
            <div style={{ width: `min(100cqw, ${(100 * map.width) / map.height}cqh)` }} className="relative">
              <img
                src={map.address}
                alt={`Picture of ${title}`}
                width={map.width}
                height={map.height}
                className="w-full rounded-2xl"
              />
              {map.pins.map((pin) => (
                <Marker key={pin.id} spot={pin} title={pin.title} />
              ))}
              {map.party && <Marker party spot={map.party} title="The party" />}
            </div>
          </div>
        )}
        {html && <Text html={html} wide={!map} />}
      </div>
    </div>
  );
}

"use client";

import clsx from "clsx";
import { Crosshair } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { tokenSpot } from "@/lib/rules/core/battle/helpers";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { useChoosing } from "../procedure/context";
import { useSpots } from "../procedure/spot";
import { captionOf } from "./captions";
import { Face } from "./face";
import { useInspect } from "./inspecting";
import { MarkIcons, type Mark } from "./marks";

interface Props extends Omit<ComponentProps<"div">, "id"> {
  view: BattleView;
  id: string;
  marks?: Mark[];
  /** How much of its room the picture takes, up to 1. */
  scale?: number;
  /** The picture stands beside the name, as on a bench. */
  flat?: boolean;
}

/**
 * A combatant on any game's board, as large as its `Crowd` allows. `children` are its gauges. A tap picks it while it is
 * an option of the open choice, and otherwise opens its details.
 */
export function Token({ view, id, marks = [], scale, flat, className, children, ...rest }: Props): ReactNode {
  const { selected } = useChoosing();
  const { label, picked, pick } = useSpots()(tokenSpot(id));
  const inspect = useInspect();
  const token = view.tokens.find((each) => each.id === id);
  if (!token) return null;
  const lit = selected !== null && label !== null;
  const acting = view.order.some((entry) => entry.id === id && entry.acting);
  const { short, tag } = captionOf(view.tokens, token);
  const side = view.sides.find((each) => each.id === token.side)?.name;
  return (
    <div
      role="group"
      aria-label={token.name}
      data-combatant={id}
      data-spot={tokenSpot(id)}
      data-acting={acting || undefined}
      data-out={token.out || undefined}
      data-lit={lit || undefined}
      className={clsx("token", flat && "token-flat", className)}
      {...rest}
    >
      <span className="token-figure" style={{ scale }}>
        <Face view={view} token={token} className="h-full" />
        {lit && (
          <Crosshair
            aria-hidden
            className={clsx("token-sight", picked ? "bg-amber-300 text-black" : "bg-black/80 text-amber-300")}
          />
        )}
      </span>
      {tag && (
        <span aria-hidden className="token-tag">
          {tag}
        </span>
      )}
      {!token.out && <MarkIcons marks={marks} />}
      <span className="token-plate">
        <span aria-hidden className="token-name">
          {short}
        </span>
        <span className="sr-only">{`${token.name}, ${side}${acting ? ", acting" : ""}${token.out ? ", out" : ""}.`}</span>
        {children}
      </span>
      <button
        type="button"
        aria-label={lit ? label : `About ${token.name}`}
        aria-pressed={lit ? picked : undefined}
        title={[token.name, ...marks.map(({ text }) => text)].join(" · ")}
        onClick={() => (lit ? pick() : inspect(id))}
        className="absolute inset-0 z-[2] rounded-xl"
      />
    </div>
  );
}

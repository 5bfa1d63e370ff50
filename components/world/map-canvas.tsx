"use client";

import clsx from "clsx";
import { EyeOff, Footprints, Maximize, Minus, Plus } from "lucide-react";
import { useRef, useState, type CSSProperties, type ReactNode, type Ref } from "react";
import { TransformComponent, TransformWrapper } from "react-zoom-pan-pinch";
import { within } from "@/lib/rules/core/opponents";
import { MAP_SPAN, type Spot } from "@/lib/rules/world/page";
import type { PictureView, PinView } from "@/lib/server/verbs/world/maps";
import { Button } from "../ui/button";
import { PageIcon } from "./page-icon";

export interface MapData {
  picture: PictureView;
  pins: PinView[];
  party: Spot | null;
}

interface Props extends MapData {
  title: string;
  picked: string | null;
  onPick(pinId: string): void;
  /** While it is set, a tap on the picture gives a spot. */
  onSpot?(spot: Spot): void;
  frame: Ref<HTMLDivElement>;
}

const MOST_ZOOM = 12;
/** A press that moves further than this, in pixels, is a drag. */
const SLACK = 6;

export function spotAt(picture: Element, x: number, y: number): Spot {
  const { left, top, width, height } = picture.getBoundingClientRect();
  return {
    x: within(((x - left) / width) * MAP_SPAN, 0, MAP_SPAN),
    y: within(((y - top) / height) * MAP_SPAN, 0, MAP_SPAN),
  };
}

/** Stands on its spot, and keeps its size at any zoom. */
const standing = ({ x, y }: Spot): CSSProperties => ({
  left: `${(100 * x) / MAP_SPAN}%`,
  top: `${(100 * y) / MAP_SPAN}%`,
  transform: "translate(-50%, -50%) scale(calc(1 / var(--zoom)))",
});

/** A name near an edge runs inwards, and so isn't cut off. */
function Caption({ spot, above, children }: { spot: Spot; above?: boolean; children: ReactNode }): ReactNode {
  const side =
    spot.x < 0.15 * MAP_SPAN ? "left-3" : spot.x > 0.85 * MAP_SPAN ? "right-3" : "left-1/2 -translate-x-1/2";
  const over = spot.y > 0.85 * MAP_SPAN || (above && spot.y > 0.15 * MAP_SPAN);
  return (
    <span
      className={clsx(
        "pointer-events-none absolute w-max max-w-32 truncate rounded bg-surface px-1 text-xs font-bold text-ink shadow",
        side,
        over ? "bottom-10" : "top-10",
      )}
    >
      {children}
    </span>
  );
}

export function MapCanvas({ title, picture, pins, party, picked, onPick, onSpot, frame }: Props): ReactNode {
  const [zoom, setZoom] = useState(1);
  const pressed = useRef({ x: 0, y: 0 });
  const { address, width, height } = picture;
  const size = { maxWidth: `calc(75svh * ${width / height})`, "--zoom": zoom };
  return (
    <TransformWrapper
      maxScale={MOST_ZOOM}
      doubleClick={{ disabled: onSpot !== undefined }}
      // Until it is zoomed, a finger or a wheel on it scrolls the page as anywhere else.
      panning={{ disabled: zoom === 1 }}
      wheel={{ wheelDisabled: zoom === 1 }}
      onTransform={(_, { scale }) => setZoom(scale < 1.01 ? 1 : scale)}
    >
      {({ zoomIn, zoomOut, resetTransform }) => (
        <div className="space-y-2 max-sm:-mx-4">
          <div ref={frame} style={size} className="mx-auto overflow-hidden border bg-sunken sm:rounded-xl">
            <TransformComponent wrapperStyle={{ width: "100%" }} contentStyle={{ width: "100%" }}>
              <div
                className={clsx("relative w-full", onSpot && "cursor-crosshair")}
                onPointerDownCapture={({ clientX, clientY }) =>
                  void (pressed.current = { x: clientX, y: clientY })
                }
                onClick={({ clientX, clientY, currentTarget }) => {
                  if (Math.hypot(clientX - pressed.current.x, clientY - pressed.current.y) <= SLACK)
                    onSpot?.(spotAt(currentTarget, clientX, clientY));
                }}
              >
                <img
                  src={address}
                  alt={`Picture of ${title}`}
                  width={width}
                  height={height}
                  draggable={false}
                  className="h-auto w-full"
                />
                {party && (
                  <span
                    role="img"
                    aria-label="The party is here"
                    style={standing(party)}
                    className="pointer-events-none absolute grid size-11 place-items-center rounded-full border-4 border-surface bg-info text-on-accent shadow-lg"
                  >
                    <Footprints size={18} aria-hidden />
                    <Caption spot={party} above>
                      The party
                    </Caption>
                  </span>
                )}
                {pins.map((pin) => (
                  <button
                    key={pin.id}
                    type="button"
                    aria-pressed={pin.id === picked}
                    aria-label={pin.found ? pin.title : `${pin.title}, not found yet`}
                    style={standing(pin)}
                    className="absolute grid size-11 place-items-center rounded-full"
                    onClick={(event) => {
                      event.stopPropagation();
                      if (onSpot) onSpot({ x: pin.x, y: pin.y });
                      else onPick(pin.id);
                    }}
                  >
                    <span
                      className={clsx(
                        "grid size-7 place-items-center rounded-full border-2 shadow-md",
                        pin.found
                          ? "border-surface bg-accent text-on-accent"
                          : "border-dashed border-ink bg-surface text-ink",
                        pin.id === picked && "ring-4 ring-ink",
                      )}
                    >
                      {pin.found ? <PageIcon type={pin.type} size={14} /> : <EyeOff size={14} aria-hidden />}
                    </span>
                    <Caption spot={pin}>{pin.title}</Caption>
                  </button>
                ))}
              </div>
            </TransformComponent>
          </div>
          <div className="flex items-center justify-end gap-1.5 max-sm:px-4">
            <span role="status" className="text-xs text-muted tabular-nums">
              {Math.round(zoom * 100)}%
            </span>
            <Button small aria-label="Zoom out" onClick={() => zoomOut()}>
              <Minus size={16} />
            </Button>
            <Button small aria-label="Zoom in" onClick={() => zoomIn()}>
              <Plus size={16} />
            </Button>
            <Button small aria-label="Show the whole picture" onClick={() => resetTransform()}>
              <Maximize size={16} />
            </Button>
          </div>
        </div>
      )}
    </TransformWrapper>
  );
}

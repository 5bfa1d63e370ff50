"use client";

import { useId, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";
import { MOST_ZOOM, squareOf, type Crop, type Size } from "@/lib/rules/faces/uploads";
import { FileImage } from "./file-image";

/** What a key does: it moves the picture by this share of the frame, or zooms. */
const KEYS: Record<string, [right: number, down: number, closer: number]> = {
  ArrowLeft: [-0.1, 0, 1],
  ArrowRight: [0.1, 0, 1],
  ArrowUp: [0, -0.1, 1],
  ArrowDown: [0, 0.1, 1],
  "+": [0, 0, 1.1],
  "=": [0, 0, 1.1],
  "-": [0, 0, 1 / 1.1],
};

const within = (least: number, value: number, most: number): number => Math.min(most, Math.max(least, value));

/** Zooming keeps the middle of the frame where it is. */
function moved(size: Size, crop: Crop, right: number, down: number, closer: number): Crop {
  const zoom = within(1, crop.zoom * closer, MOST_ZOOM);
  const shortest = Math.min(size.width, size.height);
  const [before, after] = [shortest / crop.zoom, shortest / zoom];
  const along = (length: number, share: number, by: number): number => {
    const start = share * (length - before) - by * before + (before - after) / 2;
    return length > after ? within(0, start / (length - after), 1) : share;
  };
  return { x: along(size.width, crop.x, right), y: along(size.height, crop.y, down), zoom };
}

interface Props {
  file: File;
  crop: Crop;
  onChange(change: (crop: Crop) => Crop): void;
}

export function Cropper({ file, crop, onChange }: Props): ReactNode {
  const [size, setSize] = useState<Size | "unreadable">({ width: 1, height: 1 });
  const pointers = useRef(new Map<number, { x: number; y: number }>());
  const hintId = useId();
  if (size === "unreadable")
    return <p className="text-sm text-muted">This browser can&apos;t show {file.name}.</p>;

  const move = (...by: [number, number, number]): void => onChange((old) => moved(size, old, ...by));
  const drag = ({ pointerId, clientX: x, clientY: y, currentTarget }: PointerEvent): void => {
    const last = pointers.current.get(pointerId);
    if (!last) return;
    const other = [...pointers.current.values()].find((each) => each !== last);
    const apart = (from: typeof last): number =>
      other ? Math.hypot(from.x - other.x, from.y - other.y) || 1 : 1;
    const frame = currentTarget.clientWidth * pointers.current.size;
    pointers.current.set(pointerId, { x, y });
    move((x - last.x) / frame, (y - last.y) / frame, apart({ x, y }) / apart(last));
  };
  const press = (event: KeyboardEvent): void => {
    const by = KEYS[event.key];
    if (!by || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(...by);
  };
  const square = squareOf(size, crop);
  const share = (pixels: number): string => `${(100 * pixels) / square.width}%`;
  return (
    <div className="mx-auto w-56 space-y-1 sm:w-64">
      <div
        role="application"
        aria-label="Crop"
        aria-describedby={hintId}
        tabIndex={0}
        onKeyDown={press}
        onPointerDown={({ pointerId, clientX: x, clientY: y, currentTarget }) => {
          currentTarget.setPointerCapture(pointerId);
          pointers.current.set(pointerId, { x, y });
        }}
        onPointerMove={drag}
        onLostPointerCapture={({ pointerId }) => pointers.current.delete(pointerId)}
        className="relative aspect-square cursor-move touch-none overflow-hidden rounded-[28%] bg-sunken shadow-md select-none"
      >
        <FileImage
          file={file}
          onLoad={({ currentTarget: { naturalWidth: width, naturalHeight: height } }) =>
            setSize({ width, height })
          }
          onError={() => setSize("unreadable")}
          className="pointer-events-none absolute max-w-none"
          style={{ width: share(size.width), left: share(-square.left), top: share(-square.top) }}
        />
      </div>
      <label className="flex items-center gap-2 text-sm font-medium">
        Zoom
        <input
          type="range"
          min={1}
          max={MOST_ZOOM}
          step={0.1}
          value={crop.zoom}
          onChange={({ target }) => move(0, 0, target.valueAsNumber / crop.zoom)}
          className="h-11 min-w-0 flex-1 accent-accent"
        />
      </label>
      <p id={hintId} className="text-center text-xs text-muted">
        Drag the picture, or use the arrow keys.
      </p>
    </div>
  );
}

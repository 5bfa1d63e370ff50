"use client";

import clsx from "clsx";
import { Check, Eraser, Trash2, Undo2 } from "lucide-react";
import { memo, useRef, useState, type PointerEvent, type ReactNode } from "react";
import { outlineOf, PAPER, SIDE, type Stroke } from "./strokes";

const CRAYONS = {
  Black: "#1d1c22",
  Red: "#dc2626",
  Orange: "#f97316",
  Yellow: "#facc15",
  Green: "#16a34a",
  Blue: "#2563eb",
  Purple: "#9333ea",
  Pink: "#f472b6",
  Brown: "#92400e",
};
const SIZES = { Thin: 12, Thick: 32, Huge: 90 };
const TOOL =
  "grid size-11 place-items-center rounded-full border-2 aria-pressed:border-ink disabled:opacity-40";

/** A sheet of paper laid over all that came before, so that starting again can be undone too. */
const CLEAN_SHEET: Stroke = { colour: PAPER, size: 4 * SIDE, pen: true, points: [[SIDE / 2, SIDE / 2, 0.5]] };

const Line = memo(function Line({ stroke }: { stroke: Stroke }): ReactNode {
  return <path d={outlineOf(stroke)} fill={stroke.colour} />;
});

interface Props {
  strokes: Stroke[];
  onChange(strokes: Stroke[]): void;
}

export function DrawingPad({ strokes, onChange }: Props): ReactNode {
  const [colour, setColour] = useState(CRAYONS.Black);
  const [size, setSize] = useState(SIZES.Thick);
  const [wet, setWet] = useState<Stroke | null>(null);
  const hand = useRef<{ pointerId: number; stroke: Stroke } | null>(null);
  const penUsed = useRef(false);

  const extend = ({ pointerId, currentTarget, clientX, clientY, pressure }: PointerEvent): void => {
    if (hand.current?.pointerId !== pointerId) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const along = (pixels: number): number => Math.round((pixels * SIDE) / width);
    const { stroke } = hand.current;
    const point: Stroke["points"][number] = [
      along(clientX - left),
      along(clientY - top),
      Math.round(pressure * 100) / 100,
    ];
    hand.current.stroke = { ...stroke, points: [...stroke.points, point] };
    setWet(hand.current.stroke);
  };
  const begin = (event: PointerEvent): void => {
    const { pointerId, pointerType, currentTarget, button } = event;
    const pen = pointerType === "pen";
    penUsed.current ||= pen;
    // A second finger, or the hand that holds a pen, is only resting on the paper.
    const resting = !pen && (hand.current !== null || (penUsed.current && pointerType === "touch"));
    if (resting || button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    hand.current = { pointerId, stroke: { colour, size, pen, points: [] } };
    extend(event);
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    if (hand.current?.pointerId !== pointerId) return;
    onChange([...strokes, hand.current.stroke]);
    hand.current = null;
    setWet(null);
  };

  return (
    <div className="space-y-2">
      <svg
        role="img"
        aria-label="Drawing paper"
        viewBox={`0 0 ${SIDE} ${SIDE}`}
        onPointerDown={begin}
        onPointerMove={extend}
        onLostPointerCapture={lift}
        className="mx-auto aspect-square w-full max-w-[max(14rem,100dvh-24rem)] cursor-crosshair touch-none rounded-3xl bg-white ring-2 ring-edge select-none"
      >
        {strokes.map((stroke, index) => (
          <Line key={index} stroke={stroke} />
        ))}
        {wet && <Line stroke={wet} />}
      </svg>
      <div role="group" aria-label="Crayons" className="flex flex-wrap justify-center gap-0.5">
        {Object.entries(CRAYONS).map(([name, each]) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            aria-pressed={each === colour}
            onClick={() => setColour(each)}
            style={{ background: each }}
            className={clsx(TOOL, "text-white")}
          >
            {each === colour && <Check size={22} strokeWidth={4} />}
          </button>
        ))}
        <button
          type="button"
          aria-label="Eraser"
          aria-pressed={colour === PAPER}
          onClick={() => setColour(PAPER)}
          className={TOOL}
        >
          <Eraser size={22} />
        </button>
        {Object.entries(SIZES).map(([name, each], index) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            aria-pressed={each === size}
            onClick={() => setSize(each)}
            className={TOOL}
          >
            <span style={{ width: 6 + 10 * index }} className="aspect-square rounded-full bg-ink" />
          </button>
        ))}
        <button
          type="button"
          aria-label="Undo"
          disabled={strokes.length === 0}
          onClick={() => onChange(strokes.slice(0, -1))}
          className={TOOL}
        >
          <Undo2 size={22} />
        </button>
        <button
          type="button"
          aria-label="Start again"
          disabled={strokes.length === 0}
          onClick={() => onChange([...strokes, CLEAN_SHEET])}
          className={TOOL}
        >
          <Trash2 size={22} />
        </button>
      </div>
    </div>
  );
}

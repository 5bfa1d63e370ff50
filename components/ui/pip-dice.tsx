import clsx from "clsx";
import type { ReactNode } from "react";

/** For each face, the places of its pips in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface Props {
  faces: number[];
  sides?: number;
  /** Faces of this or more are marked as successes. */
  hitOn?: number;
  /** Gives each die its size. */
  className: string;
}

/** Dice that look like dice, for those who can count but not yet read. Larger ones show their number. */
export function PipDice({ faces, sides = 6, hitOn, className }: Props): ReactNode {
  return faces.map((face, index) => {
    const hit = hitOn !== undefined && face >= hitOn;
    const pips = sides <= 6 ? PIPS[face - 1] : undefined;
    return (
      <svg
        key={index}
        role="img"
        aria-label={`${face}${hit ? ", a success" : ""}`}
        viewBox="0 0 40 40"
        className={clsx("shrink-0", className)}
      >
        <rect
          x={1}
          y={1}
          width={38}
          height={38}
          rx={hit ? 14 : 7}
          fill={hit ? "#86efac" : "#fff"}
          stroke="#1d1c22"
          strokeWidth={2}
        />
        {pips?.map((place) => (
          <circle
            key={place}
            cx={11 + 9 * (place % 3)}
            cy={11 + 9 * Math.floor(place / 3)}
            r={3.6}
            fill="#1d1c22"
          />
        )) ?? (
          <text
            x={20}
            y={26}
            textAnchor="middle"
            fontSize={face > 99 ? 13 : 18}
            fontWeight={800}
            fill="#1d1c22"
          >
            {face}
          </text>
        )}
      </svg>
    );
  });
}

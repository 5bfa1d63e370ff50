import type { ReactNode } from "react";
import { CASTES, type Caste } from "@/lib/rules/spheres/vocabulary";

const [WIDTH, HEIGHT] = [76, 22];

const PLACES: Record<Caste, [x: number, y: number]> = {
  Empress: [42, 14],
  Emperor: [210, 14],
  "Super-Knight": [126, 14],
  Queen: [42, 66],
  Knight: [126, 66],
  King: [210, 66],
  Princess: [42, 118],
  "Half-Knight": [126, 118],
  Prince: [210, 118],
  Soldier: [126, 160],
  "Super-Bishop": [298, 14],
  Bishop: [298, 66],
};

const GROWTH: [Caste, Caste][] = [
  ["Princess", "Queen"],
  ["Queen", "Empress"],
  ["Prince", "King"],
  ["King", "Emperor"],
  ["Knight", "Super-Knight"],
  ["Bishop", "Super-Bishop"],
];

const TIES = ["M80 66H88M164 66H172", "M84 66V92H168V66M126 92V107", "M4 66H1V160H88"];

const DESCRIPTION =
  "The castes. Princess rises to Queen and Empress, and Prince to King and Emperor. A King and a Queen bring forth Knights and Half-Knights, with Super-Knights above them. Soldiers serve the Queen. Bishops and Super-Bishops stand apart.";

/** spheres.castes */
export function Hierarchy({ own }: { own?: Caste }): ReactNode {
  return (
    <figure className="max-w-md">
      <svg role="img" aria-label={DESCRIPTION} viewBox="0 0 338 174" className="mt-1 w-full">
        {TIES.map((path) => (
          <path key={path} d={path} strokeDasharray="2 2" className="fill-none stroke-edge" />
        ))}
        {GROWTH.map(([from, to]) => {
          const [[x, bottom], [, top]] = [PLACES[from], PLACES[to]];
          const tip = top + HEIGHT / 2 + 2;
          return (
            <path key={from} d={`M${x} ${bottom}V${tip}m-4 5l4 -5l4 5`} className="fill-none stroke-ink" />
          );
        })}
        {CASTES.map((caste) => {
          const [x, y] = PLACES[caste];
          const mine = caste === own;
          return (
            <g key={caste}>
              <rect
                x={x - WIDTH / 2}
                y={y - HEIGHT / 2}
                width={WIDTH}
                height={HEIGHT}
                rx={11}
                className={mine ? "fill-accent" : "fill-sunken stroke-line"}
              />
              <text
                x={x}
                y={y + 3.5}
                textAnchor="middle"
                fontSize={10}
                className={mine ? "fill-on-accent font-extrabold" : "fill-ink"}
              >
                {caste}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption className="text-xs text-muted">
        Arrows show growth. Dotted lines show birth and service.
      </figcaption>
    </figure>
  );
}

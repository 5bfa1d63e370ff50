import { clip } from "../text/discord";
import type { Figure, Sketch } from "./sketch";

const WIDTH = 800;
const GAP = 12;
const TITLE = 36;
const [GROUND, PANEL, INK, MUTED, GOLD] = ["#1d1830", "#2f2949", "#fffaf0", "#c5bedd", "#ffe566"];
const SIDES = ["#5aa2ff", "#ff7468", "#4fd68a", "#f5b81c", "#c79bff", "#4fd8e0", "#ff9ccb", "#d9a066"];
/** A token is drawn at this size, and scaled down in a crowd. */
const TOKEN = { width: 180, height: 212, face: 112 };

const colourOf = (side: number): string => SIDES[side % SIDES.length] ?? MUTED;

function label(
  text: string,
  x: number,
  y: number,
  size: number,
  room: number,
  style = `fill="${INK}"`,
): string {
  const characters = [...text];
  // An estimate: a Latin letter is a little over half as wide as it is high, and most others are square.
  const wide = characters.filter((each) => each > "\u2e7f").length / Math.max(1, characters.length);
  const shown = clip(text, Math.max(2, Math.floor(room / (size * (0.6 + 0.4 * wide)))));
  const safe = shown
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "")
    .replace(/[&<>]/g, (each) => `&#${each.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" font-size="${size}" ${style}>${safe}</text>`;
}

/** A side has a number as well as a colour. */
function badge(side: number, x: number, y: number): string {
  const number = label(
    String(side + 1),
    x,
    y + 7,
    19,
    40,
    `fill="${GROUND}" font-weight="bold" text-anchor="middle"`,
  );
  return `<circle cx="${x}" cy="${y}" r="15" fill="${colourOf(side)}"/>${number}`;
}

function gauge({ left, max }: { left: number; max: number }): string {
  const share = max > 0 ? Math.max(0, Math.min(1, left / max)) : 0;
  const colour = share > 0.5 ? "#17803d" : share > 0.25 ? "#a16207" : "#c22a2a";
  const bar = (width: number, fill: string): string =>
    `<rect x="20" y="156" width="${width}" height="26" rx="7" fill="${fill}"/>`;
  const figures = label(
    `${Math.max(0, left)}/${max}`,
    90,
    176,
    20,
    140,
    `fill="${INK}" font-weight="bold" text-anchor="middle"`,
  );
  return bar(140, GROUND) + bar(Math.round(140 * share), colour) + figures;
}

function token(figure: Figure, face: string): string {
  const { name, side, out, acting, health, marks } = figure;
  const middle = TOKEN.width / 2;
  const picture = `x="${middle - TOKEN.face / 2}" y="10" width="${TOKEN.face}" height="${TOKEN.face}"`;
  const note = [out && "out", ...marks].filter(Boolean).join(", ");
  return [
    acting
      ? `<rect x="2" y="1" width="176" height="209" rx="16" fill="#ffffff18" stroke="${GOLD}" stroke-width="3"/>`
      : "",
    `<g opacity="${out ? 0.45 : 1}">`,
    face && `<image ${picture} href="${face}" clip-path="url(#round)"/>`,
    `<circle cx="${middle}" cy="66" r="56" fill="none" stroke="${colourOf(side)}" stroke-width="5"/>`,
    badge(side, middle - 46, 24),
    label(name, middle, 148, 21, TOKEN.width, `fill="${INK}" font-weight="bold" text-anchor="middle"`),
    health ? gauge(health) : "",
    "</g>",
    label(note, middle, 202, 16, TOKEN.width, `fill="${MUTED}" text-anchor="middle"`),
  ].join("");
}

/** Fills rows from the left, each with as many things as fit. */
function inRows<T>(things: T[], widthOf: (thing: T) => number): T[][] {
  const rows: T[][] = [];
  let left = 0;
  for (const thing of things) {
    if (widthOf(thing) + GAP > left) {
      rows.push([]);
      left = WIDTH - GAP;
    }
    rows.at(-1)?.push(thing);
    left -= widthOf(thing) + GAP;
  }
  return rows;
}

function legend(sides: string[]): { shapes: string[]; height: number } {
  const width = (WIDTH - GAP) / Math.min(3, Math.max(1, sides.length));
  const shapes = sides.map((name, side) => {
    const [x, y] = [GAP + (side % 3) * width, GAP + Math.floor(side / 3) * TITLE + 16];
    return badge(side, x + 16, y) + label(name, x + 40, y + 8, 22, width - 50);
  });
  return { shapes, height: GAP + Math.ceil(sides.length / 3) * TITLE + 6 };
}

/** `faceOf` gives a figure's picture as a data address. */
export function boardSvg({ sides, places }: Sketch, faceOf: (figure: Figure) => string): string {
  const count = places.flatMap(({ figures }) => figures).length;
  const scale = count <= 8 ? 1 : count <= 24 ? 0.71 : 0.53;
  const [cell, tall] = [TOKEN.width * scale, TOKEN.height * scale];
  const across = Math.floor((WIDTH - 2 * GAP) / cell);
  const needs = ({ figures }: Sketch["places"][number]): number =>
    Math.max(TOKEN.width, Math.min(across, figures.length) * cell);
  const { shapes, height: top } = legend(sides);
  let y = top;
  const areas = [...new Set(places.map(({ area }) => area))];
  for (const row of areas.flatMap((each) =>
    inRows(
      places.filter(({ area }) => area === each),
      needs,
    ),
  )) {
    const area = row[0]?.area;
    if (area && row[0] === places.find((place) => place.area === area)) {
      shapes.push(label(area, GAP + 4, y + 20, 20, WIDTH - 2 * GAP, `fill="${GOLD}" font-weight="bold"`));
      y += 30;
    }
    const spare = (WIDTH - GAP - row.reduce((total, place) => total + needs(place) + GAP, 0)) / row.length;
    const height =
      TITLE + 8 + tall * Math.max(...row.map(({ figures }) => Math.ceil(figures.length / across)));
    let x = GAP;
    for (const place of row) {
      const width = needs(place) + spare;
      const inset = (width - Math.min(across, place.figures.length) * cell) / 2;
      shapes.push(
        `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="14" fill="${PANEL}"/>`,
        label(place.name, x + GAP, y + 27, 19, width - GAP, `fill="${MUTED}"`),
        ...place.figures.map((figure, index) => {
          const at = [x + inset + (index % across) * cell, y + TITLE + Math.floor(index / across) * tall];
          return `<g transform="translate(${at.join(" ")}) scale(${scale})">${token(figure, faceOf(figure))}</g>`;
        }),
      );
      x += width + GAP;
    }
    y += height + GAP;
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${Math.ceil(y)}" font-family="sans-serif">`,
    `<clipPath id="round"><circle cx="${TOKEN.width / 2}" cy="66" r="56"/></clipPath>`,
    `<rect width="100%" height="100%" fill="${GROUND}"/>`,
    ...shapes,
    "</svg>",
  ].join("");
}

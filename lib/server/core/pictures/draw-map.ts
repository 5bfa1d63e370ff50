import sharp from "sharp";
import type { Point, Sketch } from "@/lib/rules/core/adventure";
import { seededDice } from "@/lib/rules/core/dice";
import { iconShapes } from "./icons";
import type { SizedPicture } from "./page-pictures";

export const SKETCH = { width: 1000, height: 750 };
const SCALE = 1.4;
const PLANT = 58;
const LANDMARK = 112;

function icon(name: string, [x, y]: Point, size: number, colour: string): string {
  const place = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`;
  return `<g color="${colour}" transform="${place}">${iconShapes(name)}</g>`;
}

const stroke = (path: string, colour: string, width: number, more = ""): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round" ${more}/>`;

/** Spots in an ellipse, none on top of another. */
function strew({ at: [x, y], reach: [across, down], count }: Sketch["thickets"][number]): Point[] {
  const dice = seededDice(x + y);
  const spots: Point[] = [];
  for (let tries = 0; tries < 40 * count && spots.length < count; tries++) {
    const [turn, out] = [(dice.below(360) * Math.PI) / 180, Math.sqrt(dice.below(100) / 100)];
    const spot: Point = [x + Math.cos(turn) * out * across, y + Math.sin(turn) * out * down];
    if (spots.every(([a, b]) => Math.hypot(a - spot[0], b - spot[1]) > PLANT * 0.85)) spots.push(spot);
  }
  return spots;
}

/** It has no lettering, which would need a font: the pins name things. A landmark stands just above its pin. */
export async function drawMap(
  { ground, ink, water, lands, lakes, rivers, roads, thickets }: Sketch,
  landmarks: { icon: string; at: Point }[],
): Promise<SizedPicture> {
  const [width, height] = [Math.round(SKETCH.width * SCALE), Math.round(SKETCH.height * SCALE)];
  const shapes = [
    `<rect width="100%" height="100%" fill="${ground}"/>`,
    ...lands.map(([path, colour]) => `<path d="${path}" fill="${colour}"/>`),
    ...lakes.map((path) => stroke(path, "#fffdf2", 14)),
    ...rivers.map((path) => stroke(path, "#fffdf2", 48)),
    ...lakes.map((path) => `<path d="${path}" fill="${water}"/>`),
    ...rivers.map((path) => stroke(path, water, 34)),
    ...roads.map((path) => stroke(path, ink, 6, 'stroke-dasharray="3 16" opacity=".7"')),
    ...thickets.flatMap((each) => strew(each).map((at) => icon(each.icon, at, PLANT, each.colour))),
    ...landmarks.map(({ icon: name, at: [x, y] }) => icon(name, [x, y - LANDMARK * 0.9], LANDMARK, ink)),
    stroke(`M12 12H${SKETCH.width - 12}V${SKETCH.height - 12}H12Z`, ink, 2, 'opacity=".45"'),
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${SKETCH.width} ${SKETCH.height}">${shapes.join("")}</svg>`;
  return { width, height, image: await sharp(Buffer.from(svg)).webp({ quality: 80, effort: 2 }).toBuffer() };
}

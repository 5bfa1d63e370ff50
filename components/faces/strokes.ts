import { getStroke } from "perfect-freehand";

/** The side of the paper, in its own units. */
export const SIDE = 768;
export const PAPER = "#ffffff";

export interface Stroke {
  colour: string;
  size: number;
  /** A pen reports its pressure. A finger's is guessed from its speed. */
  pen: boolean;
  points: [x: number, y: number, pressure: number][];
}

/** Its outline, as the data of a path. */
export function outlineOf({ points, size, pen }: Stroke): string {
  const outline = getStroke(points, { size, thinning: 0.35, simulatePressure: !pen, last: true });
  return `M${outline.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;
}

export function asPng(strokes: Stroke[]): Promise<Blob | null> {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d");
  if (!context) return Promise.resolve(null);
  context.fillStyle = PAPER;
  context.fillRect(0, 0, SIDE, SIDE);
  for (const stroke of strokes) {
    context.fillStyle = stroke.colour;
    context.fill(new Path2D(outlineOf(stroke)));
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}

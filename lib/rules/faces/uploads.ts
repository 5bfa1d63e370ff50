/** A browser checks these too, which spares it a long upload. */
export const MOST_MB = 8;
export const MOST_BYTES = MOST_MB * 2 ** 20;
export const TOO_LARGE = `A picture can be at most ${MOST_MB} MB.`;
export const KINDS = "PNG, JPEG, GIF, WebP or AVIF";
export const ACCEPTED = "image/png,image/jpeg,image/gif,image/webp,image/avif";
/** In one request, which holds at most `MOST_BYTES` in all. */
export const MOST_IN_A_BATCH = 20;

export const MOST_ZOOM = 6;

/** A square of a picture. At zoom 1 it is as large as fits; `x` and `y` run from 0 to 1 over the room that is left. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

/** A tall picture keeps its head, and a wide one its middle. */
export const USUAL_CROP: Crop = { x: 0.5, y: 0, zoom: 1 };

export interface Size {
  width: number;
  height: number;
}

/** In whole pixels, and never past an edge. */
export function squareOf(
  { width, height }: Size,
  { x, y, zoom }: Crop,
): Size & { left: number; top: number } {
  const side = Math.max(1, Math.round(Math.min(width, height) / zoom));
  return {
    left: Math.round(x * (width - side)),
    top: Math.round(y * (height - side)),
    width: side,
    height: side,
  };
}

/** In order, and each small enough for one request. */
export function inBatches<Item extends { file: { size: number } }>(items: Item[]): Item[][] {
  const batches: Item[][] = [];
  let bytes = 0;
  for (const item of items) {
    const last = batches.at(-1);
    bytes += item.file.size;
    if (last && last.length < MOST_IN_A_BATCH && bytes <= MOST_BYTES) last.push(item);
    else {
      batches.push([item]);
      bytes = item.file.size;
    }
  }
  return batches;
}

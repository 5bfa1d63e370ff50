import sharp from "sharp";

/** The name of a drawn picture's emblem. */
export const emblemIn = ({ type, bytes }) =>
  type === "image/svg+xml" ? (/<desc>([\w-]+), from/.exec(bytes.toString())?.[1] ?? "person") : "uploaded";

/** Red, green and blue bands of 60 pixels a side, from the top down. */
export function banded() {
  const pixels = Buffer.alloc(60 * 180 * 3);
  for (let at = 0; at < 60 * 180; at++) pixels[3 * at + Math.floor(at / 3600)] = 255;
  return sharp(pixels, { raw: { width: 60, height: 180, channels: 3 } });
}

export const plain = (background) =>
  sharp({ create: { width: 40, height: 30, channels: 3, background } })
    .png()
    .toBuffer();

/** Which of the three a picture has most of. */
export async function colourIn(bytes) {
  const means = (await sharp(bytes).stats()).channels.slice(0, 3).map(({ mean }) => mean);
  return ["red", "green", "blue"][means.indexOf(Math.max(...means))];
}

import { COLOURS, type Colour } from "./colours";

export interface Emblem {
  name: string;
  /** SVG shapes in `currentColor`, on a square of 512. */
  shapes: string;
}

/** The margin lets a board cut the picture to a circle. */
export function emblemSvg({ name, shapes }: Emblem, colour: Colour): string {
  const { top, bottom, ink } = COLOURS[colour];
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 640">` +
    `<desc>${name}, from game-icons.net, CC BY 3.0</desc>` +
    `<linearGradient id="ground" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>` +
    `<rect width="640" height="640" fill="url(#ground)"/>` +
    `<g transform="translate(64 64)" color="${ink}">${shapes}</g></svg>`
  );
}

import { createAvatar } from "@dicebear/core";
import * as lorelei from "@dicebear/lorelei";
import { COLOUR_NAMES, COLOURS, type Colour } from "@/lib/rules/faces/colours";
import { bySeed } from "@/lib/rules/faces/guess";
import { iconShapes } from "./icons";

export interface Picture {
  type: string;
  bytes: Buffer;
}

const SKINS = ["ffe3cc", "f7cfa8", "e5b083", "c98e5e", "a9714b"];
const HAIRS = ["1d1830", "1d1830", "4a2a17", "7d3b16", "b8431f", "e0ac3a", "d8d8e0", "2b3f8f"];

const svg = (text: string): Picture => ({ type: "image/svg+xml", bytes: Buffer.from(text) });

/** The colour follows from an id alone, so it can tell nothing about a sheet. */
export function colourOf(id: string): Colour {
  return bySeed(COLOUR_NAMES, id);
}

/** The margin lets a board cut the picture to a circle. */
export function drawEmblem(emblem: string, colour: Colour): Picture {
  const { top, bottom, ink } = COLOURS[colour];
  return svg(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 640">` +
      `<desc>${emblem}, from game-icons.net, CC BY 3.0</desc>` +
      `<linearGradient id="ground" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>` +
      `<rect width="640" height="640" fill="url(#ground)"/>` +
      `<g transform="translate(64 64)" color="${ink}">${iconShapes(emblem)}</g></svg>`,
  );
}

export function drawPerson(id: string): Picture {
  const { top } = COLOURS[colourOf(id)];
  const avatar = createAvatar(lorelei, {
    seed: id,
    scale: 115,
    backgroundColor: [top.slice(1)],
    skinColor: SKINS,
    hairColor: HAIRS,
  });
  return svg(avatar.toString());
}

import { createAvatar } from "@dicebear/core";
import * as lorelei from "@dicebear/lorelei";
import { COLOUR_NAMES, COLOURS, type Colour } from "@/lib/rules/faces/colours";
import { emblemSvg } from "@/lib/rules/faces/emblem";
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

export function drawEmblem(name: string, colour: Colour): Picture {
  return svg(emblemSvg({ name, shapes: iconShapes(name) }, colour));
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

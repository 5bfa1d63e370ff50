import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import path from "node:path";

// The icon set is one JSON file of 6 MB. Only the place of each icon in it is kept, and an icon is read when drawn.

/** Drawings of other people's characters, which the project doesn't show. */
const LEFT_OUT = ["staryu", "pokecog"];
const BODY = '": {\n\t\t\t"body": ';

interface Index {
  file: string;
  places: Map<string, { start: number; length: number }>;
}

let index: Index | undefined;

function makeIndex(): Index {
  // Reached this way, the bundler leaves the file where it is.
  const { createRequire } = process.getBuiltinModule("node:module");
  const here = createRequire(path.join(/*turbopackIgnore: true*/ process.cwd(), "package.json"));
  const file = here.resolve("@iconify-json/game-icons/icons.json");
  const bytes = readFileSync(/*turbopackIgnore: true*/ file);
  const places: Index["places"] = new Map();
  for (let at = bytes.indexOf(BODY); at >= 0; at = bytes.indexOf(BODY, at + 1)) {
    const name = bytes.toString("latin1", bytes.lastIndexOf('"', at - 1) + 1, at);
    const start = at + BODY.length;
    const end = bytes.lastIndexOf('"', bytes.indexOf("\n", start)) + 1;
    if (!LEFT_OUT.includes(name)) places.set(name, { start, length: end - start });
  }
  return { file, places };
}

export function iconNames(): string[] {
  return [...(index ??= makeIndex()).places.keys()];
}

export function isIcon(name: string): boolean {
  return (index ??= makeIndex()).places.has(name);
}

/** SVG shapes in `currentColor`, on a square of 512. */
export function iconShapes(name: string): string {
  const { file, places } = (index ??= makeIndex());
  const place = places.get(name);
  if (!place) throw new Error(`There is no icon called “${name}”.`);
  const text = Buffer.alloc(place.length);
  const handle = openSync(/*turbopackIgnore: true*/ file, "r");
  try {
    readSync(handle, text, 0, place.length, place.start);
  } finally {
    closeSync(handle);
  }
  return JSON.parse(text.toString()) as string;
}

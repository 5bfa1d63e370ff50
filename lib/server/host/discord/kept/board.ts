import { LRUCache } from "lru-cache";
import sharp from "sharp";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { boardSvg } from "@/lib/rules/faces/board-svg";
import { describeSketch, sketchOf, type Figure } from "@/lib/rules/faces/sketch";
import { gameText } from "@/lib/rules/registry";
import { clip } from "@/lib/rules/text/discord";
import { hashToken } from "../../../core/ids";
import { nobodysFace, sheetFace } from "../../../engine/faces";
import type { Scope } from "../../../store/scope";
import { sheetRowEvenBinned } from "../../../store/sheets";
import type { Wanted } from "./wanted";

const FACE_PIXELS = 112;

const faces = new LRUCache<string, Promise<string>>({ max: 200 });

/** As a data address, which is all that a picture within an SVG can be here. */
function faceOf(scope: Scope, { sheetId, form }: Figure): Promise<string> {
  const row = sheetRowEvenBinned(sheetId);
  const { bytes } = row ? sheetFace(scope, row, true, form) : nobodysFace(sheetId);
  const key = hashToken(bytes.toString("latin1"));
  const face =
    faces.get(key) ??
    sharp(bytes)
      .resize(FACE_PIXELS, FACE_PIXELS)
      .png()
      .toBuffer()
      .then(
        (png) => `data:image/png;base64,${png.toString("base64")}`,
        () => "",
      );
  faces.set(key, face);
  return face;
}

export function boardPicture(scope: Scope, view: BattleView): NonNullable<Wanted["picture"]> {
  const sketch = sketchOf(view, gameText(scope.game.id));
  const figures = sketch.places.flatMap((place) => place.figures);
  return {
    shows: sketch,
    description: clip(describeSketch(sketch), 1024) || "An empty board",
    async draw() {
      const drawn = new Map(
        await Promise.all(figures.map(async (figure) => [figure, await faceOf(scope, figure)] as const)),
      );
      const svg = boardSvg(sketch, (figure) => drawn.get(figure) ?? "");
      return sharp(Buffer.from(svg)).png().toBuffer();
    },
  };
}

import sharp, { type Sharp } from "sharp";
import { KINDS, MOST_BYTES, squareOf, TOO_LARGE, USUAL_CROP, type Crop } from "@/lib/rules/faces/uploads";
import { stop } from "../refused";
import type { Picture } from "./draw";

// Whatever comes in leaves here as a WebP with no metadata.

const SIDE = 384;
const BACKDROP_SIDE = 1600;
const ILLUSTRATION_SIDE = 1400;
const MOST_PIXELS = 64_000_000;
/** A picture this small is a sprite, whose pixels should stay sharp. */
const SPRITE_SIDE = 128;
const CLEAR = { r: 0, g: 0, b: 0, alpha: 0 };
const JPEG_END = Buffer.from([0xff, 0xd9]);

/** Told by the first bytes, so that no other decoder ever sees an upload. */
function checkKind(bytes: Buffer): void {
  const head = bytes.toString("latin1", 0, 40);
  if (/^(\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|\0\0[^]{2}ftyp([^]{4})*avi[fs])/.test(head))
    return;
  if (/^[^]{4}ftyp(hei|mif1)/.test(head)) stop("invalid", "That is a HEIC picture. Save it as a JPEG first.");
  stop("invalid", `That file isn't a ${KINDS} picture.`);
}

export async function converted(file: Blob, convert: (upright: Sharp) => Promise<Buffer>): Promise<Buffer> {
  if (file.size > MOST_BYTES) stop("invalid", TOO_LARGE);
  const bytes = Buffer.from(await file.arrayBuffer());
  checkKind(bytes);
  const attempt = async (input: Buffer, failOn: "error" | "warning"): Promise<Buffer> => {
    const picture = sharp(input, { limitInputPixels: MOST_PIXELS, autoOrient: true, failOn });
    // A crop reads only the rows that it needs, and would miss damage below them.
    await picture.clone().resize(64, 64, { fit: "fill" }).raw().toBuffer();
    return convert(picture);
  };
  try {
    // Some phones write a JPEG that draws a warning, or lacks only its last two bytes. One that was cut short fails both ways.
    return await attempt(bytes, "error").catch((error: unknown) =>
      bytes[0] === 0xff ? attempt(Buffer.concat([bytes, JPEG_END]), "warning") : Promise.reject(error),
    );
  } catch (error) {
    if (/pixel limit/.test(String(error))) stop("invalid", "That picture has more than 64 million pixels.");
    return stop("invalid", "That picture is damaged or cut short. Save or download it again.");
  }
}

/** A figure on a clear ground is shown whole and large, unless it is so tall that its face would be lost. */
async function cutOut(picture: Sharp, kernel: "nearest" | "lanczos3"): Promise<Buffer> {
  const { data, info } = await picture
    .trim({ background: CLEAR })
    .png()
    .toBuffer({ resolveWithObject: true });
  const fit =
    info.height > 1.6 * info.width
      ? ({ fit: "cover", position: "top" } as const)
      : ({ fit: "contain" } as const);
  return sharp(data)
    .resize(SIDE, SIDE, { ...fit, kernel, background: CLEAR })
    .webp()
    .toBuffer();
}

export function portraitFrom(file: Blob, crop?: Crop): Promise<Buffer> {
  return converted(file, async (picture) => {
    const { autoOrient: size, hasAlpha } = await picture.metadata();
    const kernel = Math.max(size.width, size.height) <= SPRITE_SIDE ? "nearest" : "lanczos3";
    if (!crop && hasAlpha && Math.min(size.width, size.height) >= 3) {
      const small = picture.clone().resize(3 * SIDE, 3 * SIDE, { fit: "inside", withoutEnlargement: true });
      const copy = sharp(await small.png({ compressionLevel: 0 }).toBuffer());
      if (!(await copy.stats()).isOpaque) return cutOut(copy, kernel);
    }
    return picture
      .extract(squareOf(size, crop ?? USUAL_CROP))
      .resize(SIDE, SIDE, { kernel })
      .webp()
      .toBuffer();
  });
}

export function backdropFrom(file: Blob): Promise<Buffer> {
  return converted(file, (picture) =>
    picture
      .resize(BACKDROP_SIDE, BACKDROP_SIDE, { fit: "inside", withoutEnlargement: true })
      .webp({ quality: 65 })
      .toBuffer(),
  );
}

/** For a post. It keeps its shape. */
export async function illustrationFrom(
  file: Blob,
): Promise<{ image: Buffer; width: number; height: number }> {
  const image = await converted(file, (picture) =>
    picture
      .resize(ILLUSTRATION_SIDE, ILLUSTRATION_SIDE, { fit: "inside", withoutEnlargement: true })
      .webp()
      .toBuffer(),
  );
  const { width, height } = await sharp(image).metadata();
  return { image, width, height };
}

/** A picked emblem is stored as any other picture, so it stays as it is whatever becomes of the icon set. */
export function portraitOf(drawn: Picture): Promise<Buffer> {
  return sharp(drawn.bytes).resize(SIDE, SIDE).webp({ quality: 92 }).toBuffer();
}

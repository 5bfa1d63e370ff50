import sharp from "sharp";
import { converted } from "./uploads";

/** Large enough to read a map's lettering when it is zoomed. */
const LONGEST_SIDE = 4096;

export interface SizedPicture {
  width: number;
  height: number;
  image: Buffer;
}

export async function pagePictureFrom(file: Blob): Promise<SizedPicture> {
  const image = await converted(file, (picture) =>
    picture
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
      .webp({ quality: 85, effort: 2 })
      .toBuffer(),
  );
  const { width, height } = await sharp(image).metadata();
  return { width, height, image };
}

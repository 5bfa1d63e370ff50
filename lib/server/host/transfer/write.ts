import { createHash } from "node:crypto";
import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { giveWay } from "../../core/pace";
import { CAMPAIGN_END, FORMAT, speller, VERSION, type Piece } from "./format";

const CHUNK_CHARACTERS = 64 * 1024;

async function* textOf(pieces: AsyncIterable<Piece> | Iterable<Piece>): AsyncGenerator<string> {
  const [spell, hash] = [speller(), createHash("sha256")];
  yield `{"format":"${FORMAT}","version":${VERSION},"campaign":`;
  let text = "";
  for await (const piece of pieces) {
    text += spell(piece);
    if (text.length < CHUNK_CHARACTERS) continue;
    hash.update(text);
    yield text;
    text = "";
    await giveWay();
  }
  text += CAMPAIGN_END;
  yield `${text},"sha256":"${hash.update(text).digest("hex")}"}`;
}

/** Takes pieces no faster than the file is read. A failure ends the stream with its error. */
export function writeExport(pieces: AsyncIterable<Piece> | Iterable<Piece>): Readable {
  return pipeline(Readable.from(textOf(pieces), { objectMode: false }), createGzip(), () => {});
}

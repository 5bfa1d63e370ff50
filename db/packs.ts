import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";

// A pack holds a run of a procedure's states, which are so alike that together they compress to little more than
// one. It is Brotli over lines of text: a step's number, a space, and its state as JSON. Migrations write this
// format too, so it can't change.

/** Far above fifty states of the largest battle. An imported pack can't swell past it. */
const MOST_BYTES = 64 * 2 ** 20;

/** `quickly` is for one state, written in the middle of somebody's turn. */
export function packLines(lines: string, quickly = false): Buffer {
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: quickly ? 1 : 5,
    [constants.BROTLI_PARAM_SIZE_HINT]: lines.length,
  };
  return brotliCompressSync(lines, { params });
}

export function unpackLines(pack: Buffer): string {
  return brotliDecompressSync(pack, { maxOutputLength: MOST_BYTES }).toString();
}

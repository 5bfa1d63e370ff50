import { createHash } from "node:crypto";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { JSONParser, TokenType } from "@streamparser/json";
import { DecodeStream } from "encoding-sniffer";
import * as z from "zod";
import { LIMITS } from "../../core/limits";
import { giveWay } from "../../core/pace";
import { refusalIn, stop } from "../../core/refused";
import {
  CAMPAIGN_END,
  damaged,
  FORMAT,
  fromNewerRelease,
  headSchema,
  speller,
  VERSION,
  type Piece,
} from "./format";

const SLICE_BYTES = 32 * 1024;
/** Far deeper than any row of ours. */
const MOST_DEPTH = 100;
const PATHS = [
  "format",
  "version",
  "sha256",
  "campaign.exportedBy",
  "campaign.people",
  "campaign.tables.*",
  "campaign.tables.*.*",
];

const rowSchema = z.record(z.string(), z.unknown());
const notOurs = (): never => stop("invalid", "That file isn't a Tamerhall campaign export.");
const cutShort = (): never => damaged("it is cut short or corrupt");

/** Some browsers unpack a download themselves. */
async function* unzipped(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const chunks = bytes[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  async function* whole(start: Uint8Array): AsyncGenerator<Uint8Array> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  // No JSON starts with gzip's first byte.
  yield* first.value[0] === 0x1f
    ? pipeline(whole(first.value), createGunzip(), () => {})
    : whole(first.value);
}

/** An editor may have saved it again with a byte-order mark, which then names the encoding. */
function textOf(bytes: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  return pipeline(unzipped(bytes), new DecodeStream({ transportLayerEncodingLabel: "utf-8" }), () => {});
}

/** Turns a file's text into pieces, holding no more of it than one row. */
class PieceParser {
  /** What stands beside the pieces: the format, version and checksum. */
  readonly fields = new Map<unknown, unknown>();
  private readonly json = new JSONParser({ paths: PATHS.map((path) => `$.${path}`), keepStack: false });
  private pieces: Piece[] = [];
  private depth = 0;
  private sinceValue = 0;

  constructor() {
    this.json.onToken = ({ token }) => {
      if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.depth += 1;
      if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.depth -= 1;
      if (this.depth > MOST_DEPTH) damaged("it is nested too deep");
    };
    this.json.onValue = ({ value, key, parent, stack }) => {
      this.sinceValue = 0;
      if (stack.length < 3) return this.field(key, value);
      if (stack.length === 3) return void this.pieces.push({ type: "tableEnd", table: String(key) });
      if (!Array.isArray(parent)) damaged("a table in it isn't a list");
      parent.length = 0;
      const row = rowSchema.safeParse(value).data ?? damaged("a row in it is malformed");
      this.pieces.push({ type: "row", table: String(stack.at(-1)?.key), row });
    };
  }

  private field(key: unknown, value: unknown): void {
    this.fields.set(key, value);
    if (this.fields.get("format") !== FORMAT) notOurs();
    if (key === "version" && Number(value) > VERSION) fromNewerRelease();
    if (key !== "people") return;
    const head = headSchema.safeParse({ exportedBy: this.fields.get("exportedBy"), people: value }).data;
    this.pieces.push({ type: "head", ...(head ?? damaged("a part of it is missing")) });
  }

  get isWhole(): boolean {
    return this.json.isEnded;
  }

  take(text: Uint8Array): Piece[] {
    this.sinceValue += text.length;
    if (this.sinceValue > LIMITS.importRowBytes)
      damaged("a row in it is larger than any that Tamerhall writes");
    this.pieces = [];
    this.json.write(text);
    return this.pieces;
  }
}

/** A file's pieces, a few at a time. Whether they match its checksum is known only after the last. */
export async function* readExport(
  bytes: AsyncIterable<Uint8Array>,
): AsyncGenerator<{ version: number; pieces: Piece[] }> {
  const [parser, spell, hash] = [new PieceParser(), speller(), createHash("sha256")];
  const unreadable = (): never => (parser.fields.get("format") === FORMAT ? cutShort() : notOurs());
  try {
    for await (const text of textOf(bytes)) {
      const utf8 = Buffer.from(text);
      for (let at = 0; at < utf8.length; at += SLICE_BYTES) {
        const pieces = parser.take(utf8.subarray(at, at + SLICE_BYTES));
        for (const piece of pieces) hash.update(spell(piece));
        if (pieces.length > 0) yield { version: Number(parser.fields.get("version")), pieces };
        await giveWay();
      }
    }
  } catch (error) {
    if (refusalIn(error)) throw error;
    const inGzip = error instanceof Error && "code" in error && String(error.code).startsWith("Z_");
    return inGzip ? cutShort() : unreadable();
  }
  if (!parser.isWhole || parser.fields.get("format") !== FORMAT) unreadable();
  if (parser.fields.get("sha256") !== hash.update(CAMPAIGN_END).digest("hex"))
    damaged("its contents don't match its checksum");
}

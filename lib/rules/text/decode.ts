import { decodeBuffer } from "encoding-sniffer";
import { chardet } from "jschardet";

/** A text file as Notepad may have saved it: UTF-8, Windows-1252, or UTF-16 with its byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ["utf-8", "windows-1252"],
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  return decodeBuffer(bytes, { transportLayerEncodingLabel: encoding ?? undefined });
}

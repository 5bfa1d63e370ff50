import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { plainInMarkdown } from "@/lib/rules/text/chronicle";
import { escapeHtml } from "@/lib/rules/text/markdown";
import { giveWay } from "../core/pace";
import type { User } from "../store/users";
import { readChronicle } from "../verbs/journal/chronicle";

const STYLE = `
@page { size: A5; margin: 18mm 16mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif; } }
body { max-width: 36rem; margin: 0 auto; padding: 1rem; font: 1.05rem/1.55 Georgia, "DejaVu Serif", serif; color: #1d1c22; background: #fff; overflow-wrap: anywhere; }
nav { display: flex; flex-wrap: wrap; gap: 1rem; align-items: center; font: 0.9rem system-ui, sans-serif; }
nav > * { min-height: 44px; padding: 0 0.5rem; font: inherit; color: inherit; align-content: center; }
h1 { margin: 12vh 0; font-size: 2.2rem; text-align: center; }
main > h2 { margin: 3rem 0 1.5rem; text-align: center; }
article { margin: 1em 0; orphans: 2; widows: 2; }
article header { break-after: avoid; }
article header b { font-variant: small-caps; letter-spacing: 0.03em; }
article header i, .aside { font-size: 0.85em; color: #555; }
article p { margin: 0 0 0.5em; white-space: pre-line; }
.table { padding-left: 1em; border-left: 2px dotted #999; font-size: 0.85em; color: #555; }
.game { padding: 0.5em 1em 0; border-block: 1px solid #ccc; font-size: 0.9em; font-style: italic; text-align: center; }
.game + .game { margin-top: -1em; border-top: 0; }
.roll-face, .roll-hit { padding: 0 0.3em; background: #e6e6e6; print-color-adjust: exact; }
blockquote, .quoted { display: block; margin: 0.5em 0; padding-left: 1em; border-left: 2px solid #ccc; }
.roll { padding: 0 0.3em; border: 1px solid #999; border-radius: 0.3em; font: 0.8em system-ui, sans-serif; }
.roll-total, .mention { font-weight: bold; }
img { max-width: 100%; height: auto; break-inside: avoid; }
pre { white-space: pre-wrap; }
th, td { padding: 0.2em 0.5em; border: 1px solid #ccc; }
table { border-collapse: collapse; }
@media print { nav { display: none; } body { padding: 0; font-size: 10pt; } main > h2 { break-before: page; } a { color: inherit; } }`;

type Request = Parameters<typeof readChronicle>[1];

/** `nonce` lets its Print button's script run. */
function bookOpening(title: string, { campaignId, sceneId, tableTalk }: Request, nonce: string): string {
  const talk = tableTalk !== "no";
  const other = new URLSearchParams({ ...(sceneId && { sceneId }), tableTalk: talk ? "no" : "yes" });
  const back = `/c/${campaignId}/journal${sceneId ? `/${sceneId}` : ""}`;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} · Tamerhall</title><link rel="icon" href="/icon.svg"><style>${STYLE}</style>
<nav><a href="${escapeHtml(back)}">Back</a><a href="?${escapeHtml(String(other))}">${talk ? "Leave out" : "Put in"} table talk</a><button id="print">Print</button></nav>
<script nonce="${escapeHtml(nonce)}">document.getElementById("print").onclick = () => print();</script>
<main><h1>${escapeHtml(title)}</h1>\n`;
}

/** The whole of it, made as it is downloaded. Each piece is asked for as the reader, who may lose their place meanwhile. */
export function chronicleStream(
  user: User,
  request: Request,
  nonce = "",
): ReadableStream<Uint8Array> | Refusal {
  const first = readChronicle(user, request);
  if (isRefusal(first)) return first;
  const book = request.format === "html";
  const encoder = new TextEncoder();
  let after = first.next;
  return new ReadableStream({
    start(stream) {
      const opening = book
        ? bookOpening(first.title, request, nonce)
        : `# ${plainInMarkdown(first.title)}\n\n`;
      stream.enqueue(encoder.encode(opening + first.text));
    },
    async pull(stream) {
      await giveWay();
      const piece = after === null ? null : readChronicle(user, { ...request, after });
      if (isRefusal(piece)) return stream.error(new Error(piece.refused));
      stream.enqueue(encoder.encode(piece?.text ?? (book ? "</main></html>\n" : "")));
      if (piece) after = piece.next;
      else stream.close();
    },
  });
}

import jsonPatch, { type Operation } from "fast-json-patch";
import type { LiveMessage } from "./hub";

/** What has changed since this stream's last snapshot of the procedure, as a JSON Patch. */
export interface ChangesMessage {
  type: "procedureChanged";
  campaignId: string;
  id: string;
  patch: Operation[];
}

/** A stream remembers its last snapshot of this many procedures. The page remembers more. */
const REMEMBERED = 4;

/** A shorter part is sent whole when it changes: finding what changed in it costs more than it saves. */
const WORTH_COMPARING = 12_000;

type Parts = Record<string, string>;

function operationsFor(part: string, before: string | undefined, after: string): string[] {
  if (before === after) return [];
  const whole = `{"op":"add","path":"/${part}","value":${after}}`;
  if (before === undefined || after.length < WORTH_COMPARING) return [whole];
  const patch = jsonPatch.compare(
    { [part]: JSON.parse(before) as unknown },
    { [part]: JSON.parse(after) as unknown },
  );
  const text = JSON.stringify(patch).slice(1, -1);
  return text.length >= whole.length ? [whole] : text ? [text] : [];
}

/** For one page's stream: gives each message as JSON, with what changed in place of a snapshot that follows another. */
export function changesOnly(): (message: LiveMessage) => string {
  // As text, which is quick to compare and gives the garbage collector nothing to walk.
  const last = new Map<string, Parts>();
  return (message) => {
    if (message.type !== "procedure") return JSON.stringify(message);
    const { campaignId, snapshot } = message;
    const before = last.get(snapshot.id);
    const after: Parts = Object.fromEntries(
      Object.entries(snapshot).map(([part, value]) => [part, JSON.stringify(value)]),
    );
    last.delete(snapshot.id);
    if (snapshot.outcome === null) last.set(snapshot.id, after);
    for (const id of [...last.keys()].slice(0, -REMEMBERED)) last.delete(id);
    if (!before) return JSON.stringify(message);
    const patch = Object.entries(after).flatMap(([part, text]) => operationsFor(part, before[part], text));
    const head: Omit<ChangesMessage, "patch"> = { type: "procedureChanged", campaignId, id: snapshot.id };
    return `${JSON.stringify(head).slice(0, -1)},"patch":[${patch.join(",")}]}`;
  };
}

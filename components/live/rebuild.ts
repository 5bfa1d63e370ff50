import jsonPatch from "fast-json-patch";
import { copy, must } from "@/lib/rules/core/json";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import type { ChangesMessage } from "@/lib/server/relay/streams/changes";
import type { LiveMessage } from "@/lib/server/relay/streams/hub";

/** More than the server remembers for a stream. */
const REMEMBERED = 20;

/** A part that hasn't changed stays the same object. One that is changed within is copied first. */
function patched(before: Snapshot, { patch }: ChangesMessage): Snapshot {
  const entered = new Set(patch.map(({ path }) => /^\/(\w+)\//.exec(path)?.[1]));
  const parts = Object.entries(before).map(([part, value]) => [
    part,
    entered.has(part) ? copy(value) : value,
  ]);
  return jsonPatch.applyPatch(Object.fromEntries(parts) as Snapshot, patch).newDocument;
}

/** For one stream: turns what changed back into whole snapshots. */
export function rebuilder(): (message: LiveMessage | ChangesMessage) => LiveMessage {
  const last = new Map<string, Snapshot>();
  return (message) => {
    if (message.type !== "procedure" && message.type !== "procedureChanged") return message;
    const snapshot =
      message.type === "procedure" ? message.snapshot : patched(must(last.get(message.id)), message);
    last.delete(snapshot.id);
    if (snapshot.outcome === null) last.set(snapshot.id, snapshot);
    for (const id of [...last.keys()].slice(0, -REMEMBERED)) last.delete(id);
    return { type: "procedure", campaignId: message.campaignId, snapshot };
  };
}

import jsonPatch from "fast-json-patch";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import type { ChangesMessage } from "@/lib/server/relay/streams/changes";
import type { LiveMessage } from "@/lib/server/relay/streams/hub";

/** More than the server remembers for a stream. */
const REMEMBERED = 20;

/** For one stream: turns what changed back into whole snapshots. */
export function rebuilder(): (message: LiveMessage | ChangesMessage) => LiveMessage {
  const last = new Map<string, Snapshot>();
  return (message) => {
    if (message.type !== "procedure" && message.type !== "procedureChanged") return message;
    const snapshot =
      message.type === "procedure"
        ? message.snapshot
        : jsonPatch.applyPatch(structuredClone(last.get(message.id) as Snapshot), message.patch).newDocument;
    last.delete(snapshot.id);
    if (snapshot.outcome === null) last.set(snapshot.id, snapshot);
    for (const id of [...last.keys()].slice(0, -REMEMBERED)) last.delete(id);
    return { type: "procedure", campaignId: message.campaignId, snapshot };
  };
}

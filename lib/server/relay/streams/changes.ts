import jsonPatch, { type Operation } from "fast-json-patch";
import type { Snapshot } from "../../engine/snapshot";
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

/** For one page's stream: puts what changed in the place of each snapshot that follows another. */
export function changesOnly(): (message: LiveMessage) => LiveMessage | ChangesMessage {
  const last = new Map<string, Snapshot>();
  return (message) => {
    if (message.type !== "procedure") return message;
    const { campaignId, snapshot } = message;
    const before = last.get(snapshot.id);
    last.delete(snapshot.id);
    if (snapshot.outcome === null) last.set(snapshot.id, snapshot);
    for (const id of [...last.keys()].slice(0, -REMEMBERED)) last.delete(id);
    if (!before) return message;
    return { type: "procedureChanged", campaignId, id: snapshot.id, patch: patchFor(before, snapshot) };
  };
}

/** A part that has changed all through, as the offers do when the turn passes, is shorter sent whole. */
function patchFor(before: Snapshot, after: Snapshot): Operation[] {
  return (Object.keys(after) as (keyof Snapshot)[]).flatMap((part): Operation[] => {
    const patch = jsonPatch.compare({ [part]: before[part] }, { [part]: after[part] });
    if (patch.length < 2) return patch;
    const whole: Operation[] = [{ op: "replace", path: `/${part}`, value: after[part] }];
    return JSON.stringify(patch).length < JSON.stringify(whole).length ? patch : whole;
  });
}

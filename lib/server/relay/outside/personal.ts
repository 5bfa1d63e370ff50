import type { Happening } from "../../engine/happenings";
import type { News } from "../news/item";
import { callsToAct, callTo } from "./calls";
import { enqueuePersonal } from "./enqueue";

/** Queues a member's notices and turns for their direct messages or their devices. */
export function tellPersonally(happening: Happening, news: News[]): void {
  // A reminder is of no use once the turn has been taken.
  const reminder =
    happening.type === "deadlineNear" ? callTo(happening.scope, happening.row, happening.wait) : undefined;
  for (const { scope, to, text, path } of news)
    if (Array.isArray(to)) enqueuePersonal(scope, to, text, path, reminder?.about);
  for (const { scope, row, wait, people, path, about } of callsToAct(happening))
    enqueuePersonal(scope, people, `${row.title}: ${wait.prompt}`, path, about);
}

import type { Happening } from "../../engine/happenings";
import type { News } from "../news/item";
import { callsToAct } from "./calls";
import { enqueuePush } from "./enqueue";

/** Queues a member's notices and turns for each of their devices. */
export function tellPush(happening: Happening, news: News[]): void {
  for (const { scope, to, text, path } of news) if (Array.isArray(to)) enqueuePush(scope, to, text, path);
  for (const { scope, row, wait, people, path, about } of callsToAct(happening))
    enqueuePush(scope, people, `${row.title}: ${wait.prompt}`, path, about);
}

import { readInbox } from "@/lib/server/verbs/inbox/read";
import { ok } from "./hall-tools";

export const tasksOf = (user) => ok(readInbox(user, {})).tasks;

/** The user's unread notices that match, newest first. */
export const noticesOf = (user, about = /./) =>
  ok(readInbox(user, {})).notices.flatMap(({ text }) => (about.test(text) ? text : []));

import { accepted } from "../../../core/refused";
import { doorButton, type Door } from "../../../relay/outside/doors";
import type { Task } from "../../../relay/tasks";
import { sheetRow } from "../../../store/sheets";
import type { User } from "../../../store/users";
import { readInbox } from "../../../verbs/inbox/read";
import { rowsOf, type Message } from "../reply";
import { bold, compose, fromNow, say, siteLink } from "../words";
import type { Command } from "./call";

const MOST_TASKS = 10;
const MOST_NOTICES = 5;

/** None for what only the site can do, such as mending a sheet. */
function doorTo({ kind, key, href }: Task): Door | undefined {
  if (kind === "sheet") return sheetRow(key)?.status === "submitted" ? { to: "sheet", id: key } : undefined;
  const [, place, id] = /^\/c\/\w+\/(p|journal)\/(\w+)$/.exec(href) ?? [];
  return id ? { to: place === "p" ? "procedure" : "scene", id } : undefined;
}

function taskLine(task: Task, index: number): string {
  const { title, text, campaign, dueAt, overdue, href } = task;
  const due = overdue ? ", late" : dueAt ? `, due ${fromNow(dueAt)}` : "";
  const [link = "(on the site)"] = siteLink("Open", href);
  return `${index + 1}. ${bold(title, 60)}: ${say(text, 80)} (${say(campaign, 40)}${due})${doorTo(task) ? "" : ` ${link}`}`;
}

export function waitingReply(user: User): Message {
  const { tasks, notices } = accepted(readInbox(user, {}));
  const buttons = tasks.slice(0, MOST_TASKS).flatMap((task, index) => {
    const door = doorTo(task);
    return door ? doorButton(door, `${index + 1}. ${task.title}`) : [];
  });
  const news = notices
    .slice(0, MOST_NOTICES)
    .map(({ text, campaign }) => `-# ${say(campaign, 40)}: ${say(text, 120)}`);
  const heading = tasks.length > 0 ? "### Waiting for you" : "Nothing waits for you.";
  return {
    content: compose([heading], [...tasks.map(taskLine), ...news]),
    // Discord refuses two buttons with one id, and two tasks may lead to one place.
    components: rowsOf(
      buttons.filter(
        (each, index) => buttons.findIndex(({ custom_id: id }) => id === each.custom_id) === index,
      ),
    ),
  };
}

export const waiting: Command = {
  name: "waiting",
  description: "See what waits for you, and take your turn",
  run: (call) => waitingReply(call.user()),
};

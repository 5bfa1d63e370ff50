import { transact } from "../core/transact";
import { takeHappenings, type Happening } from "../engine/happenings";
import { tellInbox } from "./inbox";
import type { News } from "./news/item";
import { newsOf } from "./news/news";
import { tellDiscord } from "./outside/discord";
import { tellKeptMessages } from "./outside/kept";
import { tellPersonally } from "./outside/personal";
import { tellStreams } from "./streams/channel";
import { tellUnderstudy } from "./understudy";

/** A way of telling people. It is given each happening, and the news that it makes. */
export type Channel = (happening: Happening, news: News[]) => void;

const CHANNELS: Channel[] = [
  tellInbox,
  tellPersonally,
  tellDiscord,
  tellKeptMessages,
  tellUnderstudy,
  tellStreams,
];

/**
 * One transaction, whose happenings are relayed before it commits: what must survive a crash is queued in it,
 * and streams hear only afterwards.
 */
export function makeChange<T>(work: () => T): T {
  try {
    return transact(() => {
      const result = work();
      for (const happening of takeHappenings()) {
        const news = "scope" in happening ? newsOf(happening) : [];
        for (const tell of CHANNELS) tell(happening, news);
      }
      return result;
    });
  } finally {
    // What was rolled back never happened.
    takeHappenings();
  }
}

import { AtSign } from "lucide-react";
import type { ReactNode } from "react";
import { listOf } from "@/lib/rules/core/words";
import type { SceneItem } from "@/lib/server/verbs/journal/list";
import { Badge } from "../ui/badge";
import { Link } from "../ui/link";
import { Ago } from "../ui/time";

/** Each with how it last read. One that mentions the reader leads to that post. */
export function SceneList({
  scenes,
}: {
  scenes: (SceneItem & { campaign?: string; game?: string })[];
}): ReactNode {
  return (
    <ul className="-mx-2 divide-y">
      {scenes.map(
        ({
          id,
          title,
          href,
          mentionHref,
          gmOnly,
          closed,
          follow,
          activeAt,
          unread,
          lastLines,
          waitingFor,
          campaign,
          game,
        }) => (
          <li key={id} data-game={game}>
            <Link
              href={mentionHref ?? href}
              className="block space-y-1 rounded-lg px-2 py-2.5 hover:bg-sunken"
            >
              <span className="flex flex-wrap items-center gap-1.5">
                <span className="flex-1 basis-32 font-bold">{title}</span>
                {gmOnly && <Badge tone="warn">GMs only</Badge>}
                {closed && <Badge>Closed</Badge>}
                {follow === "mute" && <Badge>Muted</Badge>}
                {mentionHref && (
                  <Badge tone="warn">
                    <AtSign size={12} aria-hidden /> Mentions you
                  </Badge>
                )}
                {unread > 0 && follow !== "mute" && <Badge tone="accent">{unread} new</Badge>}
              </span>
              {lastLines.map(({ by, words }, index) => (
                <span key={index} className="line-clamp-4 text-sm">
                  {by && <span className="font-semibold text-muted">{by}: </span>}
                  {words}
                </span>
              ))}
              <span className="block text-xs text-muted">
                {campaign && `${campaign} · `}
                <Ago at={activeAt} />
                {waitingFor.length > 0 && ` · waiting for ${listOf(waitingFor)}`}
              </span>
            </Link>
          </li>
        ),
      )}
    </ul>
  );
}

import clsx from "clsx";
import { CircleDashed, ThumbsDown, ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { Portrait } from "@/components/ui/portrait";
import type { VoteView } from "@/lib/rules/aspects/vote";
import { ShowOfHands } from "./show-of-hands";
import { Traits } from "./words";

export default function Vote({
  view: { mon, question, voters, needed, open },
}: {
  view: VoteView;
}): ReactNode {
  return (
    <div className="space-y-3">
      <div className="flex items-center gap-3">
        {mon && <Portrait sheetId={mon.id} size={80} />}
        <div className="flex-1 space-y-2">
          <p className="text-sm">{question}</p>
          {mon && <Traits {...mon} />}
        </div>
      </div>
      <ul aria-label="Votes" className="flex flex-wrap gap-1.5">
        {voters.map(({ id, name, vote }) => {
          const Icon = vote === null ? CircleDashed : vote ? ThumbsUp : ThumbsDown;
          return (
            <li
              key={id}
              className={clsx(
                "flex items-center gap-1.5 rounded-xl border px-2.5 py-1.5 text-sm font-semibold",
                vote && "border-good text-good",
              )}
            >
              <Icon size={18} aria-hidden /> {name}: {vote === null ? "no vote" : vote ? "yes" : "not yet"}
            </li>
          );
        })}
      </ul>
      {open && <ShowOfHands voters={voters} />}
      {open && (
        <p className="text-xs text-muted">
          It takes {needed} of {voters.length} to say yes.
        </p>
      )}
    </div>
  );
}

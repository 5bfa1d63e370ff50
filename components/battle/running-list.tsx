import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { listOf } from "@/lib/rules/core/words";
import type { RunningItem } from "@/lib/server/verbs/procedures/battles";
import { RowLink, Rows } from "../ui/rows";
import { Ago } from "../ui/time";

/** Open procedures, and whom each waits for. */
export function RunningList({ href, items }: { href: string; items: RunningItem[] }): ReactNode {
  return (
    <Rows>
      {items.map(({ id, title, waiting }) => (
        <RowLink
          key={id}
          href={`${href}/p/${id}`}
          title={title}
          aside={<ChevronRight size={16} aria-hidden />}
        >
          Waiting for {listOf([...new Set(waiting.map((wait) => wait.who))])}
          {waiting[0] && (
            <>
              {" · "}
              <Ago at={waiting[0].since} />
            </>
          )}
        </RowLink>
      ))}
    </Rows>
  );
}

"use client";

import type { ReactNode } from "react";
import { Empty, Panel } from "@/components/ui/card";
import { Portrait } from "@/components/ui/portrait";
import type { Collections } from "@/lib/rules/aspects/pages";
import { plural } from "@/lib/rules/core/words";
import type { PageProps } from "../screens";
import { History } from "./history";
import { MonActions } from "./mon-actions";
import { MonFace } from "./mon-face";
import { Votes } from "./votes";

export default function CollectionsPage({ data }: PageProps<Collections>): ReactNode {
  return (
    <div className="space-y-4">
      <Votes ids={data.votes} />
      {data.shelves.length === 0 && (
        <Empty>No keepers yet. Make one under Sheets, and its mons gather here.</Empty>
      )}
      {data.shelves.map(({ id, name, player, mons }) => (
        <Panel
          key={id}
          title={`${name}'s mons`}
          note={`${plural(mons.length, "mon")} · played by ${player}`}
          aside={<Portrait sheetId={id} size={48} />}
        >
          {mons.length === 0 && <Empty>None yet. Meet one under Explore, and win it over.</Empty>}
          <div className="grid items-start gap-3 empty:hidden lg:grid-cols-2">
            {mons.map((mon) => (
              <div
                key={mon.id}
                role="group"
                aria-label={mon.data.name}
                className="space-y-3 rounded-2xl border-2 border-accent/40 p-3"
              >
                <MonFace mon={mon} size={112} />
                <details open={mon.data.history.length <= 5}>
                  <summary className="py-1 text-sm font-medium">History</summary>
                  <History history={mon.data.history} />
                </details>
                <div className="flex flex-wrap gap-2 empty:hidden">
                  <MonActions mon={mon} prospects={data} />
                </div>
              </div>
            ))}
          </div>
        </Panel>
      ))}
    </div>
  );
}

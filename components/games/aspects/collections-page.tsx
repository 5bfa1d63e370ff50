"use client";

import { Scissors } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ButtonLink } from "@/components/ui/button";
import { Empty, Panel } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Portrait } from "@/components/ui/portrait";
import type { Collections } from "@/lib/rules/aspects/pages";
import { plural } from "@/lib/rules/core/words";
import type { PageProps } from "../screens";
import { History } from "./history";
import { MonActions } from "./mon-actions";
import { MonFace } from "./mon-face";
import { Pips } from "./pips";
import { Votes } from "./votes";

export default function CollectionsPage({ data }: PageProps<Collections>): ReactNode {
  const { href } = useCampaign();
  return (
    <div className="space-y-4">
      <Votes ids={data.votes} />
      {data.shelves.map(({ id, name, player, picture, mons }) => (
        <Panel
          key={id}
          title={
            <Link
              href={`${href}/sheets/${id}`}
              className="flex items-center gap-3 text-xl font-extrabold hover:underline"
            >
              <Portrait sheetId={id} version={picture} size={64} /> {name}
            </Link>
          }
          note={`${plural(mons.length, "mon")} · played by ${player}`}
          aside={
            mons.length > 0 && (
              <ButtonLink small href={`${href}/g/cards?keeper=${id}`}>
                <Scissors size={14} aria-hidden /> Print as cards
              </ButtonLink>
            )
          }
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
                <Pips endurance={mon.data.endurance} />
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

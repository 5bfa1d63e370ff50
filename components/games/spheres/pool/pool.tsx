"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import type { PageProps } from "@/components/games/screens";
import { NewSheetButton } from "@/components/sheet/new-sheet";
import { ButtonLink, buttonClass } from "@/components/ui/button";
import { Card, Empty, Panel } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Pager, Row, Rows } from "@/components/ui/rows";
import { RuleLink } from "@/components/ui/rule-link";
import { LocalTime } from "@/components/ui/time";
import type { PoolPage } from "@/lib/rules/spheres/pool/pages";
import { figure, points } from "@/lib/rules/spheres/vocabulary";
import { Figure } from "../parts";
import { PoolChart } from "./chart";
import { RefereeTools } from "./referee-tools";

export default function Pool({ data }: PageProps<PoolPage>): ReactNode {
  const { me } = useCampaign();
  const { total, held, claimed, free } = data.figures;
  const claim = data.stakes.find(({ id }) => id === me.id)?.claim ?? 0;
  return (
    <div className="space-y-4">
      <Card role="group" aria-label="The Pool today" className="space-y-3">
        <dl className="grid grid-cols-2 gap-2 sm:grid-cols-4">
          <Figure label="Total" value={total} note="Hunters and tamed monsters" />
          <Figure label="Held" value={held} note="By NPCs" />
          <Figure label="Claimed" value={claimed} note="To build NPCs with" />
          <Figure label="Free" value={free} note={free < 0 ? "Overdrawn" : "For prizes and grants"} />
        </dl>
        {free < 0 && (
          <Notice tone="warn">
            Overdrawn by {figure(-free)}. Nothing is taken away, and nothing new is granted until it recovers.{" "}
            <RuleLink rule="spheres.pool" />
          </Notice>
        )}
        <div className="flex flex-wrap gap-2 empty:hidden">
          {claim > 0 && (
            <NewSheetButton tone="primary" wanted={{ kind: "npc" }}>
              Build an NPC from my {points(claim)}
            </NewSheetButton>
          )}
          {data.referee && <RefereeTools stakes={data.stakes} />}
        </div>
      </Card>
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <div className="space-y-4">
          <Stakes stakes={data.stakes} />
          {data.history.length > 0 && (
            <Panel
              title={data.partial ? "Lately" : "Over time"}
              aside={
                data.partial && (
                  <ButtonLink small href="?brief=no">
                    From the start
                  </ButtonLink>
                )
              }
            >
              <PoolChart history={data.history} />
            </Panel>
          )}
        </div>
        <Ledger data={data} />
      </div>
    </div>
  );
}

function Stakes({ stakes }: Pick<PoolPage, "stakes">): ReactNode {
  const { href } = useCampaign();
  return (
    <Panel title="Who gives, and who controls">
      {stakes.length === 0 && (
        <Empty>The Pool fills as Hunters and Tamers&apos; monsters are approved.</Empty>
      )}
      <ul className="divide-y text-sm">
        {stakes.map(({ id, name, gives, npcs, claim }) => (
          <li key={id ?? ""} className="py-2">
            <p className="font-bold">{name}</p>
            {gives.length > 0 && (
              <p className="text-muted">
                Gives: {gives.map((each) => `${each.name} ${figure(each.points)}`).join(", ")}
              </p>
            )}
            {npcs.map((npc, index) => (
              <p key={index}>
                Controls{" "}
                {npc.id ? (
                  <Link href={`${href}/sheets/${npc.id}`} className="link tappable">
                    {npc.name}
                  </Link>
                ) : (
                  "a hidden NPC"
                )}
                , holding {figure(npc.held)}
                {npc.unspent > 0 && ` (${figure(npc.unspent)} unspent)`}
              </p>
            ))}
            {claim > 0 && <p>Claims {points(claim)}</p>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Ledger({ data }: PageProps<PoolPage>): ReactNode {
  const download = (
    <a href={`${useCampaign().href}/reports/pool`} download className={buttonClass({ small: true })}>
      <Download size={14} aria-hidden /> Download CSV
    </a>
  );
  return (
    <Panel title="Every entry" aside={download}>
      {data.lines.length === 0 && <Empty>Each change to the Pool will be listed here, with its cause.</Empty>}
      <Rows>
        {data.lines.map(({ id, at, cause, from, to, amount, growth, total, free }) => (
          <Row
            key={id}
            title={cause}
            aside={
              <span className="font-bold text-ink tabular-nums">
                {growth > 0 && "+"}
                {growth === 0 && "±"}
                {figure(growth || amount)}
              </span>
            }
          >
            <p>
              {growth === 0 && `${from} → ${to}. `}Total {figure(total)}, free {figure(free)}.
            </p>
            <LocalTime at={at} />
          </Row>
        ))}
      </Rows>
      <Pager page={data.page} more={data.page < data.pages} />
    </Panel>
  );
}

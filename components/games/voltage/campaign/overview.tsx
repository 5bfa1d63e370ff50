"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import type { PageProps } from "@/components/games/screens";
import { Badge } from "@/components/ui/badge";
import { Empty, Panel } from "@/components/ui/card";
import { Portrait } from "@/components/ui/portrait";
import { Row, RowLink, Rows } from "@/components/ui/rows";
import type { NamedField } from "@/lib/rules/core/choice";
import type { Overview as Data } from "@/lib/rules/voltage/campaign/pages";
import { UPGRADE_NAMES } from "@/lib/rules/voltage/campaign/upgrades";
import { Volts } from "../pieces";
import WagerTool from "../wager/wager-tool";
import { REASON } from "./reason";
import { DeedButton, DeedDialog } from "../tools";

function GmTools({ downtime }: Data): ReactNode {
  const options = Object.entries(UPGRADE_NAMES).map(([value, label]) => ({ value, label }));
  const label = "Upgrades that need a won wager first";
  const terms: NamedField<"wagerFor"> = {
    kind: "many",
    name: "wagerFor",
    label,
    options,
    min: 0,
    max: options.length,
    initial: downtime.wagerFor,
  };
  const change: NamedField<"change"> = {
    kind: "number",
    name: "change",
    label: "Change",
    hint: "Below 0 takes Voltage away.",
    min: -999,
    max: 999,
    initial: 1,
  };
  return (
    <>
      <DeedDialog
        label={downtime.open ? "Downtime's terms" : "Open Downtime"}
        deed="downtime"
        fixed={{ open: true }}
        fields={[terms]}
        submit={downtime.open ? "Save" : "Begin"}
      >
        {!downtime.open && (
          <p className="text-sm">Every Pokémon heals, and players can buy upgrades until you close it.</p>
        )}
      </DeedDialog>
      {downtime.open && (
        <DeedButton deed="downtime" input={{ open: false, wagerFor: [] }}>
          Close Downtime
        </DeedButton>
      )}
      <DeedButton deed="rest">Rest the party</DeedButton>
      <DeedDialog label="Adjust the stockpile" deed="stockpile" fields={[change, REASON]} submit="Adjust" />
    </>
  );
}

export default function Overview({ data }: PageProps<Data>): ReactNode {
  const { href } = useCampaign();
  const router = useRouter();
  const { open } = data.downtime;
  const volts = (amount: number): ReactNode => (
    <span className="text-lg text-ink">
      <Volts amount={amount} />
    </span>
  );
  return (
    <Panel
      title="Voltage"
      note={open && "Train from your Trainer's and Pokémon's sheets."}
      aside={<Badge tone={open ? "good" : "plain"}>{open ? "Downtime" : "On the road"}</Badge>}
    >
      <Rows>
        {data.trainers.map(({ id, name, voltage, openWager, harms }) => (
          <RowLink
            key={id}
            href={`${href}/sheets/${id}`}
            title={name}
            icon={<Portrait sheetId={id} size={32} />}
            aside={volts(voltage)}
          >
            {[...(openWager ? ["Wagering"] : []), ...harms].join(" · ")}
          </RowLink>
        ))}
        {data.others > 0 && <RowLink href={`${href}/ledger`} title={`${data.others} more, in the ledger`} />}
        <Row title="The GM's stockpile" aside={volts(data.stockpile)} />
      </Rows>
      {data.trainers.length === 0 && (
        <Empty>Each approved Trainer brings 5 Voltage, and 5 more for the GM.</Empty>
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {data.wagers && <WagerTool onStarted={(id) => router.push(`${href}/p/${id}`)} />}
        {data.gm && <GmTools {...data} />}
      </div>
    </Panel>
  );
}

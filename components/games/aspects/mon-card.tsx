import type { ReactNode } from "react";
import { aspectsOf } from "@/lib/rules/aspects/aspects-of";
import { type Mon } from "@/lib/rules/aspects/sheets";
import type { CardProps } from "../screens";
import { History } from "./history";
import { Pips } from "./pips";
import { Traits, Words } from "./words";

export default function MonCard({ sheet: { data } }: CardProps<Mon>): ReactNode {
  const parts: [string, ReactNode][] = [
    ["Aspects", <Words key="aspects" label="Aspects" kind="aspect" words={aspectsOf(data)} />],
    ["Traits", <Traits key="traits" {...data} />],
    [`Takes ${data.endurance} hits`, <Pips key="pips" endurance={data.endurance} />],
    ["Notes", data.notes && <p className="text-sm whitespace-pre-line">{data.notes}</p>],
    ["History", <History key="history" history={data.history} />],
  ];
  return parts.map(
    ([title, body]) =>
      body && (
        <section key={title} className="space-y-1">
          <h2 className="eyebrow">{title}</h2>
          {body}
        </section>
      ),
  );
}

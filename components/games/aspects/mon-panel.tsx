"use client";

import type { ReactNode } from "react";
import { Panel } from "@/components/ui/card";
import type { MonPanel } from "@/lib/rules/aspects/pages";
import type { Mon } from "@/lib/rules/aspects/sheets";
import type { PanelProps } from "../screens";
import { MonActions } from "./mon-actions";
import { Votes } from "./votes";
import { SharedWords } from "./word-editor";
import { deed } from "./tools";

export default function MonSheetPanel({ data }: PanelProps<Mon, MonPanel>): ReactNode {
  const { mon, writes, votes } = data;
  return (
    <>
      <Votes ids={votes} />
      {(mon.wild || mon.mine) && (
        <Panel title={mon.wild ? "In the wild" : "Growing up"}>
          <div className="flex flex-wrap gap-2">
            <MonActions mon={mon} prospects={data} />
          </div>
          {writes && (
            <SharedWords
              request={(word, has) => deed("writeOwnAspect", { sheetId: mon.id, word, has })}
              label="Aspects of its own"
              kind="aspect"
              words={mon.data.aspects}
            />
          )}
        </Panel>
      )}
    </>
  );
}

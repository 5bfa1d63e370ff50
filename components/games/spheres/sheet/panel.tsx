"use client";

import { useState, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import type { PanelProps } from "@/components/games/screens";
import { Panel } from "@/components/ui/card";
import { SelectField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Row, Rows } from "@/components/ui/rows";
import { Ago } from "@/components/ui/time";
import { isTamer, type Build, type BuildSheet } from "@/lib/rules/spheres/sheets/build";
import type { SheetPanel } from "@/lib/rules/spheres/sheets/panel";
import { figure, points, type Caste } from "@/lib/rules/spheres/vocabulary";
import { Figure } from "../parts";
import { CASTE_OPTIONS } from "./past-fields";
import { Shop } from "./shop";
import { TamerPanel } from "./tamer-panel";
import { DeedButton, useDeed } from "../tools";

type Props = PanelProps<Build, SheetPanel>;

export default function SheetPanels({ sheet, data }: Props): ReactNode {
  return (
    <div className="space-y-4">
      {sheet.kind === "motd" ? <Permission sheet={sheet} /> : <Points sheet={sheet} data={data} />}
      {data.tamer && <TamerPanel sheet={sheet} tamer={data.tamer} />}
      {data.purchases.length > 0 && <Purchases sheet={sheet} data={data} />}
      {data.referee && <CasteForm key={sheet.data.caste} sheet={sheet} />}
    </div>
  );
}

function Points({ sheet, data }: Props): ReactNode {
  const { purse, books, frozen, mine } = data;
  const [own, common] =
    sheet.kind === "npc"
      ? ["held unspent", sheet.ownerId ? "claimed" : "free in the Pool"]
      : ["earmarked", "stored"];
  const source = `${purse.own > 0 ? `${figure(purse.own)} ${own}, then ` : ""}${figure(purse.common)} ${common}`;
  return (
    <Panel title="Points">
      <dl className="grid grid-cols-2 gap-2">
        <Figure label="Can spend" value={purse.own + purse.common} note={source} />
        {books && <Figure label="Player's total" value={books.total} note="Spent, stored and earmarked" />}
      </dl>
      {mine && !isTamer(sheet) && (frozen ? <Notice>{frozen}</Notice> : <Shop sheet={sheet} data={data} />)}
    </Panel>
  );
}

function Permission({ sheet }: { sheet: BuildSheet }): ReactNode {
  const { me, gm } = useCampaign();
  const { shared } = sheet.data;
  return (
    <Panel title="For one battle" note={shared ? "Anyone may challenge it." : "Only its creator may use it."}>
      {(sheet.ownerId === null ? gm : sheet.ownerId === me.id) && (
        <DeedButton deed="shareMotd" input={{ sheetId: sheet.id, shared: !shared }}>
          {shared ? "Keep it to myself" : "Let others use it"}
        </DeedButton>
      )}
    </Panel>
  );
}

function Purchases({ sheet, data }: Props): ReactNode {
  return (
    <Panel title="Purchases" className="print:hidden">
      <Rows>
        {data.purchases.map(({ id, text, at, own, common, reversed }) => {
          const undo = data.referee && (
            <DeedButton
              small
              deed="reversePurchase"
              input={{ sheetId: sheet.id, purchaseId: id }}
              aria-label={`Reverse ${text}`}
            >
              Reverse
            </DeedButton>
          );
          return (
            <Row key={id} title={text} aside={reversed ? "Reversed" : undo}>
              {points(own + common)} · <Ago at={at} />
            </Row>
          );
        })}
      </Rows>
    </Panel>
  );
}

function CasteForm({ sheet }: { sheet: BuildSheet }): ReactNode {
  const grant = useDeed("grantCaste");
  const [caste, setCaste] = useState<Caste | "">(sheet.data.caste ?? "");
  return (
    <Panel title="Grant a caste" className="print:hidden">
      <Form
        action={grant}
        submit="Grant"
        onSubmit={() => grant.run({ sheetId: sheet.id, caste: caste || null })}
      >
        <SelectField<Caste | "">
          label="Caste"
          hideLabel
          options={CASTE_OPTIONS}
          value={caste}
          onChange={setCaste}
        />
      </Form>
    </Panel>
  );
}

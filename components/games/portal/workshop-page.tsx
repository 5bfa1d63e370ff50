"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ButtonLink } from "@/components/ui/button";
import { Empty, Panel } from "@/components/ui/card";
import { Switcher } from "@/components/ui/rows";
import { plainItem } from "@/lib/rules/portal/parts";
import { itemLines, passiveLines } from "@/lib/rules/portal/wording";
import type { Bench, Workshop } from "@/lib/rules/portal/workshop";
import type { PageProps } from "../screens";
import { ItemEditor } from "./item-editor";
import { KitPanel } from "./kit-panel";
import { ModeRows } from "./mode-rows";
import { BLANK_PASSIVE, PassiveEditor } from "./passive-editor";
import { deed } from "./tools";

function Workbench({ bench }: { bench: Bench }): ReactNode {
  const { href } = useCampaign();
  const { id, name, inBattle, modes } = bench;
  const edit = (
    <ButtonLink small href={`${href}/sheets/${id}/edit`}>
      Edit the sheet
    </ButtonLink>
  );
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <Panel
        title={`${name}'s Techniques`}
        note={
          inBattle && "The running battle takes in first translations. Other changes count from the next one."
        }
        aside={edit}
      >
        {modes.length === 0 && <Empty>None yet. Edit the sheet to write one.</Empty>}
        <ModeRows bench={bench} modes={modes} />
      </Panel>
      <div className="space-y-4">
        <KitPanel
          title="Inventory"
          noun="item"
          request={(before, after) => deed("save-item", { sheetId: id, before, after })}
          entries={bench.inventory}
          blank={plainItem("")}
          empty="Empty. Make an item, with an effect or a one-time Technique."
          locked={
            inBattle ? `${name} is in a battle, which holds the Inventory until it is over.` : undefined
          }
          linesOf={(item) => [item.description, ...itemLines(item)]}
          Editor={ItemEditor}
        />
        <KitPanel
          title="Passives"
          noun="passive"
          request={(before, after) => deed("save-passive", { sheetId: id, before, after })}
          entries={bench.passives}
          blank={BLANK_PASSIVE}
          empty="None. Make one for armour, regrowth or parts that can be severed."
          linesOf={passiveLines}
          Editor={PassiveEditor}
        />
      </div>
    </div>
  );
}

export default function WorkshopPage({ data: { characters, bench } }: PageProps<Workshop>): ReactNode {
  const { href } = useCampaign();
  if (!bench) {
    return (
      <Empty action={<ButtonLink href={`${href}/sheets`}>Go to the sheets</ButtonLink>}>
        Approve a character or make an NPC, and then give its Techniques their costs and dice here.
      </Empty>
    );
  }
  const links = characters.map(({ id, name, waiting }) => ({
    href: `?sheet=${id}`,
    label: waiting > 0 ? `${name} (${waiting} to translate)` : name,
    current: id === bench.id,
  }));
  return (
    <div className="space-y-4">
      <Switcher label="Characters" links={links} />
      <Workbench key={bench.id} bench={bench} />
    </div>
  );
}

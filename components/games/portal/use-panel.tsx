"use client";

import { useState, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Button, ButtonLink } from "@/components/ui/button";
import { Empty, Panel } from "@/components/ui/card";
import { Chips, toggled } from "@/components/ui/chips";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { modeName, modesOf, type Character } from "@/lib/rules/portal/character";
import { healthOf, maxHealthOf } from "@/lib/rules/portal/sheet-health";
import type { Move } from "@/lib/rules/portal/parts";
import type { UsePanel } from "@/lib/rules/portal/sheet";
import { effectText } from "@/lib/rules/portal/wording";
import type { PanelProps } from "../screens";
import { DeedButton, useDeed } from "./tools";

type Props = PanelProps<Character, UsePanel>;

function usables(
  data: Character,
): { value: string; from: "mode" | "item"; name: string; move: Move | null }[] {
  const all = [
    ...modesOf(data).map((mode) => ({ from: "mode" as const, name: modeName(mode), move: mode.move })),
    ...data.inventory.map(({ name, use }) => ({ from: "item" as const, name, move: use?.move ?? null })),
  ].map((each) => ({ ...each, value: `${each.from}:${each.name}` }));
  const usableFirst = all.toSorted((a, b) => Number(!a.move) - Number(!b.move));
  return usableFirst.filter((each) => usableFirst.find(({ value }) => value === each.value) === each);
}

function UseForm({ sheet, data: { targets } }: Props): ReactNode {
  const action = useDeed("use");
  const [value, setValue] = useState("");
  const [targetIds, setTargetIds] = useState<string[]>([]);
  const [result, setResult] = useState("");
  const options = usables(sheet.data);
  const chosen = options.find((each) => each.value === value);
  const target = chosen?.move?.target ?? "self";
  const deadly = action.refusal?.rule === "portal.near-death";
  const send = async (careful: boolean): Promise<void> => {
    if (!chosen) return;
    const { from, name } = chosen;
    const done = await action.run({ sheetId: sheet.id, from, name, targetIds, careful });
    if (done) setResult(done.message);
  };
  if (options.length === 0) return <Empty>Nothing to use yet. The GM can add Techniques and items.</Empty>;
  return (
    <Form
      action={action}
      submit="Use it"
      disabled={!chosen || deadly}
      onSubmit={() => send(true)}
      buttons={
        deadly && (
          <>
            <Button tone="danger" onClick={() => send(false)}>
              Use it anyway
            </Button>
            <Button onClick={action.clear}>Cancel</Button>
          </>
        )
      }
    >
      <Chips
        label="Technique or item"
        chips={options.map((each) => ({
          value: each.value,
          label: each.name,
          detail: each.move ? effectText(each.move) : "The GM hasn't translated this yet.",
          disabled: !each.move,
        }))}
        picked={[value]}
        onToggle={(next) => {
          action.clear();
          setValue(next);
          setTargetIds([]);
        }}
      />
      {target !== "self" && (
        <Chips
          label={target === "one" ? "On" : "On all of these"}
          chips={targets.map(({ id, name, health, max }) => ({
            value: id,
            label: name,
            detail: `${health} of ${max} health`,
          }))}
          picked={targetIds}
          onToggle={(id) => {
            action.clear();
            setTargetIds(target === "one" ? [id] : toggled(targetIds, id));
          }}
        />
      )}
      {result && <Notice>{result}</Notice>}
    </Form>
  );
}

export default function BetweenBattles(props: Props): ReactNode {
  const { href } = useCampaign();
  const { sheet, data } = props;
  const tools = (
    <>
      <ButtonLink small href={`${href}/g/workshop?sheet=${sheet.id}`}>
        Open in the workshop
      </ButtonLink>
      {healthOf(sheet.data) < maxHealthOf(sheet.data) && !data.inBattle && (
        <DeedButton small deed="rest" input={{ sheetIds: [sheet.id] }}>
          Grant a rest
        </DeedButton>
      )}
    </>
  );
  return (
    <Panel title="Between battles" note="Energy is unlimited here." aside={data.gm && tools}>
      {data.inBattle ? (
        <Notice>{sheet.data.name} is in a battle, and acts there.</Notice>
      ) : (
        <UseForm {...props} />
      )}
    </Panel>
  );
}

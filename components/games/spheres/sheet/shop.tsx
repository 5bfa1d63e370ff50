"use client";

import type { ReactNode } from "react";
import type { PanelProps } from "@/components/games/screens";
import { Chips } from "@/components/ui/chips";
import { NumberField, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { useDraft } from "@/components/ui/use-draft";
import { effectText } from "@/lib/rules/spheres/abilities/workings";
import { levelOf, spentOn, valueOf, withLevel, type Build } from "@/lib/rules/spheres/sheets/build";
import type { SheetPanel } from "@/lib/rules/spheres/sheets/panel";
import { comparison } from "@/lib/rules/spheres/sheets/scale";
import { ATTRIBUTE_NAMES, ATTRIBUTES, figure, points } from "@/lib/rules/spheres/vocabulary";
import { useDeed } from "../tools";

interface Ware {
  id: string;
  name: string;
  /** What this many more would come to, and cost. */
  quote(count: number): { result: string; cost: number };
  most?: number;
}

function waresFor(build: Build, { catalogue }: SheetPanel): Ware[] {
  const attributes = ATTRIBUTES.map((id): Ware => ({
    id,
    name: ATTRIBUTE_NAMES[id],
    quote(count) {
      const value = valueOf(id, build.points[id] + count);
      return { result: `${ATTRIBUTE_NAMES[id]} ${figure(value)}, ${comparison(id, value)}.`, cost: count };
    },
  }));
  const abilities = catalogue.flatMap((ability): Ware[] => {
    const level = levelOf(build, ability.id);
    const quote = (count: number): ReturnType<Ware["quote"]> => ({
      result: `${ability.name} ${level + count}. ${effectText(ability, level + count)}`,
      cost: spentOn(withLevel(build, ability, level + count)) - spentOn(build),
    });
    const most = ability.topLevel - level;
    return ability.withdrawn || most <= 0 ? [] : [{ id: ability.id, name: ability.name, quote, most }];
  });
  return [...attributes, ...abilities];
}

export function Shop({ sheet, data }: PanelProps<Build, SheetPanel>): ReactNode {
  const buy = useDeed("buy");
  const draft = useDraft(`shop:${sheet.id}`, { item: "hp", count: 1, tool: "" });
  const { value: order, set: setOrder } = draft;
  const wares = waresFor(sheet.data, data);
  const ware = wares.find(({ id }) => id === order.item);
  const quote = ware?.quote(order.count);
  const send = (): Promise<unknown> =>
    draft.send(
      () => buy.run({ sheetId: sheet.id, ...order }),
      ({ item }) => ({ item }),
    );
  return (
    <Form
      action={buy}
      className="print:hidden"
      submit={quote ? `Buy for ${points(quote.cost)}` : "Buy"}
      disabled={!ware}
      onSubmit={send}
    >
      <Chips
        label="Spend points on"
        chips={wares.map(({ id, name, quote }) => ({
          value: id,
          label: name,
          detail: points(quote(1).cost),
        }))}
        picked={[order.item]}
        onToggle={(item) => setOrder({ item, count: 1, tool: "" })}
      />
      <NumberField
        label={ware?.most ? "Levels" : "Points"}
        min={1}
        max={ware?.most}
        hint={quote?.result}
        value={order.count}
        onChange={(count) => setOrder({ count: Math.max(1, count) })}
      />
      {ware?.most && sheet.kind === "monster" && (
        <TextField
          label="Tamer's tool that gives it"
          hint="Leave it empty if this is the monster's own."
          maxLength={60}
          value={order.tool}
          onChange={(tool) => setOrder({ tool })}
        />
      )}
    </Form>
  );
}

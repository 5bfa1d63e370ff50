"use client";

import type { ReactNode } from "react";
import { MarkList } from "@/components/battle/marks";
import { listOf } from "@/lib/rules/core/words";
import { isClose, othersOf } from "@/lib/rules/soakmod/battle/scene";
import type { Scene } from "@/lib/rules/soakmod/battle/types";
import { attackTags, formLine, statLine, type Form } from "@/lib/rules/soakmod/form";
import { defensePool } from "@/lib/rules/soakmod/pools";
import type { CombatantProps } from "../screens";
import { marksOf } from "./digimon-token";
import { WoundBoxes } from "./wound-boxes";

function FormLines({ form }: { form: Form }): ReactNode {
  return (
    <div className="rounded-xl bg-sunken p-2.5 text-sm">
      <p>
        <strong>{form.name}</strong> <span className="text-muted">{formLine(form)}</span>
      </p>
      <p className="text-muted">{statLine(form)}</p>
      {form.attacks.map((attack, index) => (
        <p key={index}>
          {attack.name} <span className="text-muted">({attackTags(attack)})</span>
        </p>
      ))}
    </div>
  );
}

export default function DigimonDetails({ view, id }: CombatantProps<Scene>): ReactNode {
  const figure = view.board.fighters.find((each) => each.id === id);
  if (!figure) return null;
  const { form, forms, current, guard, statuses } = figure;
  const close = othersOf(view.board, figure).filter((other) => isClose(figure, other));
  const others = forms.filter((_, index) => index !== current);
  return (
    <>
      <WoundBoxes wounds={figure.wounds} boxes={figure.boxes} />
      <MarkList marks={marksOf(view, figure)} />
      <p className="text-sm">
        {figure.inAir ? "In the air" : "On the ground"},{" "}
        {close.length > 0 ? `Close to ${listOf(close.map(({ name }) => name))}` : "Far from everyone"}.
        Defense is now {defensePool(form.defense, guard, statuses, false).dice}, and initiative{" "}
        {figure.initiative}.
      </p>
      <FormLines form={form} />
      {others.length > 0 && <h3 className="eyebrow">Other forms</h3>}
      {others.map((other, index) => (
        <FormLines key={index} form={other} />
      ))}
    </>
  );
}

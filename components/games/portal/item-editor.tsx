"use client";

import type { ReactNode } from "react";
import { CheckField, TextArea, TextField } from "@/components/ui/fields";
import { LIMITS, type Item } from "@/lib/rules/portal/parts";
import { BLANK_MOVE, MoveEditor } from "./move-editor";

export function ItemEditor({
  value: item,
  onChange,
}: {
  value: Item;
  onChange(item: Item): void;
}): ReactNode {
  const { use, oneTime } = item;
  const set = (part: Partial<Item>): void => onChange({ ...item, ...part });
  return (
    <>
      <TextField
        label="Item name"
        maxLength={LIMITS.name}
        value={item.name}
        onChange={(name) => set({ name })}
      />
      <TextArea
        label="Description"
        rows={2}
        maxLength={LIMITS.text}
        value={item.description}
        onChange={(description) => set({ description })}
      />
      <CheckField
        label="It has an effect when used"
        hint="Without one, a battle asks you what happens."
        value={use !== null}
        onChange={(on) => set({ use: on ? { move: { ...BLANK_MOVE, cost: 0 }, usedUp: true } : null })}
      />
      {use && (
        <div role="group" aria-label="When used" className="space-y-2">
          <MoveEditor free move={use.move} onChange={(move) => set({ use: { ...use, move } })} />
          <CheckField
            label="Using it uses it up"
            value={use.usedUp}
            onChange={(usedUp) => set({ use: { ...use, usedUp } })}
          />
        </div>
      )}
      <CheckField
        label="It has a one-time Technique"
        hint="Its owner can ready this in a battle without asking you."
        value={oneTime !== null}
        onChange={(on) => set({ oneTime: on ? { name: "", move: BLANK_MOVE } : null })}
      />
      {oneTime && (
        <div role="group" aria-label="One-time Technique" className="space-y-2">
          <TextField
            label="Technique name"
            maxLength={LIMITS.name}
            value={oneTime.name}
            onChange={(name) => set({ oneTime: { ...oneTime, name } })}
          />
          <MoveEditor move={oneTime.move} onChange={(move) => set({ oneTime: { ...oneTime, move } })} />
        </div>
      )}
    </>
  );
}

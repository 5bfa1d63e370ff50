"use client";

import type { ReactNode } from "react";
import { TurnLayout } from "@/components/dock/layout";
import { openOptions, PlainTiles, QuickChoice, Tiles, usable, type Tile } from "@/components/dock/tiles";
import type { Offer } from "@/lib/rules/core/choice";
import type { Figure, Scene } from "@/lib/rules/soakmod/battle/types";
import type { Attack } from "@/lib/rules/soakmod/form";
import type { TurnProps } from "../screens";

const RANGE_TINTS = { Melee: "#c2410c", Ranged: "#1d5fc4" };
const GROUP_TINTS: Record<string, string> = { Attack: "#b3203f", Clash: "#7433b8", Move: "#0f766e" };

/** One of the form's attacks, made in the plainest style that reaches a foe. */
function attackTile(attack: Attack, index: number, styles: Offer[], foes: Figure[]): Tile | [] {
  const value = String(index);
  for (const offer of styles) {
    const reached = openOptions(offer).flatMap(({ value: target, next = [] }) => {
      const option = openOptions({ fields: next }).find((each) => each.value === value);
      return option && foes.some(({ id }) => id === target) ? { target, gist: option.detail } : [];
    });
    const [first] = reached;
    if (!first) continue;
    return {
      offer,
      label: attack.name,
      tag: offer.command.style === "standard" ? (attack.status ?? attack.range) : "Charge",
      gist: first.gist,
      tint: RANGE_TINTS[attack.range],
      values: { attack: value, target: reached.length === 1 ? first.target : undefined },
    };
  }
  return [];
}

export default function Turn({ view, offers }: TurnProps<Scene>): ReactNode {
  const { fighters, turn } = view.board;
  const self = fighters.find(({ id }) => id === turn?.who);
  if (!self || !offers.some(({ command }) => command.type === "attack")) {
    return (
      <TurnLayout>
        <PlainTiles offers={offers} />
      </TurnLayout>
    );
  }
  const open = usable(offers);
  const styles = open.filter(({ command }) => command.style === "standard" || command.style === "charge");
  const foes = fighters.filter(({ side }) => side !== self.side);
  const attacks = self.form.attacks.flatMap((attack, index) => attackTile(attack, index, styles, foes));
  const shift = open.find(({ group }) => group === "Move");
  const others = open
    .filter(
      (offer) => offer !== shift && offer.decision !== null && !attacks.some((tile) => tile.offer === offer),
    )
    .map((offer) => ({ offer, tint: GROUP_TINTS[offer.group] ?? "#52606f" }));
  return (
    <TurnLayout quick={<QuickChoice offer={shift} />}>
      <Tiles tiles={[...attacks, ...others].slice(0, Math.max(4, attacks.length))} />
    </TurnLayout>
  );
}

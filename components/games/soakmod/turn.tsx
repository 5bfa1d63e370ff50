"use client";

import type { ReactNode } from "react";
import { TurnLayout } from "@/components/dock/layout";
import { openOptions, PlainTiles, QuickChoice, Tiles, usable, type Tile } from "@/components/dock/tiles";
import type { Offer } from "@/lib/rules/core/choice";
import { gistOf } from "@/lib/rules/soakmod/battle/outlook";
import { figureById } from "@/lib/rules/soakmod/battle/scene";
import type { Figure, Scene, View } from "@/lib/rules/soakmod/battle/types";
import { STYLES } from "@/lib/rules/soakmod/vocabulary";
import type { TurnProps } from "../screens";

const RANGE_TINTS = { Melee: "#c2410c", Ranged: "#1d5fc4" };
const GROUP_TINTS: Record<string, string> = { Attack: "#b3203f", Clash: "#7433b8", Move: "#0f766e" };

/** The likely result of one attack in this offer's style, and its target if it reaches only one foe. */
function aim(view: View, self: Figure, offer: Offer, index: number): Pick<Tile, "gist" | "values"> | null {
  const [attack, value] = [self.form.attacks[index], String(index)];
  const style = STYLES.find((each) => each === offer.command.style);
  const [foe, another] = openOptions(offer)
    .filter(({ next = [] }) => openOptions({ fields: next }).some((option) => option.value === value))
    .map((option) => figureById(view.board.fighters, option.value))
    .filter(({ side }) => side !== self.side);
  if (!attack || !style || !foe) return null;
  const values = { attack: value, target: another ? undefined : foe.id };
  return { gist: gistOf(view, self, style, foe, attack), values };
}

/** Each of the form's attacks, made in the plainest style that reaches a foe. */
function attackTiles(view: View, self: Figure, offers: Offer[]): Tile[] {
  const styles = offers.filter(({ command }) => command.style === "standard" || command.style === "charge");
  return self.form.attacks.flatMap(({ name, range, status }, index) =>
    styles
      .flatMap((offer) => {
        const aimed = aim(view, self, offer, index);
        const tag = offer.command.style === "standard" ? (status ?? range) : "Charge";
        return aimed ? { offer, label: name, tag, tint: RANGE_TINTS[range], ...aimed } : [];
      })
      .slice(0, 1),
  );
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
  const attacks = attackTiles(view, self, open);
  const shift = open.find(({ group }) => group === "Move");
  const change = open.find(({ command }) => command.type === "digivolve");
  const others = open
    .filter((offer) => offer !== shift && offer !== change && offer.decision !== null)
    .filter((offer) => !attacks.some((tile) => tile.offer === offer))
    .map((offer) => ({
      offer,
      tint: GROUP_TINTS[offer.group] ?? "#52606f",
      gist: self.form.attacks.map((_, index) => aim(view, self, offer, index)?.gist).find(Boolean),
    }))
    // An attack that reaches only allies is left under More.
    .filter(({ offer, gist }) => offer.command.type !== "attack" || gist);
  const quick = (
    <>
      <QuickChoice offer={shift} />
      <QuickChoice offer={change} />
    </>
  );
  return (
    <TurnLayout quick={quick}>
      <Tiles tiles={[...attacks, ...others].slice(0, Math.max(4, attacks.length))} />
    </TurnLayout>
  );
}

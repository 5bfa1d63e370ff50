import { flatOdds } from "../odds";
import { tossDice } from "../options";
import { STYLES, type Style } from "../vocabulary";
import { chanceOfControl } from "./clash-choices";
import { attackBar, styleBar } from "./limits";
import { oddsOf, poolsFor } from "./outlook";
import type { Figure, Scene, View } from "./types";

const NO_CLASH: Scene = { fighters: [], clashes: [], falls: [], turn: null };

export const leftOf = ({ boxes, wounds }: Figure): number => boxes - wounds;

function sceneOf(controller: Figure, held: Figure): Scene {
  return { ...NO_CLASH, clashes: [{ controller: controller.id, held: held.id, pinnedIn: null }] };
}

/** The share of what the target has left that the attacker's best blow takes, where the two stand. */
export function paceOf(
  view: View,
  attacker: Figure,
  target: Figure,
  scene = NO_CLASH,
  styles: readonly Style[] = STYLES,
): number {
  const { attacks } = attacker.form;
  const kinds = attacks.filter((attack) => attacks.find(({ range }) => range === attack.range) === attack);
  let most = 0;
  for (const style of styles) {
    if (styleBar({ ...scene, fighters: [attacker, target] }, attacker, style)) continue;
    for (const attack of kinds) {
      if (attackBar(scene, attacker, style, target, attack)) continue;
      most = Math.max(most, oddsOf(view, poolsFor(scene, attacker, target, style, attack.range)).average);
    }
  }
  return Math.min(1, most / leftOf(target));
}

const rested = (figure: Figure): Figure => ({ ...figure, guard: null, statuses: [] });

/** What a round of trading blows is worth to the first. */
export function exchangeOf(view: View, self: Figure, foe: Figure): number {
  const [me, it] = [rested(self), rested(foe)];
  return paceOf(view, me, it) - paceOf(view, it, me);
}

interface ClashOutlook {
  control: number;
  /** What the foe does with a turn in control. */
  takes: number;
  /** What each round of it is worth, and what ending it with a toss adds, once. */
  round: number;
  toss: number;
}

export function clashOutlook(view: View, self: Figure, foe: Figure): ClashOutlook {
  const [me, it] = [rested(self), rested(foe)];
  const control = chanceOfControl(view, me, it);
  const deals = paceOf(view, me, it, sceneOf(me, it));
  const takes = Math.max(paceOf(view, it, me, sceneOf(it, me)), tossShare(view, it, me));
  return {
    control,
    takes,
    round: control * deals - (1 - control) * takes,
    toss: control * Math.max(0, tossShare(view, me, it) - deals),
  };
}

export function tossShare({ options }: View, tosser: Figure, held: Figure): number {
  const { formula, size } = tossDice(options, tosser.form.size);
  return Math.min(1, flatOdds(formula, size).average / leftOf(held));
}

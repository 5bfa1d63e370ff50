import type { BattleView } from "@/lib/rules/core/battle/types";
import { hitsViewer, isAction, popsOf, sentenceOf, type Moment } from "@/lib/rules/play/moments";

const LENGTH = 8;

/** Every hit on the viewer, and as many of the rest as keep it short: actions before the others, and the later first. */
export function shortList(moments: Moment[], view: BattleView): Moment[] {
  const hits = moments.filter((moment) => hitsViewer(moment, view));
  const weight = (moment: Moment): number => Number(isAction(moment) || popsOf(moment).length > 0);
  const others = moments
    .filter((moment) => !hits.includes(moment))
    .toReversed()
    .toSorted((a, b) => weight(b) - weight(a))
    .slice(0, Math.max(0, LENGTH - hits.length));
  return moments.filter((moment) => hits.includes(moment) || others.includes(moment));
}

/** Rounds that standing orders played say the same again and again. A long recap tells each thing once, at its last time. */
export function folded(moments: Moment[]): Map<Moment, number> {
  if (moments.length <= LENGTH) return new Map(moments.map((moment) => [moment, 1]));
  const bySentence = new Map<string, [Moment, number]>();
  for (const moment of moments) {
    const sentence = sentenceOf(moment);
    const times = bySentence.get(sentence)?.[1] ?? 0;
    bySentence.delete(sentence);
    bySentence.set(sentence, [moment, times + 1]);
  }
  return new Map(bySentence.values());
}

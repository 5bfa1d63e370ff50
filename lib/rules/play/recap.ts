import type { BattleView } from "../core/battle/types";
import type { Recap } from "../core/story";
import { plural, sum } from "../core/words";
import { momentsOf, popsOf, sentenceOf, type Logged, type Moment } from "./moments";

const KEY_BLOWS = 3;

/** A fall outweighs any harm. */
function weightOf(moment: Moment): number {
  const falls = moment.lines.filter(({ cue }) => cue?.kind === "fall").length;
  const harm = popsOf(moment).map(({ tone, text }) =>
    tone === "harm" ? Number(/\d+/.exec(text)?.[0] ?? 1) : 0,
  );
  return falls * 1e6 + sum(harm);
}

/** Give it what an onlooker has of a battle that is closed. */
export function recapOf(title: string, view: BattleView, log: Logged[]): Recap {
  const moments = momentsOf(log).filter((moment) => weightOf(moment) > 0);
  // Of equal blows, the later ones decided it.
  const key = moments
    .toReversed()
    .toSorted((a, b) => weightOf(b) - weightOf(a))
    .slice(0, KEY_BLOWS);
  const { cast = [], spoils } = view.ending ?? {};
  const gains = cast.flatMap(({ id, name }) => {
    const own = (spoils ?? []).filter(({ who, tone }) => who === id && tone === "gain");
    return own.length > 0 ? `${name}: ${own.map(({ text }) => text).join(", ")}` : [];
  });
  const general = (spoils ?? []).flatMap(({ who, text }) => (who === null ? text : []));
  return {
    title,
    result: `${view.result?.text}${view.round > 0 ? `, after ${plural(view.round, "round")}` : ""}`,
    blows: moments.filter((moment) => key.includes(moment)).map(sentenceOf),
    rewards: [...gains, ...general],
  };
}

export function recapText({ title, result, blows, rewards }: Recap): string {
  const paid = rewards.map((reward) => reward.replace(/\.?$/, "."));
  return [`${title}: ${result}.`, ...blows, ...paid].join(" ");
}

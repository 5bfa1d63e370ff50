import type { Token } from "@/lib/rules/core/battle/types";
import { must } from "@/lib/rules/core/json";
import { isReveal, type Beat } from "./beats";
import {
  bolt,
  burst,
  clearPops,
  COLOURS,
  holdUp,
  lunge,
  pop,
  pulse,
  rollDice,
  shake,
  type Place,
  type Tone,
} from "./effects";
import { isAction, popsOf, type Moment } from "@/lib/rules/play/moments";

export interface Scene {
  stage: HTMLElement;
  tokens: Token[];
}

const MARGIN = 28;
/** How far down dice at the top of the stage would get in the way of a token's numbers. */
const TRAY_REACH = 110;

const within = (value: number, size: number): number => Math.max(MARGIN, Math.min(size - MARGIN, value));

/** A spot that is scrolled out of view is taken to be at the nearest edge, and one that is folded away at the top. */
function placeOf({ stage }: Scene, spot: string): Place {
  const frame = stage.getBoundingClientRect();
  const element = stage.parentElement?.querySelector<HTMLElement>(`[data-spot="${CSS.escape(spot)}"]`);
  const box = element?.getBoundingClientRect();
  if (!element || !box?.width) return { x: frame.width / 2, y: MARGIN };
  const [x, y] = [box.left + box.width / 2 - frame.left, box.top + box.height / 2 - frame.top];
  const inView = x > 0 && x < frame.width && y > 0 && y < frame.height;
  return { x: within(x, frame.width), y: within(y, frame.height), element: inView ? element : undefined };
}

function spotsOf({ tokens }: Scene, names: string[] = []): string[] {
  return names.flatMap((name) => {
    const token = tokens.findLast((each) => each.name === name);
    return token ? `token:${token.id}` : [];
  });
}

/** Whom it reached, which may not be whom it was aimed at. */
function targetsOf(scene: Scene, moment: Moment): Map<string, Tone> {
  const { cue } = moment.lines[0];
  const pops = popsOf(moment);
  if (pops.length > 0) return new Map(pops.toReversed().map(({ spot, tone }) => [spot, tone]));
  const aimedAt = spotsOf(
    scene,
    moment.lines.flatMap((line) => line.cue?.on ?? []),
  );
  return new Map(aimedAt.map((spot) => [spot, cue?.kind === "attack" ? "harm" : "plain"]));
}

const tintOf = ({ lines }: Moment): string | undefined => lines.find(({ cue }) => cue?.tint)?.cue?.tint;

function travel(scene: Scene, moment: Moment, ms: number): void {
  for (const actor of spotsOf(scene, moment.lines[0].cue?.by)) {
    const from = placeOf(scene, actor);
    const targets = [...targetsOf(scene, moment)].filter(([spot]) => spot !== actor);
    for (const [spot, tone] of targets)
      bolt(scene.stage, from, placeOf(scene, spot), tintOf(moment) ?? COLOURS[tone], ms);
    if (targets[0]) lunge(from, placeOf(scene, targets[0][0]), ms);
    else pulse(from, ms);
  }
}

/** Dice land away from the health bars that they are about to move. */
function freeEdge(scene: Scene, moments: Moment[]): "top" | "bottom" {
  const targets = moments.flatMap((moment) => [...targetsOf(scene, moment).keys()]);
  return targets.some((spot) => placeOf(scene, spot).y < TRAY_REACH) ? "bottom" : "top";
}

/** What comes before the blow: reveals go up, dice are thrown and attacks set off. */
export function windUp(scene: Scene, beat: Beat): void {
  const { moments, leadMs, restMs } = beat;
  const revealed = moments.filter(isReveal).flatMap(({ lines: [line] }) => line.detail ?? line.text);
  // Among other moments a reveal would hide the board, and be gone before it could be read.
  if (moments.every(isReveal)) holdUp(scene.stage, revealed, leadMs + restMs);
  const dice = moments
    .map(({ lines }) => lines.flatMap((line) => line.dice ?? []))
    .findLast((all) => all.length > 0);
  if (dice) rollDice(scene.stage, dice, beat, freeEdge(scene, moments));
  for (const moment of moments.filter(isAction)) travel(scene, moment, leadMs);
}

/** The blow: its targets flash and shake, and numbers pop over them. */
export function land(scene: Scene, { moments }: Beat): void {
  const blows = moments.filter((moment) => targetsOf(scene, moment).size > 0);
  const lastBlowOn = new Map(
    blows.flatMap((moment) => [...targetsOf(scene, moment).keys()].map((spot) => [spot, moment])),
  );
  if (blows.length > 0) clearPops(scene.stage);
  for (const [spot, moment] of lastBlowOn) {
    const place = placeOf(scene, spot);
    const tone = must(targetsOf(scene, moment).get(spot));
    burst(scene.stage, place, tone);
    if (tone === "harm") shake(place);
    const name = scene.tokens.find(({ id }) => spot === `token:${id}`)?.name;
    const pops = popsOf(moment).filter((each) => each.spot === spot);
    const shouts = moment.lines.flatMap(({ cue }) => (cue?.shout && cue.on?.[0] === name ? cue.shout : []));
    const offStage = name && !place.element ? [name] : [];
    // Several blows at once have room for one number each.
    const [numbers, notes] =
      blows.length > 1 ? [pops.slice(0, 1), offStage] : [pops, [...shouts, ...offStage]];
    pop(scene.stage, () => placeOf(scene, spot), numbers, notes);
  }
}

import type { BattleView } from "@/lib/rules/core/battle/types";
import { must } from "@/lib/rules/core/json";
import { beatsOf, isReveal, type Beat } from "./beats";
import { land, windUp } from "./choreography";
import { headlineOf, isAction, popsOf, type Moment } from "@/lib/rules/play/moments";
import type { SoundName } from "./sound";
import type { Frame, LoadViews, Reel } from "./use-show";

interface Theatre {
  stage: HTMLElement | null;
  signal: AbortSignal;
  /** Reduced motion. */
  still: boolean;
  show(frame: Frame): void;
  loadViews?: LoadViews;
  sound?(name: SoundName): void;
}

/** For the tokens to get back to where they were, behind the veil. */
const REWIND_MS = 350;

const MOST_AT_ONCE = 4;

/** Of a crowded beat only the last few moments are drawn, and the one that its caption tells. */
function fewOf(moments: Moment[], caption?: Moment): Moment[] {
  const others = moments.filter((moment) => moment !== caption).slice(1 - MOST_AT_ONCE);
  return caption ? [...others, caption] : others;
}

function openingSound(moments: Moment[]): SoundName | undefined {
  if (moments.some(isReveal)) return "reveal";
  if (moments.some(({ lines }) => lines.some(({ dice }) => dice?.length))) return "dice";
  return moments.some(isAction) ? "swing" : undefined;
}

function landingSound(moments: Moment[]): SoundName | undefined {
  if (moments.some(({ lines }) => lines.some(({ cue }) => cue?.kind === "fall"))) return "fall";
  const tones = moments.flatMap(popsOf).map(({ tone }) => tone);
  return (["harm", "help", "plain"] as const).find((tone) => tones.includes(tone));
}

/** The board that each beat starts on. Only whole steps are stored, so the beats of one step share theirs. */
async function viewsFor(beats: Beat[], { before, after }: Reel, load?: LoadViews): Promise<BattleView[]> {
  const starts = beats.map(({ moments }) => must(moments[0]).n - 1);
  const wanted = [...new Set(starts)].slice(before ? 1 : 0);
  const loaded = load && wanted.length > 0 ? await load(wanted) : [];
  return starts.map((start) => loaded[wanted.indexOf(start)] ?? before ?? after);
}

/** Plays a reel beat by beat. It rejects once `signal` is aborted, and then leaves nothing on the stage. */
export async function perform(
  reel: Reel,
  { stage, signal, still, show, loadViews, sound }: Theatre,
): Promise<void> {
  const say = (name?: SoundName): void => name && sound?.(name);
  const wait = async (ms: number): Promise<void> => {
    if (ms > 0) await new Promise((resolve) => setTimeout(resolve, ms));
    signal.throwIfAborted();
  };
  signal.throwIfAborted();
  if (still || !stage) return say(landingSound(reel.moments) ?? openingSound(reel.moments));
  const clear = (): void => stage.replaceChildren();
  signal.addEventListener("abort", clear);
  const beats = beatsOf(reel.moments);
  const views = await viewsFor(beats, reel, loadViews);
  if (!reel.before) show({ view: must(views[0]) });
  await wait(reel.before ? 0 : REWIND_MS);
  for (const [index, beat] of beats.entries()) {
    const [view, next] = [must(views[index]), views[index + 1] ?? reel.after];
    const scene = { stage, tokens: [...view.tokens, ...next.tokens] };
    const caption = headlineOf(beat.moments, reel.after);
    const drawn = {
      ...beat,
      moments: beat.moments.every(isReveal) ? beat.moments : fewOf(beat.moments, caption),
    };
    show({ view, caption });
    say(openingSound(beat.moments));
    windUp(scene, drawn);
    await wait(beat.leadMs);
    say(landingSound(beat.moments));
    land(scene, drawn);
    show({ view: next, caption });
    await wait(beat.restMs);
  }
  // The last numbers fade by themselves.
  signal.removeEventListener("abort", clear);
}

import type { Options } from "../core/options";
import type { Decision } from "../core/procedure";

// spheres.chores. What began before these house rules existed has none of them, which reads as off.

function routineClock(hours: number, paused: boolean): Decision["clock"] {
  return hours > 0 ? { seconds: hours * 3600, warnSeconds: 0, paused, routine: true } : undefined;
}

export function confirmClock({ confirmHours = 0 }: Options, paused: boolean): Decision["clock"] {
  return routineClock(Number(confirmHours), paused);
}

export function lapseClock({ lapseDays = 0 }: Options, paused: boolean): Decision["clock"] {
  const clock = routineClock(Number(lapseDays) * 24, paused);
  return clock && { ...clock, warnSeconds: clock.seconds / 4 };
}

export function computerPlays({ npcPlayer }: Options): boolean {
  return npcPlayer === "computer";
}

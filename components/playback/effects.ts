import type { Line } from "@/lib/rules/core/procedure";
import type { Beat } from "./beats";

// Each effect adds its own elements to the stage, and takes them off when it ends. Their colours are the same in
// both themes, with a dark edge, because they are drawn over any backdrop.

/** A point of the stage, and what stands there if that is in view. */
export interface Place {
  x: number;
  y: number;
  element?: HTMLElement;
}

type Pops = NonNullable<Line["pops"]>;
export type Tone = Pops[number]["tone"];

export const COLOURS: Record<Tone, string> = { harm: "#ff6a4d", help: "#4be38a", plain: "#f1f1f6" };
const EDGE = "#14151a";
const FLIGHT_MS = 320;
const POP_MS = 1300;
const MOST_POPS = 3;
const MOST_DICE = 12;
const MOST_CARDS = 6;

function make(className: string, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...children);
  return element;
}

function run(
  stage: HTMLElement,
  effect: string,
  element: HTMLElement,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): void {
  element.dataset.effect = effect;
  stage.append(element);
  element.animate(frames, { fill: "both", ...timing }).onfinish = () => element.remove();
}

const at = ({ x, y }: Place): string => `translate(${x}px, ${y}px) translate(-50%, -50%)`;

/** Added to whatever else is moving the token. */
function nudge({ element }: Place, transforms: string[], timing: KeyframeAnimationOptions): void {
  element?.animate({ transform: ["none", ...transforms, "none"] }, { composite: "add", ...timing });
}

/** The last part of the wind-up, so that an attack arrives just as its dice have settled. */
function flight(ms: number): { delay: number; duration: number } {
  return { delay: Math.max(0, ms - FLIGHT_MS), duration: Math.min(ms, FLIGHT_MS) };
}

export function lunge(from: Place, to: Place, ms: number): void {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  nudge(from, [`translate(${Math.cos(angle) * 16}px, ${Math.sin(angle) * 16}px)`], {
    ...flight(ms),
    easing: "ease-out",
  });
}

export function pulse(place: Place, ms: number): void {
  nudge(place, ["scale(1.15)"], flight(ms));
}

export function shake(place: Place): void {
  nudge(
    place,
    [-7, 7, -5, 4, -2].map((x) => `translateX(${x}px)`),
    { duration: 360 },
  );
}

export function bolt(stage: HTMLElement, from: Place, to: Place, colour: string, ms: number): void {
  const element = make("absolute top-0 left-0 h-4 w-16 rounded-full");
  element.style.background = `linear-gradient(to right, transparent, ${colour} 65%, #fff)`;
  element.style.filter = `drop-shadow(0 0 1px ${EDGE}) drop-shadow(0 0 8px ${colour})`;
  const turn = `rotate(${Math.atan2(to.y - from.y, to.x - from.x)}rad)`;
  const frames = [
    { transform: `${at(from)} ${turn} scale(0.3)`, opacity: 0 },
    { opacity: 1, offset: 0.15 },
    { transform: `${at(to)} ${turn} translateX(-30%)`, opacity: 1 },
  ];
  run(stage, "bolt", element, frames, { ...flight(ms), easing: "cubic-bezier(0.3, 0.1, 0.8, 0.7)" });
}

export function burst(stage: HTMLElement, place: Place, tone: Tone): void {
  const element = make("absolute top-0 left-0 size-24 rounded-full");
  element.style.background = `radial-gradient(closest-side, #fff, ${COLOURS[tone]} 55%, transparent)`;
  const frames = [
    { transform: `${at(place)} scale(0.3)`, opacity: 0.95 },
    { transform: `${at(place)} scale(1.2)`, opacity: 0 },
  ];
  run(stage, "burst", element, frames, { duration: 420, easing: "ease-out" });
}

/** Keeps an element over a place for as long as it is drawn, since the blow may move the token. */
function follow(stage: HTMLElement, element: HTMLElement, locate: () => Place): void {
  if (!element.isConnected) return;
  const { x, y, element: token } = locate();
  // A token that leaves the board leaves its numbers behind.
  if (!token && element.style.translate) return;
  const [side, top] = [element.offsetWidth / 2 + 4, element.offsetHeight / 2 + 20];
  const above = y - (token?.offsetHeight ?? 0) / 3;
  element.style.translate = `${Math.max(side, Math.min(stage.clientWidth - side, x))}px ${Math.max(top, Math.min(stage.clientHeight - top, above))}px`;
  requestAnimationFrame(() => follow(stage, element, locate));
}

/** Makes way for the next blow's numbers. */
export function clearPops(stage: HTMLElement): void {
  for (const element of stage.querySelectorAll("[data-effect=pop]")) element.remove();
}

/** `notes` go under the numbers, in small type. */
export function pop(stage: HTMLElement, locate: () => Place, pops: Pops, notes: string[]): void {
  if (pops.length + notes.length === 0) return;
  const numbers = pops.slice(-MOST_POPS).map(({ text, tone }) => {
    const size = text.length > 7 ? "text-lg" : pops.length > 1 || text.length > 4 ? "text-2xl" : "text-4xl";
    const row = make(`leading-none font-black ${size}`, text);
    row.style.cssText = `color: ${COLOURS[tone]}; -webkit-text-stroke: 5px ${EDGE}; paint-order: stroke`;
    return row;
  });
  const tags = notes.map((text) =>
    make("mt-1 rounded-full bg-amber-300 px-2 text-xs font-extrabold text-black shadow", text),
  );
  const element = make(
    "absolute top-0 left-0 grid justify-items-center whitespace-nowrap",
    ...numbers,
    ...tags,
  );
  const rise = (by: number, scale: number): string =>
    `translate(-50%, -50%) translateY(${-by}px) scale(${scale})`;
  const frames = [
    { transform: rise(-8, 0.4), opacity: 0 },
    { transform: rise(0, 1.25), opacity: 1, offset: 0.08 },
    { transform: rise(4, 1), opacity: 1, offset: 0.18 },
    { transform: rise(10, 1), opacity: 1, offset: 0.8 },
    { transform: rise(18, 1), opacity: 0 },
  ];
  run(stage, "pop", element, frames, { duration: POP_MS });
  follow(stage, element, locate);
}

const FADE = [{ opacity: 0 }, { opacity: 1, offset: 0.08 }, { opacity: 1, offset: 0.9 }, { opacity: 0 }];

export function rollDice(
  stage: HTMLElement,
  dice: NonNullable<Line["dice"]>,
  { leadMs: rollMs, restMs }: Beat,
  edge: "top" | "bottom",
): void {
  const groups = dice.slice(0, 3).map(({ label, faces, hitOn = Infinity }) => {
    const size = faces.length > 4 ? "size-5 text-xs" : "size-8 text-lg";
    // Of a pool that is too large to draw, the successes are what matters.
    const drawn = faces.length > MOST_DICE ? faces.toSorted((a, b) => b - a).slice(0, MOST_DICE) : faces;
    const thrown = drawn.map((face, index) => {
      const look = face >= hitOn ? "rounded-full bg-amber-300" : "rounded-md bg-white";
      const die = make(
        `grid shrink-0 place-items-center font-black text-black ${size} ${look}`,
        String(face),
      );
      const frames = [
        { transform: `translate(-40px, -70px) rotate(${-300 - 50 * (index % 4)}deg)`, opacity: 0 },
        { transform: "translate(-6px, 0) rotate(-50deg)", opacity: 1, offset: 0.55 },
        { transform: "translate(-3px, -9px) rotate(-15deg)", offset: 0.78 },
        { transform: "translate(0, 0) rotate(0)", opacity: 1 },
      ];
      die.animate(frames, { duration: rollMs * 0.6, delay: (index * rollMs) / 60, fill: "both" });
      return die;
    });
    const rest = faces.length > MOST_DICE ? `+${faces.length - MOST_DICE}` : "";
    return make(
      "flex items-center gap-0.5 rounded-xl bg-black/85 px-2 py-1 text-xs font-bold text-white",
      make("mr-1 truncate", label),
      ...thrown,
      rest,
    );
  });
  const tray = make("absolute inset-x-1 flex flex-wrap justify-center gap-1", ...groups);
  tray.style[edge] = "0.25rem";
  run(stage, "dice", tray, FADE, { duration: rollMs + restMs });
}

/** Cards that turn over, one after another. */
export function holdUp(stage: HTMLElement, texts: string[], ms: number): void {
  const shown =
    texts.length > MOST_CARDS
      ? [...texts.slice(0, MOST_CARDS - 1), `+${texts.length - MOST_CARDS + 1} more`]
      : texts;
  const cards = shown.map((text, index) => {
    const card = make(
      "w-full max-w-sm rounded-xl border-2 border-amber-300 bg-surface px-3 py-1.5 text-center text-sm leading-tight font-bold shadow-lg",
      make(shown.length > 2 ? "line-clamp-2" : "line-clamp-4", text),
    );
    const turning = { transform: ["perspective(30rem) rotateX(90deg)", "perspective(30rem) rotateX(0)"] };
    card.animate(turning, {
      duration: ms / 7,
      delay: (index * ms) / 3 / shown.length,
      fill: "both",
      easing: "ease-out",
    });
    return card;
  });
  const panel = make(
    "absolute inset-0 flex flex-col items-center justify-center gap-1 bg-black/45 px-4",
    ...cards,
  );
  run(stage, "reveal", panel, FADE, { duration: ms });
}

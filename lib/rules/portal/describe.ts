import { tokenSpot } from "../core/battle/helpers";
import { ROUTINE, type Cue, type Line } from "../core/procedure";
import { listOf, signed } from "../core/words";
import type { Happening, Named, PortalEvent, Rolled } from "./events";
import { STAT_NAMES, STATS } from "./stats";

const WORDS: Record<Happening, (who: string, about: string) => string> = {
  technique: (who, what) => `${who} uses ${what}.`,
  second: (who, cost) => `${who} pays ${cost} energy and the next turn for a second action.`,
  skipped: (who) => `${who} gave up this turn, and gains no energy.`,
  block: (who, amount) => `${who} spends ${amount} energy to Block.`,
  rest: (who) => `${who} rests.`,
  item: (who, what) => `${who} uses ${what}.`,
  "used-up": (who, item) => `${who}'s ${item} is used up.`,
  readied: (who, what) => `${who} readies a one-time Technique for the next turn: ${what}`,
  lapsed: (who, name) => `${who} didn't use ${name} in time.`,
  grab: (who, thing) => `${who} grabs ${thing}.`,
  reposition: (who, where) => `${who} moves: ${where}.`,
  "let-go": (who) => `${who} is willing to let enemies go.`,
  "hold-on": (who) => `${who} is no longer willing to let enemies go.`,
  "walks-away": (who) => `${who} disengages, and nobody stands in the way.`,
  talk: (who, words) => `${who}: “${words}”`,
  asks: (who, what) => `${who} asks the GM: ${what}`,
  denied: (who, why) => `The GM says no, and ${who} chooses again. ${why}`.trim(),
  translated: (who) => `${who}'s Techniques are brought up to date from the workshop.`,
  condition: (who, what) => `${who} is affected by ${what}`,
  "wears-off": (who, name) => `${name} wears off ${who}.`,
  text: (who, text) => `For the GM to apply, from ${who}'s ${text}`,
  noted: () => "The GM has dealt with the written effects.",
  severed: (who, part) => `${who}'s ${part} is severed.`,
  "near-death": (who) => `${who} is Near Death.`,
  dropped: (who) => `${who} drops.`,
  overexerted: (who) => `Two Techniques while Near Death are too much for ${who}.`,
  dies: (who) => `${who} dies.`,
  "no-gain": (who) => `${who} recovers, but gains nothing: the Near Death came from their own side.`,
};

const POPS: Partial<Record<Happening, string>> = {
  severed: "Severed",
  "near-death": "Near Death",
  dies: "Dead",
};

const CUES: Partial<Record<Happening, Cue["kind"]>> = {
  technique: "act",
  item: "act",
  block: "act",
  rest: "act",
  condition: "result",
  severed: "result",
  "near-death": "result",
  dropped: "fall",
  dies: "fall",
  second: "routine",
  skipped: "routine",
  "used-up": "routine",
  "wears-off": "routine",
  translated: "routine",
  noted: "routine",
};

function cueOf(what: Happening, { name }: Named): Cue | undefined {
  const kind = CUES[what];
  return kind === "act" ? { kind, by: [name] } : kind && { kind };
}

function result({ name }: Named, short: string): Cue {
  return { kind: "result", on: [name], short };
}

function pop(who: Named, text: string, tone: "harm" | "help" | "plain"): Line["pops"] {
  return [{ spot: tokenSpot(who.id), text, tone }];
}

function rollText({ dice, faces, total }: Rolled): string {
  return faces.length === 0 ? `A flat ${total}` : `${dice.join(" + ")} (${faces.join(", ")}) = ${total}`;
}

function drawn(label: string, roll: Rolled | null): NonNullable<Line["dice"]> {
  return roll?.faces.length ? [{ label, faces: roll.faces }] : [];
}

function describeHit({ who, source, roll, hit, health }: Extract<PortalEvent, { type: "hit" }>): Line {
  const pierced = hit.changes.filter((each) => each.pierced).map(({ name }) => name);
  const through = pierced.length > 0 ? `, piercing ${listOf(pierced)}` : "";
  const blocked = hit.blocked > 0 ? ` Block stops ${hit.blocked}.` : "";
  return {
    text: `${who.name} takes ${hit.damage || "no"} damage from ${source}${through}.${blocked}`,
    detail: [
      rollText(roll),
      ...hit.changes.map((each) => `${each.name}: ${signed(each.amount)}${each.pierced ? ", pierced" : ""}`),
      `Damage ${hit.damage}, which leaves ${health} health`,
    ],
    dice: drawn("Damage", roll),
    pops: hit.damage > 0 ? pop(who, `−${hit.damage}`, "harm") : pop(who, "Unhurt", "plain"),
    cue: result(who, `${hit.damage || "no"} damage`),
  };
}

function describeHeal({ who, roll, coin, healed, health }: Extract<PortalEvent, { type: "heal" }>): Line {
  const failed = coin === 1;
  return {
    text: failed
      ? `The healing fails on ${who.name}, who is still Near Death.`
      : `${who.name} heals ${healed}.`,
    detail: [
      rollText(roll),
      ...(coin ? [`Near Death: 1d2 (${coin}), which fails on 1`] : []),
      `Health ${health}`,
    ],
    dice: [...drawn("Healing", roll), ...(coin ? [{ label: "Near Death", faces: [coin], hitOn: 2 }] : [])],
    pops: failed ? pop(who, "Failed", "plain") : pop(who, `+${healed}`, "help"),
    cue: result(who, failed ? "no healing" : `+${healed} health`),
  };
}

export function describe(event: PortalEvent): Line {
  const { who } = event;
  switch (event.type) {
    case "happening": {
      const popped = POPS[event.what];
      return {
        text: WORDS[event.what](who.name, event.about),
        pops: popped ? pop(who, popped, "harm") : [],
        cue: cueOf(event.what, who),
      };
    }
    case "hit":
      return describeHit(event);
    case "heal":
      return describeHeal(event);
    case "energy":
      return {
        text: `${who.name} ${event.change < 0 ? "loses" : "gains"} ${Math.abs(event.change)} energy ${event.why}, and has ${event.energy}.`,
        detail: event.roll ? [rollText(event.roll)] : [],
        dice: drawn("Energy", event.roll),
        // The gain that ends a turn is never rolled. It parts an action from what burns or mends afterwards.
        cue: event.roll ? result(who, `${signed(event.change)} energy`) : ROUTINE,
      };
    case "recovery": {
      const gains = STATS.filter((stat) => event.after[stat] > event.before[stat]).map(
        (stat) => `${STAT_NAMES[stat]} rises from ${event.before[stat]} to ${event.after[stat]}`,
      );
      return {
        text: `${who.name} recovers from Near Death. ${listOf(gains) || "Every stat is prime, so none grows"}.`,
      };
    }
    case "disengage":
      return {
        text: `${who.name} ${event.face > event.speed ? "gets away" : "tries to disengage, and fails"}.`,
        detail: [`1d20 (${event.face}), which must beat the fastest enemy's Speed of ${event.speed}`],
        dice: [{ label: "Disengage", faces: [event.face], hitOn: event.speed + 1 }],
      };
  }
}

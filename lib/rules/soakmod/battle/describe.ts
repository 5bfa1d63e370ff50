import { tokenSpot } from "../../core/battle/helpers";
import { ROUTINE, type Cue, type Line } from "../../core/procedure";
import { plural, signed } from "../../core/words";
import { poolText } from "../pools";
import { STYLE_NAMES } from "../vocabulary";
import type { BattleEvent, Happening, Named, Total } from "./events";

const WORDS: Record<Happening, (who: string, other: string | null) => string> = {
  close: (who, other) => `${who} closes in on ${other}.`,
  dive: (who, other) => `${who} swoops down and lands Close to ${other}.`,
  away: (who) => `${who} moves away, Far from everyone.`,
  fly: (who) => `${who} takes off.`,
  land: (who) => `${who} lands, Far from everyone.`,
  "stand-firm": (who) => `${who} stands firm, with twice its Defense dice until its next turn.`,
  "hold-back": (who) => `${who} holds back until the end of the round.`,
  "held-turn": (who) => `${who} held back, and acts now.`,
  "held-lost": (who) => `${who} is in no state to use the action that it held back.`,
  pass: (who) => `${who} lets the moment pass.`,
  digivolve: (who, form) => `${who} changes form to ${form}.`,
  clash: (who, other) => `${who} starts a Clash with ${other}.`,
  pin: (who, other) => `${who} pins ${other}.`,
  "pin-holds": (who, other) => `${who} has ${other} pinned, and keeps control without a roll.`,
  "let-go": (who, other) => `${who} lets go of ${other}.`,
  struggle: (who, bonus) => `${who} struggles: ${bonus} on its next Clash roll.`,
  "clash-ends": (who, other) => `The Clash between ${who} and ${other} is over.`,
  toss: (who, whom) => `${who} tosses ${whom}.`,
  "knocked-down": (who) => `${who} is knocked out of the sky.`,
  "pin-fall": (who, other) => `${who} pins ${other} in mid-air, and both fall.`,
  "pin-turn-lost": (who) => `${who} loses its turn to the pin fall.`,
  "pulls-out": (who) => `With the pin gone, ${who} stops falling.`,
  "status-fall": (who) => `${who} starts to fall.`,
  "fall-turn-lost": (who) => `${who} is falling, and can't act.`,
  "comes-down": (who) => `${who} sinks to the ground.`,
  underneath: (who, other) => `${other ?? "Nobody"} is underneath ${who}.`,
  "stun-turn-lost": (who) => `${who} is stunned, and loses its turn.`,
  immune: (who) => `${who} shrugs off the Stun: it hasn't had a turn since the last one.`,
  out: (who) => `${who} has no wound boxes left, and is out.`,
};

function totalText({ dice, faces, adds, total }: Total): string {
  const rolled = faces.length > 0 ? `${dice} (${faces.join(", ")})` : dice;
  const added = adds
    .filter(({ amount }) => amount !== 0)
    .map(({ amount, why }) => ` ${signed(amount)} ${why}`);
  return `${rolled}${added.join("")} = ${total < 0 ? signed(total) : total}`;
}

function harm(who: Named, damage: number): Line["pops"] {
  const spot = tokenSpot(who.id);
  return [damage > 0 ? { spot, text: `−${damage}`, tone: "harm" } : { spot, text: "Unhurt", tone: "plain" }];
}

const damageText = (damage: number): string => (damage > 0 ? `${damage} damage` : "no damage");

function describeAttack(event: Extract<BattleEvent, { type: "attack" }>): Line {
  const { who, target, offense, defense, damage, hitOn } = event;
  const result = (successes: number): string => plural(successes, "success", "successes");
  const style = event.style === "standard" ? "" : ` (${STYLE_NAMES[event.style]})`;
  return {
    text: `${who.name} uses ${event.attack} on ${target.name}${style}: ${damageText(damage)}.`,
    detail: [
      `Attack: ${poolText(offense.pool)}, ${result(offense.successes)}`,
      defense ? `Defense: ${poolText(defense.pool)}, ${result(defense.successes)}` : "Crash: no defense roll",
      defense ? `${offense.successes} − ${defense.successes}, at least 0: ${damage}` : `Damage: ${damage}`,
    ],
    dice: [
      { label: "Attack", faces: offense.faces, hitOn },
      { label: "Defense", faces: defense?.faces ?? [], hitOn },
    ].filter(({ faces }) => faces.length > 0),
    pops: harm(target, damage),
    cue: { kind: "attack", by: [who.name], on: [target.name] },
  };
}

function describeControl({ winner, loser, tries, falling }: Extract<BattleEvent, { type: "control" }>): Line {
  const last = tries.at(-1);
  const gain = falling ? "comes out on top in the fall" : "has control of the Clash";
  if (!last) return { text: `${winner.name} ${gain}, because ${loser.name} can't resist.` };
  return {
    text: `${winner.name} ${gain}, ${last.winner.total} to ${last.loser.total}.`,
    detail: tries.flatMap((each) => [
      `${winner.name}: ${totalText(each.winner)}`,
      `${loser.name}: ${totalText(each.loser)}`,
      ...(each === last ? [] : ["A tie: both roll again"]),
    ]),
    dice: [
      { label: winner.name, faces: last.winner.faces },
      { label: loser.name, faces: last.loser.faces },
    ],
    pops: [{ spot: tokenSpot(winner.id), text: "In control", tone: "help" }],
  };
}

function cueOf({ what, who, other }: Extract<BattleEvent, { type: "happening" }>): Cue | undefined {
  const by = [who.name];
  switch (what) {
    case "clash":
    case "pin":
    case "pin-fall":
      return { kind: "attack", by, on: other ? [other] : [] };
    case "toss":
    case "stand-firm":
    case "digivolve":
      return { kind: "act", by };
    case "out":
      return { kind: "fall", on: by };
    case "held-turn":
      return ROUTINE;
  }
}

export function describe(event: BattleEvent): Line {
  switch (event.type) {
    case "happening":
      return { text: WORDS[event.what](event.who.name, event.other), cue: cueOf(event) };
    case "initiative":
      return {
        text: `${event.who.name} has initiative ${event.roll.total}.`,
        detail: [totalText(event.roll)],
        cue: ROUTINE,
      };
    case "attack":
      return describeAttack(event);
    case "control":
      return describeControl(event);
    case "status":
      return event.on
        ? {
            text: `${event.who.name} suffers ${event.status} until the end of its next turn.`,
            cue: { kind: "result" },
          }
        : { text: `${event.who.name}'s ${event.status} wears off.`, cue: ROUTINE };
    case "impact": {
      const { who, roll, damage, cause } = event;
      return {
        text: `${who.name} ${cause === "fall" ? "hits the ground" : "lands from the toss"}: ${damageText(damage)}.`,
        detail: [`${totalText(roll)}${roll.total < 0 ? ", which counts as 0" : ""}`],
        dice: roll.faces.length > 0 ? [{ label: cause === "fall" ? "Fall" : "Toss", faces: roll.faces }] : [],
        pops: harm(who, damage),
      };
    }
    case "slam":
      return {
        text: `${event.slammer} slams into ${event.who.name}: ${damageText(event.damage)}.`,
        detail: [`${event.sizes[0]} on ${event.sizes[1]}: ${event.damage}`],
        pops: harm(event.who, event.damage),
        cue: { kind: "attack", by: [event.slammer], on: [event.who.name] },
      };
  }
}

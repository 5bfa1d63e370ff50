import { inTurnOrder } from "../../core/battle/helpers";
import { sum } from "../../core/words";
import type { Stance } from "../vocabulary";
import { said, type HitEvent } from "./events";
import { hostOf, hpOf, isUp, speedOf, workingOf, type Working } from "./fighter";
import { checkFall, credit, wound } from "./harm";
import { setOff } from "./parts";
import { actionOf, outpaces, type Round } from "./round";
import type { Fighter } from "./types";

/** One attacker's part in a hit. */
export interface Blow {
  from: Fighter;
  attack: Working;
  /** Over how many targets it is divided. */
  split: number;
}

export function blowOf(from: Fighter, stance: Stance, split = 1): Blow {
  return { from, attack: workingOf(from, "attack", stance), split };
}

const forceOf = ({ attack, split }: Blow): number => Math.floor(attack.value / split);

interface Landing {
  /** Null for no Defense. */
  stance: Stance | null;
  how: HitEvent["how"];
  rules: string[];
  /** Who is credited, if not the attackers. */
  dealer?: Fighter;
}

function land(round: Round, blows: Blow[], target: Fighter, { stance, how, rules, dealer }: Landing): void {
  const force = sum(blows.map(forceOf));
  const defense = stance && workingOf(target, "defense", stance);
  const damage = Math.max(0, force - (defense?.value ?? 0));
  const before = hpOf(target);
  wound(target, damage);
  for (const blow of damage > 0 ? blows : []) {
    const share =
      blows.length === 1 ? damage : Number((BigInt(damage) * BigInt(forceOf(blow))) / BigInt(force));
    credit(round.fighters, dealer ?? blow.from, share);
  }
  const stanced = blows.some(({ attack }) => attack.stance !== "Normal") || (stance ?? "Normal") !== "Normal";
  round.emit({
    type: "hit",
    rules: ["spheres.damage", ...(stanced ? ["spheres.stances"] : []), ...rules],
    attackers: blows.map(({ from, attack, split }) => ({ name: from.name, attack, split })),
    target: { id: target.id, name: target.name },
    defense,
    how,
    damage,
    before,
    after: hpOf(target),
  });
  checkFall(target, round.emit);
  if (damage === 0 || how === "reflected") return;
  for (const { from } of blows) {
    setOff(round, from, "hits", target);
    setOff(round, target, "struck", from);
  }
}

/** spheres.protect: the fastest who named this ally and one of these attackers, and that attacker. */
function blockerFor(round: Round, blows: Blow[], ally: Fighter): [Fighter, Fighter] | undefined {
  const named = (fighter: Fighter): Fighter | undefined => {
    const action = actionOf(round, fighter);
    if (action.type !== "protect" || !isUp(fighter) || hostOf(round.fighters, action.ally) !== ally)
      return undefined;
    return blows.find(({ from }) => from.id === action.target)?.from;
  };
  const [blocker] = inTurnOrder(round.fighters.filter(named), speedOf);
  const opponent = blocker && named(blocker);
  return blocker && opponent && [blocker, opponent];
}

/** Sends blows at one target, past whoever protects it and its own Counter. */
export function strike(
  round: Round,
  blows: Blow[],
  target: Fighter,
  how: HitEvent["how"],
  rules: string[],
): void {
  const block = blockerFor(round, blows, target);
  if (block) {
    const [blocker, opponent] = block;
    const pop = { id: blocker.id, text: "Protect", tone: "plain" } as const;
    round.emit(said(`${blocker.name} takes the hit for ${target.name}.`, "spheres.protect", pop));
    const stance = outpaces(blocker, opponent) ? blocker.stance : "Normal";
    return land(round, blows, blocker, { stance, how, rules: [...rules, "spheres.protect"] });
  }
  const action = actionOf(round, target);
  const guessed = action.type === "counter" && blows.find(({ from }) => from.id === action.target);
  if (!guessed) return land(round, blows, target, { stance: target.stance, how, rules });
  const countered = [...rules, "spheres.counter"];
  if (action.guess !== guessed.attack.stance) {
    round.emit(said(`${target.name} guessed ${action.guess}, wrongly, and is wide open.`, "spheres.counter"));
    return land(round, blows, target, { stance: null, how, rules: countered });
  }
  const pop = { id: target.id, text: "Counter!", tone: "help" } as const;
  round.emit(
    said(`${target.name} guessed ${action.guess}, and turns the attack back.`, "spheres.counter", pop),
  );
  if (isUp(guessed.from)) {
    land(round, [guessed], guessed.from, {
      stance: null,
      how: "reflected",
      rules: countered,
      dealer: target,
    });
  }
  const rest = blows.filter((blow) => blow !== guessed);
  if (rest.length > 0) land(round, rest, target, { stance: target.stance, how, rules });
}

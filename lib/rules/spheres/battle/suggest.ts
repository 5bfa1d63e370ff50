import type { Choice, RawCommand } from "../../core/choice";
import { pickOne, type Dice } from "../../core/dice";
import { must } from "../../core/json";
import { EVERYONE, STANCES, type Stance } from "../vocabulary";
import { attributeOf, foesOf, hpOf, levelIn, speedOf } from "./fighter";
import { LULL_ROUNDS } from "./flow";
import { floorOf } from "./harm";
import { asPlanned } from "./preview";
import type { Fighter, View } from "./types";

export const JUDGEMENT = `The referee calls a draw once nobody's HP has reached a new low for ${LULL_ROUNDS} rounds.`;

const lifeOf = (fighter: Fighter): number => hpOf(fighter) - floorOf(fighter);

/** The mean damage of an attack in one stance on a foe in any, or of any attack on a foe in one. */
function meanDamage(from: Fighter, to: Fighter, attack: Stance | null, defense: Stance | null): number {
  let total = 0;
  for (const any of STANCES) {
    total += Math.max(
      0,
      attributeOf(from, "attack", attack ?? any) - attributeOf(to, "defense", defense ?? any),
    );
  }
  return total / STANCES.length;
}

/** Evolves as far as it can, and then trades blows on the best terms with the foe that falls soonest. */
export function suggest(view: View, choices: Choice[], dice: Dice): RawCommand {
  const first = must(choices[0]);
  if (first.command.type === "lull") return { type: "lull", draw: true };
  const { board } = view;
  const me = asPlanned(board, must(board.fighters.find(({ id }) => id === first.command.who)));
  const foes = foesOf(board.fighters, me);
  const turnsToFell = (foe: Fighter): number => lifeOf(foe) / (meanDamage(me, foe, "Strong", null) + 0.01);
  const foe = foes.reduce((best, each) => (turnsToFell(each) < turnsToFell(best) ? each : best));
  const finishing = speedOf(me) > speedOf(foe) && turnsToFell(foe) <= 1;
  const growth = finishing ? undefined : grow(view, me, choices);
  if (growth) return growth;

  const worth = (deals: number, takes: number): number => deals / lifeOf(foe) - takes / lifeOf(me);
  const aimed = { who: me.id, target: foes.length > 1 && levelIn(me, "area") > 0 ? EVERYONE : foe.id };
  const plans = STANCES.map((stance): [number, RawCommand] => [
    worth(meanDamage(me, foe, stance, null), meanDamage(foe, me, null, stance)),
    { type: "attack", stance, ...aimed },
  ]);
  const force = (stance: Stance): number => attributeOf(foe, "attack", stance);
  const reply = view.options.counterAttacks === "no" ? 0 : meanDamage(me, foe, "Normal", null);
  const countering = worth(force("Strong") / 3 + reply, (force("Normal") + force("Weak")) / 3);
  if (foes.length === 1)
    plans.push([countering, { type: "counter", who: me.id, target: foe.id, guess: "Strong" }]);
  plans.sort(([a], [b]) => b - a);
  // A player who always knew its stance would counter it every round.
  const bluff = board.lull > 2 || dice.below(6) === 0;
  return must(bluff ? pickOne(dice, plans.slice(0, board.lull > 2 ? 4 : 2)) : plans[0])[1];
}

/** A Mark lasts, so outside practice it burns out only when it is losing. */
function grow({ board, practice }: View, me: Fighter, choices: Choice[]): RawCommand | undefined {
  const evolutions = me.powers.filter(({ effect }) => effect === "evolution");
  const evolve = choices.find(({ command }) => evolutions.some(({ id }) => id === command.power));
  if (evolve) return evolve.command;
  const burn = choices.find(({ command }) => command.type === "burnOut");
  if (!burn || !(practice || me.damage * 2 > attributeOf(me, "hp"))) return undefined;
  const ability = board.catalogue.find(({ id, effect, passive, withdrawn, topLevel }) => {
    const owned = evolutions.find((power) => power.id === id);
    return (
      effect === "evolution" && !passive && !withdrawn && (owned?.level ?? 0) < topLevel && !owned?.offUntil
    );
  });
  return ability && { ...burn.command, ability: ability.id };
}

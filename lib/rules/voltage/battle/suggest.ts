import type { Choice, RawCommand, Value } from "../../core/choice";
import { pickOne, type Dice } from "../../core/dice";
import { must } from "../../core/json";
import { sum } from "../../core/words";
import { fillAtRandom } from "../../play/random";
import { isHealing, STATS, type Move, type Stat, type Stats } from "../vocabulary";
import { whyNotAt, type Moment } from "./aim";
import { momentOf } from "./choices";
import { damaged, damageOf, dealsDamage, hasBonus, healed, statsUsed } from "./damage";
import { canHarm, givesWay } from "./deadlock";
import { sameField } from "./layout";
import { inReserve, victimOf } from "./positions";
import { matchupsLeft } from "./forecast";
import { raceOf } from "./race";
import type { View } from "./types";

interface Plan {
  choice: Choice;
  answers: Record<string, Value>;
  worth: number;
}

/** What changing these stats does for the side whose turn it is. */
type Gain = (changed: Record<string, Stats>) => number;

/** Its patience with healing runs out over these rounds, or two healers would never finish. */
const PATIENCE = { from: 4, rounds: 12 };

/** The computer player: whichever Move leaves its side best placed in the race, and otherwise closing in. */
export function suggest(view: View, choices: Choice[], dice: Dice): RawCommand {
  const { turn } = view.board;
  if (!turn) return fillAtRandom(pickOne(dice, choices), dice);
  const moment = momentOf(view, turn);
  const { user, foes, others } = moment;
  if (givesWay(moment)) return { type: "concede", seat: user.seat };
  const race = raceOf([user, ...others.filter(({ side }) => side === user.side)], foes);
  const now = race({});
  const plans = choices.flatMap((choice) => plansFor(moment, choice, (changed) => race(changed) - now, dice));
  const best = plans.reduce<Plan | null>((top, plan) => (top && top.worth >= plan.worth ? top : plan), null);
  return best ? fillAtRandom(best.choice, dice, best.answers) : fillAtRandom(pickOne(dice, choices), dice);
}

function plansFor(moment: Moment, choice: Choice, gain: Gain, dice: Dice): Plan[] {
  const { view, user, turn, foes } = moment;
  const plan = (worth: number, answers = {}): Plan[] => [{ choice, answers, worth }];
  switch (choice.command.type) {
    case "move": {
      const move = user.moves[Number(choice.command.move)];
      if (!move) return [];
      if (!isHealing(move.style)) return attacks(moment, choice, move, gain);
      const patient = dice.below(PATIENCE.rounds) >= view.round - PATIENCE.from;
      return patient ? plan(gain({ [user.id]: healed(user.stats, user.max, move) })) : [];
    }
    case "cross": {
      const prey = foes.filter((foe) => canHarm(view, user, [foe]));
      if (prey.length === 0 || prey.some((foe) => sameField(foe.arena, user.arena))) return [];
      // Whoever crosses is hit first, unless it is to help an ally. And two that both chase would trade Fields for ever.
      const fought = prey.filter((foe) =>
        moment.others.some((ally) => ally.side === user.side && sameField(ally.arena, foe.arena)),
      );
      if (fought.length > 0) return plan(0.5, { arena: pickOne(dice, fought).arena });
      return view.round > 2 && dice.below(2) === 0 ? plan(0.005, { arena: pickOne(dice, prey).arena }) : [];
    }
    case "shift": {
      const taunter = foes.find((foe) => foe.id === user.tauntedBy && foe.arena !== user.arena);
      return taunter && !turn.acted ? plan(0.003, { arena: taunter.arena }) : [];
    }
    case "swap": {
      const fresh = view.board.pokemon.find(
        (each) => each.seat === user.seat && inReserve(each) && canHarm(view, each, foes),
      );
      if (fresh && !canHarm(view, user, foes)) return plan(0.004, { reserve: fresh.id });
      return [];
    }
    case "pass":
    case "wait":
      return plan(0.001);
    default:
      return [];
  }
}

/** For any harm at all, so that it fights on where the race shows no way to win. */
const SCRATCH = 0.01;
/** A foe whose last Move is Locked has often nothing else to hurt with. */
const LOCK = 0.3;

function attacks(moment: Moment, choice: Choice, move: Move, gain: Gain): Plan[] {
  const { view, user } = moment;
  if (!dealsDamage(move)) return [];
  const bonuses: (Stat | null)[] = hasBonus(move)
    ? ["hp", statsUsed(move).defense, "attack", "spAttack"]
    : [null];
  const stab = user.types.includes(move.type);
  return moment.foes
    .filter((target) => !whyNotAt(moment, { style: move.style, move }, target))
    .flatMap((target) =>
      bonuses.map((bonus): Plan => {
        const victim = victimOf(view.board.pokemon, user, target);
        const matchup = must(matchupsLeft(victim, move.type)[0]);
        const after = damaged(
          victim.stats,
          damageOf({ move, user: user.stats, target: victim.stats, stab, matchup, bonus }, view.options),
        );
        const harm = sum(STATS.map((stat) => victim.stats[stat] - after[stat]));
        const locks = move.style === "Locking" && victim.lastMove && after.hp > 0 ? LOCK : 0;
        const answers = { target: target.id, stat: bonus ?? "none", cover: "taunt", learn: "resist" };
        return {
          choice,
          answers,
          worth: victim.side === user.side ? 0 : gain({ [victim.id]: after }) + harm * SCRATCH + locks,
        };
      }),
    );
}

import type { Choice, RawCommand, Value } from "../../core/choice";
import { pickOne, type Dice } from "../../core/dice";
import { sum } from "../../core/words";
import { fillAtRandom } from "../../play/random";
import { isHealing, STATS, type Move, type Stat } from "../vocabulary";
import { whyNotAt, type Moment } from "./aim";
import { momentOf } from "./choices";
import { dealsDamage, hasBonus, healed, statsUsed } from "./damage";
import { sameField } from "./layout";
import { victimOf } from "./positions";
import { forecast, matchupsLeft } from "./forecast";
import type { Seen, View } from "./types";

interface Plan {
  choice: Choice;
  answers: Record<string, Value>;
  worth: number;
}

/** The computer player: the most telling hit, healing when it is low, and otherwise closing in. */
export function suggest(view: View, choices: Choice[], dice: Dice): RawCommand {
  const { turn } = view.board;
  if (!turn) return fillAtRandom(pickOne(dice, choices), dice);
  const moment = momentOf(view, turn);
  const plans = choices.flatMap((choice) => plansFor(moment, choice, dice));
  const best = plans.reduce<Plan | null>((top, plan) => (top && top.worth >= plan.worth ? top : plan), null);
  return best ? fillAtRandom(best.choice, dice, best.answers) : fillAtRandom(pickOne(dice, choices), dice);
}

function plansFor(moment: Moment, choice: Choice, dice: Dice): Plan[] {
  const { user, turn, foes } = moment;
  const plan = (worth: number, answers = {}): Plan[] => [{ choice, answers, worth }];
  switch (choice.command.type) {
    case "move": {
      const move = user.moves[Number(choice.command.move)];
      if (!move) return [];
      return isHealing(move.style) ? plan(healingWorth(user, move, dice)) : attacks(moment, choice, move);
    }
    case "cross":
      if (foes.length === 0 || foes.some((foe) => sameField(foe.arena, user.arena))) return [];
      // Two that both chase each other would trade Fields for ever.
      return dice.below(4) === 0 ? [] : plan(0.5, { arena: pickOne(dice, foes).arena });
    case "shift": {
      const taunter = foes.find((foe) => foe.id === user.tauntedBy && foe.arena !== user.arena);
      return taunter && !turn.acted ? plan(0.3, { arena: taunter.arena }) : [];
    }
    case "swap":
      return foes.some((foe) => foe.arena === user.arena) ? plan(0.2) : [];
    case "pass":
    case "wait":
      return plan(0.1);
    default:
      return [];
  }
}

/** Only now and then, or two healers would never finish. */
function healingWorth(user: Seen, move: Move, dice: Dice): number {
  const after = healed(user.stats, user.max, move);
  const gained = sum(STATS.map((stat) => after[stat] - user.stats[stat]));
  return user.stats.hp * 2 <= user.max.hp && dice.below(2) === 0 ? gained * 0.6 : Math.min(gained, 1) * 0.25;
}

function attacks(moment: Moment, choice: Choice, move: Move): Plan[] {
  const { view, user } = moment;
  if (!dealsDamage(move)) return [];
  const bonuses: (Stat | null)[] = hasBonus(move) ? ["hp", statsUsed(move).defense] : [null];
  const worn = user.moves.filter((each) => each.category !== "Status").map((each) => statsUsed(each).defense);
  return moment.foes
    .filter((target) => !whyNotAt(moment, { style: move.style, move }, target))
    .flatMap((target) =>
      bonuses.map((bonus): Plan => {
        const victim = victimOf(view.board.pokemon, user, target);
        const outcomes = matchupsLeft(victim, move.type).map((matchup) =>
          sum(
            forecast({ user, victim, move, bonus, options: view.options }, matchup).map(
              ({ stat, from, to }) => {
                if (stat === "hp") return from - to + (to === 0 ? 5 : 1 / to);
                return (from - to) * (worn.includes(stat) ? 0.9 : 0.3);
              },
            ),
          ),
        );
        const answers = { target: target.id, stat: bonus ?? "none", cover: "taunt", learn: "resist" };
        return { choice, answers, worth: victim.side === user.side ? 0 : sum(outcomes) / outcomes.length };
      }),
    );
}

import type { Choice, RawCommand } from "../../core/choice";
import { must } from "../../core/json";
import { formBarred, woundBoxes, type Form } from "../form";
import { flatOdds } from "../odds";
import { tossDice } from "../options";
import { slamDamage } from "../slam";
import type { Style } from "../vocabulary";
import { oddsOf, poolsFor } from "./outlook";
import { attackBar, cantApproach, cantTossAt } from "./limits";
import { clashOf, figureById, isClose, othersOf } from "./scene";
import { NOBODY, type Figure, type View } from "./types";

/** Worth is counted in wounds dealt. */
interface Plan {
  worth: number;
  with?: Record<string, string>;
}

const STATUS_WORTH = { Stun: 1.5, Paralysis: 0.7 };
const ALL_OUT_RISK = 0.3;

function attackPlans(view: View, self: Figure, foes: Figure[], style: Style): Plan[] {
  return foes.flatMap((foe) =>
    self.form.attacks.flatMap((attack, index) => {
      if (attackBar(view.board, self, style, foe, attack)) return [];
      const { chance, average } = oddsOf(view, poolsFor(view.board, self, foe, style, attack.range));
      const left = foe.boxes - foe.wounds;
      const status = attack.status && !foe.stunImmune ? STATUS_WORTH[attack.status] : 0;
      const finishing = average / left;
      const worth =
        Math.min(average, left) + finishing + chance * status - (style === "all-out" ? ALL_OUT_RISK : 0);
      return [{ worth, with: { target: foe.id, attack: String(index) } }];
    }),
  );
}

function tossPlans(view: View, self: Figure, foes: Figure[]): Plan[] {
  const held = figureById(view.board.fighters, must(clashOf(view.board, self)).held);
  if (held.side === self.side) return [];
  const { formula, size } = tossDice(view.options, self.form.size);
  const worth = flatOdds(formula, size).average;
  const aimed = foes
    .filter((foe) => !cantTossAt(view.board, self, foe))
    .map((foe) => ({
      worth: worth + slamDamage(view.options, held.form.size, foe.form.size),
      with: { target: foe.id },
    }));
  return [{ worth, with: { target: NOBODY } }, ...aimed];
}

function formPlans(view: View, self: Figure): Plan[] {
  const might = (form: Form): number => form.attack * 2 + form.defense + woundBoxes(form, view.options);
  return self.forms.flatMap((form, index) =>
    index === self.current || formBarred(form, self.wounds, view.options)
      ? []
      : [{ worth: (might(form) - might(self.form)) / 2, with: { form: String(index) } }],
  );
}

function plansFor(view: View, self: Figure, foes: Figure[], { type, style }: RawCommand): Plan[] {
  switch (type) {
    case "attack":
      return attackPlans(view, self, foes, style as Style);
    case "toss":
      return tossPlans(view, self, foes);
    case "digivolve":
      return formPlans(view, self);
    case "close":
      return foes
        .filter(
          (foe) => !cantApproach(self, foe, "soakmod.range") && !foes.some((each) => isClose(self, each)),
        )
        .map((foe) => ({ worth: 0.2, with: { target: foe.id } }));
    case "fly":
      return [{ worth: foes.every((foe) => foe.inAir) ? 0.2 : -1 }];
    case "clash":
      return [];
    case "stand-firm":
    case "let-go":
    case "pass":
      return [{ worth: 0 }];
    default:
      return [{ worth: -1 }];
  }
}

/** Takes whichever action is worth most now, and never harms an ally. */
export function suggest(view: View, choices: Choice[]): RawCommand {
  const { turn, fighters } = view.board;
  if (!turn) return { ...must(choices[0]).command, target: NOBODY };
  const self = figureById(fighters, turn.who);
  const foes = othersOf(view.board, self).filter(({ side }) => side !== self.side);
  const plans = choices.flatMap(({ command }) =>
    plansFor(view, self, foes, command).map((plan) => ({
      worth: plan.worth,
      command: { ...command, ...plan.with },
    })),
  );
  return plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best)).command;
}

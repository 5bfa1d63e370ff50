import type { Choice, RawCommand } from "../../core/choice";
import { must } from "../../core/json";
import { sum } from "../../core/words";
import { formBarred, woundBoxes } from "../form";
import { slamDamage } from "../slam";
import type { Style } from "../vocabulary";
import { chanceOfControl } from "./clash-choices";
import { oddsOf, poolsFor } from "./outlook";
import { attackBar, cantApproach, cantClashWith, cantTossAt } from "./limits";
import { clashOutlook, exchangeOf, leftOf, paceOf, tossShare } from "./prospects";
import { clashOf, figureById, isClose, othersOf } from "./scene";
import { NOBODY, type Figure, type View } from "./types";

/** Worth is counted in shares of a Digimon's remaining wound boxes: those taken from foes, less its own. */
interface Plan {
  worth: number;
  with?: Record<string, string>;
}

/** The Digimon whose turn it is, and what its plans are judged against. */
interface Moment {
  view: View;
  self: Figure;
  foes: Figure[];
  /** The foe that it will mostly be fighting. */
  rival: Figure;
  /** The share of the foes' blows that comes its way. */
  exposure: number;
  /** For how many more rounds a new form or a Clash is likely to count. */
  horizon: number;
}

/** A position lasts only until the foe moves. */
const POSITION_ROUNDS = 0.25;
const MOST_ROUNDS_AHEAD = 4;
/** A blow that it may take counts for less than one that it deals now, which may end the fight first. */
const CAUTION = 0.5;
/** For the foe's turn that starting a Clash may spoil. */
const CLASH_EDGE = 0.05;
/** No group has this number, so whoever is given it is Far from everyone. */
const ALONE = -1;

/** What the foes' next turns would cost it as it would then stand. `spared` is the chance that one of them has none. */
function dangerTo(
  { view, foes, exposure }: Moment,
  after: Figure,
  spared: Record<string, number> = {},
): number {
  const threats = foes.map((foe) =>
    foe.statuses.includes("Stun") ? 0 : paceOf(view, foe, after) * (1 - (spared[foe.id] ?? 0)),
  );
  return sum(threats) * exposure * CAUTION;
}

function standing(moment: Moment, after: Figure, spared?: Record<string, number>): number {
  return exchangeOf(moment.view, after, moment.rival) * POSITION_ROUNDS - dangerTo(moment, after, spared);
}

/** As `standing`, for one who stays in a Clash. `held` is the chance that the foe is held until the next roll. */
function standingInClash(moment: Moment, after: Figure, foe: Figure, held: number): number {
  const { view, self, horizon } = moment;
  const { control, takes, round } = clashOutlook(view, self, foe);
  const free = 1 - (actsLater(moment, foe) ? held : control);
  const plain = exchangeOf(view, self, foe);
  // Only holding on to a foe that would win in the open gets it nowhere.
  const otherwise = clashOf(view.board, self) ? Math.max(0, plain) : plain;
  return (
    plain * POSITION_ROUNDS +
    (round - otherwise) * horizon -
    free * takes * CAUTION -
    dangerTo(moment, after, { [foe.id]: 1 })
  );
}

function actsLater({ view, self }: Moment, foe: Figure): boolean {
  const order = view.order.map(({ id }) => id);
  return !view.board.turn?.held && order.indexOf(foe.id) > order.indexOf(self.id);
}

function afterAttack(self: Figure, foe: Figure, style: Style): Figure {
  if (style === "charge") return { ...self, group: foe.group, inAir: foe.inAir };
  if (style === "fallback") return { ...self, group: ALONE };
  return style === "all-out" ? { ...self, guard: "open" } : self;
}

function attackPlans(moment: Moment, style: Style): Plan[] {
  const { view, self, foes } = moment;
  const clashing = clashOf(view.board, self) !== undefined;
  return foes.flatMap((foe) =>
    self.form.attacks.flatMap((attack, index) => {
      if (attackBar(view.board, self, style, foe, attack)) return [];
      const { chance, average } = oddsOf(view, poolsFor(view.board, self, foe, style, attack.range));
      const share = Math.min(1, average / leftOf(foe));
      const fells = chance * share ** 3;
      const stuns = attack.status === "Stun" && !foe.stunImmune ? chance : 0;
      const hampers = attack.status === "Paralysis" ? chance * share * 0.2 : 0;
      const after = afterAttack(self, foe, style);
      const rest = clashing
        ? standingInClash(moment, after, foe, 1)
        : standing(moment, after, { [foe.id]: Math.max(fells, stuns) });
      return [{ worth: share + fells / 2 + hampers + rest, with: { target: foe.id, attack: String(index) } }];
    }),
  );
}

function tossPlans(moment: Moment): Plan[] {
  const { view, self, foes } = moment;
  const held = figureById(view.board.fighters, must(clashOf(view.board, self)).held);
  if (held.side === self.side) return [];
  const share = tossShare(view, self, held);
  const worth =
    share + share ** 3 / 2 + standing(moment, { ...self, group: ALONE }, { [held.id]: share ** 3 });
  const aimed = foes
    .filter((foe) => !cantTossAt(view.board, self, foe))
    .map((foe) => ({
      worth: worth + Math.min(1, slamDamage(view.options, held.form.size, foe.form.size) / leftOf(foe)),
      with: { target: foe.id },
    }));
  return [{ worth, with: { target: NOBODY } }, ...aimed];
}

function formPlans(moment: Moment): Plan[] {
  const { view, self, rival, horizon } = moment;
  return self.forms.flatMap((form, index) => {
    if (index === self.current || formBarred(form, self.wounds, view.options)) return [];
    const after = { ...self, form, boxes: woundBoxes(form, view.options) };
    const gain = exchangeOf(view, after, rival) - exchangeOf(view, self, rival);
    return [{ worth: standing(moment, after) + gain * (horizon / 2 + 1), with: { form: String(index) } }];
  });
}

/** soakmod.hold-back: a Standard Attack on a foe that has by then come Close, or left itself open. */
function holdPlans(moment: Moment): Plan[] {
  const { view, self, foes } = moment;
  return foes
    .filter((foe) => actsLater(moment, foe))
    .map((foe) => {
      const mustClose = foe.form.attacks.every(({ range }) => range === "Melee") && !self.inAir;
      // A foe that can go All-out mostly does.
      const guard = paceOf(view, foe, self, undefined, ["all-out"]) > 0 ? "open" : null;
      const then: Figure = { ...foe, guard, ...(mustClose && { group: self.group, inAir: false }) };
      const struck = paceOf(view, foe, self);
      return {
        worth: paceOf(view, self, then, undefined, ["standard"]) * (1 - struck ** 3) + standing(moment, self),
      };
    });
}

function plansFor(moment: Moment, { type, style }: RawCommand): Plan[] {
  const { view, self, foes } = moment;
  switch (type) {
    case "attack":
      return attackPlans(moment, style as Style);
    case "toss":
      return tossPlans(moment);
    case "digivolve":
      return formPlans(moment);
    case "hold-back":
      return holdPlans(moment);
    case "clash":
      return foes
        .filter((foe) => !cantClashWith(view.board, self, foe))
        .map((foe) => ({
          worth:
            standingInClash(moment, self, foe, chanceOfControl(view, self, foe)) +
            clashOutlook(view, self, foe).toss +
            CLASH_EDGE,
          with: { target: foe.id },
        }));
    case "close":
      return foes
        .filter(
          (foe) => !cantApproach(self, foe, "soakmod.range") && !foes.some((each) => isClose(self, each)),
        )
        .map((foe) => ({
          worth: standing(moment, { ...self, group: foe.group, inAir: foe.inAir }),
          with: { target: foe.id },
        }));
    case "fly":
    case "land":
      return [{ worth: standing(moment, { ...self, group: ALONE, inAir: type === "fly" }) - 0.01 }];
    // Standing firm gains nothing but time, so these are only for want of anything else.
    case "stand-firm":
    case "let-go":
    case "pass":
      return [{ worth: -100 }];
    default:
      return [{ worth: -200 }];
  }
}

/** Weighs each action by what it deals, what it leaves open, and how the fight stands after it. It never harms an ally. */
export function suggest(view: View, choices: Choice[]): RawCommand {
  const { turn, fighters } = view.board;
  if (!turn) return { ...must(choices[0]).command, target: NOBODY };
  const self = figureById(fighters, turn.who);
  const others = othersOf(view.board, self);
  const foes = others.filter(({ side }) => side !== self.side);
  const rival = foes.reduce((best, foe) => (leftOf(foe) < leftOf(best) ? foe : best));
  const rounds = foes.length / Math.max(paceOf(view, self, rival), paceOf(view, rival, self), 0.01);
  const moment = {
    view,
    self,
    foes,
    rival,
    exposure: 1 / (1 + others.length - foes.length),
    horizon: Math.min(MOST_ROUNDS_AHEAD, rounds - 1),
  };
  const plans = choices.flatMap(({ command }) =>
    plansFor(moment, command).map((plan) => ({ worth: plan.worth, command: { ...command, ...plan.with } })),
  );
  return plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best)).command;
}

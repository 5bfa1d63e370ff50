import { gather } from "../core/json";
import { rollFormula } from "../core/notation";
import { sum } from "../core/words";
import { isNearDeath, keepInBounds, severableOf, type Body } from "./body";
import { diceOf, highestRoll, pierceOf } from "./damage";
import { happening, type Rolled } from "./events";
import { changeEnergy, heal, takeHit, type Source, type Table } from "./health";
import { formulaOf, isOnUser, ROLLED_KINDS, type Part } from "./parts";
import { partsText, PART_NAMES } from "./wording";

export interface Use {
  name: string;
  parts: Part[];
  targets: Body[];
  /** portal.sever: the part that the attacker named. */
  aim?: string;
}

type Cause = Pick<Source, "name" | "attacker"> & { friendlyTo(target: Body): boolean };

export function rollAll(table: Table, dice: string[], purpose: string): Rolled {
  const rolls = dice.map((text) => rollFormula(table.dice, formulaOf(text), purpose));
  return {
    dice,
    faces: gather(rolls, ({ faces }) => faces),
    total: sum(rolls.map(({ total }) => Math.max(0, total))),
  };
}

function strike(table: Table, cause: Cause, use: Use, target: Body, roll: Rolled): void {
  const friendly = cause.friendlyTo(target);
  const hit = takeHit(table, target, roll, {
    ...cause,
    friendly,
    pierce: pierceOf(use.parts, cause.attacker),
  });
  const part =
    use.parts.some(({ kind }) => kind === "sever") &&
    severableOf(target).find(({ name }) => name === use.aim);
  if (!part || hit.damage === 0 || hit.damage < highestRoll(diceOf(use.parts, "damage")) + hit.bonus) return;
  target.severed.push(part.name);
  table.emit(happening("severed", target, part.name));
  // portal.near-death: the blow that reaches 0 can't also kill through the part that it severs.
  const parts = part.parts.filter(({ kind }) => kind !== "damage" || target.health > 0);
  affect(table, target, `Severed ${part.name}`, parts, friendly);
}

function shiftEnergy(table: Table, name: string, target: Body, roll: Rolled, gain: boolean): void {
  const denied = gain && isNearDeath(target);
  const rule = denied ? "portal.near-death-energy" : "portal.translation";
  changeEnergy(table, target, denied ? 0 : roll.total * (gain ? 1 : -1), { why: `from ${name}`, rule, roll });
}

/** Dice of one kind are added into one roll, which all the targets share. */
function run(table: Table, cause: Cause, use: Use): void {
  const { name, parts } = use;
  const living = (): Body[] => use.targets.filter(({ fate }) => fate === null);
  for (const kind of ROLLED_KINDS) {
    const dice = gather(parts, (part) => (part.kind === kind ? [part.dice] : []));
    const aboutEnergy = kind === "energize" || kind === "drain";
    if (dice.length === 0 || living().length === 0 || (aboutEnergy && !table.inBattle)) continue;
    const roll = rollAll(table, dice, `${PART_NAMES[kind]}: ${name}`);
    for (const target of living()) {
      if (kind === "damage") strike(table, cause, use, target, roll);
      else if (kind === "heal") heal(table, target, roll);
      else shiftEnergy(table, name, target, roll, kind === "energize");
    }
  }
  for (const part of parts) {
    if (!table.inBattle || (part.kind !== "modifier" && part.kind !== "burn")) continue;
    for (const target of living()) {
      const fresh = table.acting === target.id;
      target.conditions.push({
        name,
        part,
        turnsLeft: part.turns || null,
        friendly: cause.friendlyTo(target),
        fresh,
      });
      keepInBounds(target);
      table.emit(happening("condition", target, `${name}: ${partsText([part])}`));
    }
  }
}

function showTexts(table: Table, who: Body, name: string, parts: Part[]): void {
  for (const part of parts) if (part.kind === "text") table.tellGm(who, name, part.text);
}

const plain = (part: Part): Part => (isOnUser(part) ? ({ ...part, onUser: false } as Part) : part);

/** Effects that nobody deals: a passive's, a severed part's, a bonus from the GM. */
export function affect(table: Table, bearer: Body, name: string, parts: Part[], friendly: boolean): void {
  run(
    table,
    { name, attacker: null, friendlyTo: () => friendly },
    { name, parts: parts.map(plain), targets: [bearer] },
  );
  showTexts(table, bearer, name, parts);
}

/** portal.translation: runs a Technique or an item. */
export function resolve(table: Table, user: Body, use: Use): void {
  const { name, parts, targets } = use;
  const own = parts.filter(isOnUser);
  // A user who is the only target takes everything as one hit.
  const alone = targets.length === 1 && targets[0] === user;
  const aimed = alone ? parts.map(plain) : parts.filter((part) => !isOnUser(part));
  run(
    table,
    { name, attacker: user, friendlyTo: ({ side }) => side === user.side },
    { ...use, parts: aimed },
  );
  if (!alone) affect(table, user, name, own, true);
  showTexts(table, user, name, parts);
}

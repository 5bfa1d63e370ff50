import { isGm } from "../../core/people";
import { isUnfinished } from "../../core/sheet";
import { sum } from "../../core/words";
import type { Facts } from "../../core/world";
import { penaltiesOf, type Penalty } from "../abilities/marks";
import { catalogueOf, type Ability } from "../catalogue";
import {
  followersOf,
  motdBan,
  playerCharacters,
  sheetOf,
  startingPoints,
  storedBy,
  strongestOf,
} from "../league/roster";
import { freePoints, fundFor } from "../pool/accounts";
import { figure, points, STARTING_POINTS, type ClassId, type Kind } from "../vocabulary";
import { isTamer, spentOn, type Build, type BuildSheet } from "./build";

export interface Limit {
  points: number;
  rule: string;
  /** Reads on from "This costs 12 points, but ". */
  because: string;
}

/** What the league allows one sheet, for its builder and its card. */
export interface Terms {
  kind: Kind;
  catalogue: Ability[];
  penalties: Penalty[];
  draft: boolean;
  /** It may bring Marks, a caste and savings with it. */
  movingIn: boolean;
  limit: Limit | null;
  /** The class whose prices a monster or support pays. */
  parentClass: ClassId | null;
  /** Why it can't be made, however it is built. */
  barred: { rule: string; message: string } | null;
  /** A Tamer's tools, each with the monster that it serves. */
  tools: { tool: string; ability: string; level: number; serves: string }[];
}

export function termsFor(facts: Facts, sheet: BuildSheet): Terms {
  const draft = isUnfinished(sheet);
  const parent = sheetOf(facts, sheet.parentId);
  const monsters = isTamer(sheet) ? followersOf(facts, sheet.id).filter(({ hidden }) => !hidden) : [];
  return {
    kind: sheet.kind as Kind,
    catalogue: catalogueOf(facts),
    penalties: penaltiesOf(facts),
    draft,
    movingIn: sheet.veteran || sheet.ownerId === null,
    limit: draft && !sheet.veteran ? limitFor(facts, sheet, parent) : null,
    parentClass: parent?.data.class ?? null,
    barred: draft ? barFor(facts, sheet, parent) : null,
    tools: monsters.flatMap(({ data }) =>
      data.abilities
        .filter(({ tool }) => tool.trim())
        .map(({ tool, name, level }) => ({ tool, ability: name, level, serves: data.name })),
    ),
  };
}

function limitFor(facts: Facts, sheet: BuildSheet, parent: BuildSheet | undefined): Limit | null {
  if (sheet.kind === "npc") return npcLimit(facts, sheet);
  if (sheet.kind === "motd") {
    const strongest = strongestOf(facts, sheet.ownerId) || (sheet.ownerId === null ? STARTING_POINTS : 0);
    const whose = sheet.ownerId === null ? "the league's" : "its creator's";
    const because = `the most is ${figure(2 * strongest)}: twice the ${figure(strongest)} TP of ${whose} strongest`;
    return { points: 2 * strongest, rule: "spheres.motd", because };
  }
  if (sheet.ownerId === null) return null;
  if (!parent) {
    const start = startingPoints(facts, sheet.id);
    return { points: start, rule: "spheres.start", because: `a new player starts with ${figure(start)}` };
  }
  const left = isUnfinished(parent) ? leftOfStart(facts, parent, sheet.id) : storedBy(facts, parent.id);
  const because = `${parent.data.name || "its character"} has ${points(left)} to spend`;
  return { points: left, rule: sheet.kind === "support" ? "spheres.supports" : "spheres.start", because };
}

function npcLimit(facts: Facts, sheet: BuildSheet): Limit {
  const fund = fundFor(facts, sheet);
  if (sheet.ownerId !== null) {
    return { points: fund, rule: "spheres.pool-claim", because: `the player's claim is ${points(fund)}` };
  }
  const free = freePoints(facts);
  const because =
    free < 0 ? `the Pool is overdrawn by ${figure(-free)}` : `the Pool has ${figure(free)} free`;
  return { points: fund, rule: "spheres.pool", because };
}

/** Before a character is approved, its starting points are shared by the sheets sent in with it. */
function leftOfStart(facts: Facts, character: BuildSheet, exceptId: string): number {
  const others = facts
    .children(character.id)
    .filter((each) => each.id !== exceptId && each.status === "submitted");
  const start = character.veteran
    ? character.data.savings
    : startingPoints(facts, character.id) - spentOn(character.data);
  return Math.max(0, start - sum(others.map(({ data }) => spentOn(data as Build))));
}

function barFor(facts: Facts, sheet: BuildSheet, parent: BuildSheet | undefined): Terms["barred"] {
  if (sheet.kind === "monster" && parent && !isTamer(parent)) {
    const message = `Only a Tamer has monsters. ${parent.data.name || "This character"} can have a support instead.`;
    return { rule: "spheres.classes", message };
  }
  const ban = sheet.kind === "motd" && motdBan(facts, sheet.ownerId);
  if (ban)
    return {
      rule: "spheres.motd",
      message: `A referee has stopped this player's Monsters of the Day: ${ban}`,
    };
  const owner = facts.people().find(({ id }) => id === sheet.ownerId);
  if (sheet.kind !== "character" || !owner || isGm(owner)) return null;
  const other = playerCharacters(facts).find(({ ownerId }) => ownerId === owner.id);
  if (!other) return null;
  const message = `A player has one character at a time, and ${other.data.name} is still in play.`;
  return { rule: "spheres.start", message };
}

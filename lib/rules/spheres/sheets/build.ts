import * as z from "zod";
import { MOST_NOTES } from "../../core/notes";
import type { Sheet } from "../../core/sheet";
import { MOST_ABILITIES, TOP_LEVEL, type Ability } from "../catalogue";
import {
  ATTRIBUTES,
  CASTES,
  CLASS_TERMS,
  CLASSES,
  COLOURS,
  type Attribute,
  type Attributes,
  type ClassId,
} from "../vocabulary";

/** In one attribute. With every multiplier at its top, the value is still an exact integer. */
export const MOST_POINTS = 100_000;

const bought = z.int().min(0).max(MOST_POINTS);

const ownedSchema = z.object({
  id: z.string().max(60),
  name: z.string().max(40),
  colour: z.enum(COLOURS),
  level: z.int().min(1).max(TOP_LEVEL),
  /** What was paid for all its levels, whatever the catalogue has asked since. */
  paid: z.int().min(0).max(1_000_000),
  /** spheres.classes: the name of the Tamer's tool that gives it, or "" if it is the monster's own. */
  tool: z.string().max(60),
});
export type Owned = z.infer<typeof ownedSchema>;

/** Every kind of sheet has this shape. */
export const buildSchema = z.object({
  name: z.string().max(60),
  story: z.string().max(10_000),
  /** A monster or support has its character's. */
  class: z.enum(CLASSES),
  points: z.object({ hp: bought, attack: bought, defense: bought, speed: bought }),
  abilities: z.array(ownedSchema).max(MOST_ABILITIES),
  caste: z.enum(CASTES).nullable(),
  marks: z.array(z.object({ count: z.int().min(1).max(1000), cause: z.string().max(300) })).max(5000),
  /** The stored points that a veteran character moves in with. */
  savings: bought,
  /** spheres.motd: its creator lets others use it. */
  shared: z.boolean(),
  notes: z.string().max(MOST_NOTES).optional(),
});
export type Build = z.infer<typeof buildSchema>;
export type BuildSheet = Sheet<Build>;

export function blankBuild(classId: ClassId): Build {
  return {
    name: "",
    story: "",
    class: classId,
    points: { hp: 0, attack: 0, defense: 0, speed: 0 },
    abilities: [],
    caste: null,
    marks: [],
    savings: 0,
    shared: false,
  };
}

/** spheres.classes: figured on all levels together. */
export function priceOf(ability: Pick<Ability, "price" | "colour">, level: number, classId: ClassId): number {
  const { half, double } = CLASS_TERMS[classId];
  const full = ability.price * level;
  return ability.colour === half ? Math.ceil(full / 2) : ability.colour === double ? full * 2 : full;
}

export function levelOf(build: Build, abilityId: string): number {
  return build.abilities.find(({ id }) => id === abilityId)?.level ?? 0;
}

/** The levels that are added or taken away go at today's price. The rest stay as they were paid. */
export function withLevel(build: Build, ability: Ability, level: number): Build {
  const { id, name, colour } = ability;
  const old = build.abilities.find((each) => each.id === id);
  if (level === 0) return { ...build, abilities: build.abilities.filter((each) => each !== old) };
  const change = priceOf(ability, level, build.class) - priceOf(ability, old?.level ?? 0, build.class);
  const owned = {
    id,
    name,
    colour,
    level,
    paid: Math.max(0, (old?.paid ?? 0) + change),
    tool: old?.tool ?? "",
  };
  const abilities = old
    ? build.abilities.map((each) => (each === old ? owned : each))
    : [...build.abilities, owned];
  return { ...build, abilities };
}

/** A draft has bought nothing yet, so all of it follows its class and the catalogue. */
export function repriced(build: Build, catalogue: Ability[]): Build {
  const abilities = build.abilities.flatMap((owned) => {
    const ability = catalogue.find(({ id }) => id === owned.id);
    if (!ability) return [];
    const { name, colour } = ability;
    return { ...owned, name, colour, paid: priceOf(ability, owned.level, build.class) };
  });
  return { ...build, abilities };
}

export function spentOn(build: Build): number {
  let spent = 0;
  for (const attribute of ATTRIBUTES) spent += build.points[attribute];
  for (const { paid } of build.abilities) spent += paid;
  return spent;
}

export function totalPoints(build: Build): number {
  return Math.max(1, spentOn(build));
}

/** spheres.attributes */
export function valueOf(attribute: Attribute, bought: number): number {
  return Math.max(1, bought * (attribute === "hp" ? 100 : 10));
}

export function attributesOf({ points }: Build): Attributes {
  return {
    hp: valueOf("hp", points.hp),
    attack: valueOf("attack", points.attack),
    defense: valueOf("defense", points.defense),
    speed: valueOf("speed", points.speed),
  };
}

export function markCount(build: Build): number {
  return build.marks.reduce((total, { count }) => total + count, 0);
}

/** The human, not one of their monsters. */
export function isTamer(sheet: Pick<BuildSheet, "kind" | "data">): boolean {
  return sheet.kind === "character" && sheet.data.class === "tamer";
}

export function isNpc(sheet: Pick<Sheet, "kind" | "ownerId">): boolean {
  return sheet.kind === "npc" || sheet.kind === "motd" || sheet.ownerId === null;
}

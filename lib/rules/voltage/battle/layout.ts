import { spotOf } from "../../core/choice";
import { must } from "../../core/json";
import { refuse, type Refusal } from "../../core/refusal";
import type { Layout, Placement } from "./layout-schema";

export type { Layout, Placement };

export const MAX_FIELDS = 8;
export const MAX_ARENAS = 8;
/** The placement of a Pokémon that starts off the board. */
export const RESERVE = "reserve";

export interface Arena {
  id: string;
  name: string;
}

export interface BoardField {
  id: string;
  name: string;
  arenas: Arena[];
}

/** The lie of the land, which everyone knows. */
export interface Terrain {
  fields: BoardField[];
  closed: string[];
}

/** Fields are "f1", "f2"…, and the Arenas of the first are "f1a1", "f1a2"… */
export function terrainOf(layout: Layout): Terrain {
  const fields = layout.fields.map((field, f) => ({
    id: `f${f + 1}`,
    name: field.name,
    arenas: field.arenas.map((arena, a) => ({ id: `f${f + 1}a${a + 1}`, name: arena })),
  }));
  return { fields, closed: waysOf(fields).flatMap(({ id }) => (layout.closed.includes(id) ? id : [])) };
}

export function checkLayout({ fields }: Layout): Refusal | undefined {
  const wrong = (sentence: string): Refusal => refuse("voltage.board", sentence);
  const twice = (names: string[]): string | undefined =>
    names.find((each, index) => names.indexOf(each) < index);
  if (fields.length === 0) return wrong("A board needs at least one Field.");
  if (fields.some((field) => !field.name.trim())) return wrong("Give every Field a name.");
  const twin = twice(fields.map((field) => field.name.trim()));
  if (twin) return wrong(`Two Fields are called “${twin}”.`);
  for (const field of fields) {
    if (field.arenas.length === 0) return wrong(`${field.name} needs at least one Arena.`);
    if (field.arenas.some((arena) => !arena.trim()))
      return wrong(`Give every Arena of ${field.name} a name.`);
    const same = twice(field.arenas.map((arena) => arena.trim()));
    if (same) return wrong(`Two Arenas of ${field.name} are called “${same}”.`);
  }
}

export function fieldIdOf(arenaId: string): string {
  return arenaId.slice(0, 2);
}

export function sameField(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && a[1] === b[1];
}

/** The Field with this id, or the one that holds the Arena with this id. */
export function fieldAt(terrain: Terrain, id: string): BoardField {
  return must(terrain.fields[Number(id[1]) - 1], "The Field");
}

export function arenaName(terrain: Terrain, arenaId: string): string {
  return must(fieldAt(terrain, arenaId).arenas[Number(arenaId[3]) - 1], "The Arena").name;
}

export function placeName(terrain: Terrain, arenaId: string): string {
  const arena = arenaName(terrain, arenaId);
  return terrain.fields.length > 1 ? `${arena} (${fieldAt(terrain, arenaId).name})` : arena;
}

export function arenaSpot(arenaId: string): string {
  return spotOf("arena", arenaId);
}

export function wayId(a: string, b: string): string {
  return a < b ? `${a}-${b}` : `${b}-${a}`;
}

export function waysOf(fields: BoardField[]): { id: string; name: string }[] {
  return fields.flatMap((from, index) =>
    fields.slice(index + 1).map((to) => ({ id: wayId(from.id, to.id), name: `${from.name} and ${to.name}` })),
  );
}

/** voltage.board: the other Fields that can be reached from this Arena. */
export function openFields(terrain: Terrain, arenaId: string): BoardField[] {
  const here = fieldIdOf(arenaId);
  return terrain.fields.filter(({ id }) => id !== here && !terrain.closed.includes(wayId(here, id)));
}

/** Later Fields move up, and their closed ways with them. */
export function withoutField({ fields, closed }: Layout, index: number): Layout {
  const gone = index + 1;
  return {
    fields: fields.toSpliced(index, 1),
    closed: closed
      .filter((way) => !way.includes(`f${gone}`))
      .map((way) => way.replace(/\d/g, (number) => String(Number(number) - Number(Number(number) > gone)))),
  };
}

/** Where someone stands once a Field, or one of its Arenas, is taken out. Whoever stood there must be placed again. */
export function placedWithout(placement: Placement, field: number, arena?: number): Placement {
  const [, f, a] = (/^f(\d)a(\d)$/.exec(placement.arena) ?? []).map(Number);
  if (f === undefined || a === undefined) return placement;
  const [own, gone] = arena === undefined ? [f, field + 1] : [a, arena + 1];
  if (own < gone || (arena !== undefined && f !== field + 1)) return placement;
  if (own === gone) return { arena: "" };
  return { arena: arena === undefined ? `f${f - 1}a${a}` : `f${f}a${a - 1}` };
}

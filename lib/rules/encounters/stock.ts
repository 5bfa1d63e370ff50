import type { Effect } from "../core/effect";
import { isRefusal, refuse, type Refusal } from "../core/refusal";
import type { Dweller, Wildlife } from "../core/wildlife";
import type { Facts, World } from "../core/world";
import { plainName } from "../faces/plain";
import {
  knownKind,
  MOST_LISTED,
  rangeText,
  readList,
  wantedBy,
  type Listed,
  type Range,
} from "../play/opponents";
import { areaLack, RARITIES, type Rarity, type Wildling } from "./area";
import { areaEffect, areasOf, MOST_OF_A_RARITY, type KnownArea } from "./areas";

const NO_STRENGTHS = { label: "", least: 0, most: 0, usual: 0 };

/** A place's table, which is empty until it is first stocked. */
export function tableOf(wildlife: Wildlife, id: string, facts: Facts): KnownArea {
  const name = facts.page(id)?.title ?? "";
  return (
    areasOf(wildlife, facts).find((area) => area.id === id) ?? {
      id,
      name,
      common: [],
      uncommon: [],
      rare: [],
    }
  );
}

/** The game's own kinds come before dwellers: a Pidgey that was once met is a sheet called Pidgey. */
function entryFor(
  wildlife: Wildlife,
  dwellers: Dweller[],
  listed: Listed,
  range: Range,
  world: World,
): Dweller | Wildling | Refusal {
  const { opponents } = wildlife;
  const isKind =
    opponents && (knownKind(opponents, listed.typed, world) ?? knownKind(opponents, listed.name, world));
  const dweller = dwellers.find(({ name }) => plainName(name) === plainName(listed.typed));
  if (dweller && !isKind) return dweller;
  if (!opponents) return refuse(wildlife.rule, `Nobody is called “${listed.typed}”. ${wildlife.advice}`);
  const wanted = wantedBy(opponents, listed, range, world);
  return isRefusal(wanted) ? wanted : { id: world.newId(), ...wanted };
}

/** table.encounters: with no rarity given, each name goes to the first rarity that is empty, or else is common. */
export function stockByNames(
  wildlife: Wildlife,
  table: KnownArea,
  { names, rarity, ...given }: { names: string; rarity?: Rarity } & Partial<Range>,
  world: World,
): Effect | Refusal {
  const strengths = wildlife.opponents?.strengths(world.options) ?? NO_STRENGTHS;
  const least = given.least ?? given.most ?? strengths.usual;
  const range = { least, most: given.most ?? least };
  const listed = readList(names, strengths);
  if (listed.length === 0) return refuse(null, "Name who lives here, with commas between the names.");
  if (listed.length > MOST_LISTED) return refuse(null, `Add at most ${MOST_LISTED} at a time.`);
  const dwellers = wildlife.dwellers(world);
  const area = { ...table, wild: [...(table.wild ?? [])] };
  for (const each of listed) {
    const entry = entryFor(wildlife, dwellers, each, range, world);
    if (isRefusal(entry)) return entry;
    if ("kind" in entry) area.wild.push(entry);
    const shelf = rarity ?? RARITIES.find((name) => area[name].length === 0) ?? "common";
    area[shelf] = [...new Set([...area[shelf], entry.id])];
    if (area[shelf].length > MOST_OF_A_RARITY)
      return refuse(wildlife.rule, `An area lists at most ${MOST_OF_A_RARITY} of each rarity.`);
  }
  return areaEffect(area);
}

export interface TableEntry {
  id: string;
  name: string;
  /** Its strength, if it is listed by kind. */
  note: string;
}

export type TableView = Record<Rarity, TableEntry[]> & { lack: string | null };

export function viewTable(wildlife: Wildlife, area: KnownArea, facts: Facts): TableView {
  const strengths = wildlife.opponents?.strengths(facts.options) ?? NO_STRENGTHS;
  const entries = new Map<string, TableEntry>();
  for (const { id, name, note = "" } of wildlife.dwellers(facts)) entries.set(id, { id, name, note });
  for (const { id, kind, ...range } of area.wild ?? [])
    entries.set(id, { id, name: kind, note: rangeText(strengths, range) });
  const shelf = (rarity: Rarity): TableEntry[] => area[rarity].flatMap((id) => entries.get(id) ?? []);
  return { common: shelf("common"), uncommon: shelf("uncommon"), rare: shelf("rare"), lack: areaLack(area) };
}

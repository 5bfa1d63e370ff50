import * as z from "zod";
import type { Effect } from "../core/effect";
import { must } from "../core/json";
import type { Build, Opponents } from "../core/opponents";
import { defineSingleRecord } from "../core/record";
import type { Sheet } from "../core/sheet";
import type { Facts, World } from "../core/world";
import { npcSheet } from "../play/opponents";
import type { Sighting } from "./area";

/** So many of the creatures that were met stay about. */
export const MOST_ABOUT = 12;

/** The sheets that were made for meetings, oldest first. */
export const metRecord = defineSingleRecord({
  kind: "met",
  name: "creatures",
  version: 1,
  schema: z.array(z.string()),
  ids: ["."],
});

export function creaturesMet(facts: Facts): string[] {
  return metRecord.get(facts) ?? [];
}

/** Another like a listed NPC, unless that is somebody in particular: one with a team, or in one. */
function anotherLike(listed: Sheet, opponents: Opponents | undefined, facts: Facts): Build | undefined {
  const data =
    listed.parentId === null && facts.children(listed.id).length === 0 && opponents?.another(listed);
  return data ? { kind: listed.kind, data } : undefined;
}

/** Those whom nobody has caught, shown or is fighting go their own way, so that they don't fill the list of NPCs. */
function makeRoom(newcomer: string, facts: Facts): Effect[] {
  const about = creaturesMet(facts).filter((id) => {
    const sheet = facts.sheet(id);
    return sheet?.status === "approved" && sheet.ownerId === null && sheet.parentId === null;
  });
  const leaving = about
    .slice(0, Math.max(0, about.length + 1 - MOST_ABOUT))
    .filter((id) => !facts.engagedIn(id));
  return [
    ...leaving
      .filter((id) => facts.sheet(id)?.hidden)
      .map((id): Effect => ({
        type: "changeSheet",
        id,
        change: { status: "retired" },
        note: "Went its own way",
      })),
    metRecord.put([...about.filter((id) => !leaving.includes(id)), newcomer]),
  ];
}

/** table.encounters: each meeting is with a fresh creature. Gives its sheet, and the effects that make it. */
export function meet(
  { sighting, made }: { sighting: Sighting; made?: Build },
  opponents: Opponents | undefined,
  world: World,
): { sheet: Sheet; effects: Effect[] } {
  const listed = made ? undefined : must(world.sheet(sighting.dwellerId));
  const build = listed ? anotherLike(listed, opponents, world) : made;
  if (!build) return { sheet: must(listed), effects: [] };
  const sheet = { ...npcSheet(world.newId(), build), hidden: listed?.hidden ?? true };
  const added: Effect = { type: "addSheet", sheet, note: `Met in ${sighting.area}`, pictureOf: listed?.id };
  return { sheet, effects: [added, ...makeRoom(sheet.id, world)] };
}

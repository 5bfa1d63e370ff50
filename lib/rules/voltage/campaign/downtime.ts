import * as z from "zod";
import { changeData, type Effect } from "../../core/effect";
import { defineDeed } from "../../core/deed";
import { defineSingleRecord } from "../../core/record";
import { refuse } from "../../core/refusal";
import { sheetsOf, type Sheet } from "../../core/sheet";
import { listOf, plural } from "../../core/words";
import type { Facts } from "../../core/world";
import { isHurt, POKEMON, type Pokemon } from "../sheets/pokemon-data";
import { statsFrom } from "../vocabulary";
import { dropSpentWins } from "../wager/wins";
import { UPGRADE_KINDS } from "./upgrades";

const downtimeSchema = z.object({
  open: z.boolean(),
  /** Counts Downtimes, so that a wager won in one buys nothing in the next. */
  number: z.number(),
  /** The upgrades that need a won wager first. */
  wagerFor: z.array(z.enum(UPGRADE_KINDS)),
});
export type Downtime = z.infer<typeof downtimeSchema>;

export const downtimeRecord = defineSingleRecord({
  kind: "downtime",
  name: "now",
  version: 1,
  schema: downtimeSchema,
  ids: [],
});

export function downtimeOf(facts: Facts): Downtime {
  return downtimeRecord.get(facts) ?? { open: false, number: 0, wagerFor: [] };
}

function hurtPokemon(facts: Facts): Sheet<Pokemon>[] {
  return sheetsOf(POKEMON, facts).filter(({ status, data }) => status === "approved" && isHurt(data));
}

/** voltage.faint. One that is in a battle is left out: the result will write over its damage. */
function heal(sheets: Sheet<Pokemon>[], facts: Facts, note: string): { effects: Effect[]; message: string } {
  const busy = sheets.filter(({ id }) => facts.engagedIn(id));
  const free = sheets.filter((sheet) => !busy.includes(sheet));
  const healed =
    free.length > 0 ? `${plural(free.length, "Pokémon is", "Pokémon are")} back to full health.` : "";
  const missed =
    busy.length > 0 ? `${listOf(busy.map(({ data }) => data.name))} can't rest during a battle.` : "";
  return {
    effects: free.map((sheet) => changeData(sheet, { ...sheet.data, damage: statsFrom(() => 0) }, note)),
    message: `${healed} ${missed}`.trim(),
  };
}

export const downtimeDeed = defineDeed({
  id: "downtime",
  by: "gm",
  input: z.object({ open: z.boolean(), wagerFor: z.array(z.enum(UPGRADE_KINDS)).max(UPGRADE_KINDS.length) }),
  run({ open, wagerFor }, _person, world) {
    const before = downtimeOf(world);
    const opening = open && !before.open;
    const data: Downtime = { open, number: before.number + Number(opening), wagerFor: open ? wagerFor : [] };
    const save = downtimeRecord.put(data);
    if (!open && !before.open) return refuse("voltage.downtime", "Downtime is closed already.");
    if (!open)
      return {
        effects: [save, ...dropSpentWins(world), { type: "announce", text: "Downtime is over." }],
        message: "Downtime is over.",
      };
    if (!opening) return { effects: [save], message: "The terms of this Downtime are saved." };
    const rest = heal(hurtPokemon(world), world, "Rested in Downtime");
    const text = "Downtime has begun. Train from your Trainer's and Pokémon's sheets.";
    const people = world.people().flatMap(({ id, role }) => (role === "player" ? id : []));
    return {
      effects: [save, ...rest.effects, { type: "announce", text }, { type: "notify", people, text }],
      message: `Downtime has begun. ${rest.message}`.trim(),
    };
  },
});

export const restDeed = defineDeed({
  id: "rest",
  by: "gm",
  /** Without a sheet, every player's Pokémon rests. */
  input: z.object({ sheetId: z.string().max(100).optional() }),
  run({ sheetId }, _person, world) {
    const hurt = hurtPokemon(world).filter(({ id, ownerId }) =>
      sheetId ? id === sheetId : ownerId !== null,
    );
    const rest = heal(hurt, world, "Rested");
    return rest.effects.length > 0
      ? rest
      : refuse("voltage.faint", rest.message || "There is no damage to rest off.");
  },
});

import { defineQuery } from "../../core/query";
import { GM_ACCOUNT, sheetAccount } from "../../core/ledger";
import { isGm, type Person } from "../../core/people";
import { controls, maySee, sheetsOf, type Sheet } from "../../core/sheet";
import { mayWatch, type Facts } from "../../core/world";
import { type Pokemon } from "../sheets/pokemon-data";
import { TRAINER, type Trainer } from "../sheets/trainer-data";
import { VOLTAGE } from "../vocabulary";
import { assetsOf, ownAssets, type Asset } from "../wager/bonuses";
import { quarryAt } from "../wager/capture";
import type { Quarry } from "../wager/types";
import { openWagers } from "../wager/start";
import { ownSpecies } from "../pokedex/campaign";
import type { OwnSpecies } from "../pokedex/dex";
import { downtimeOf, type Downtime } from "./downtime";
import { savedLayouts } from "./layouts";
import { shopFor, type Shop } from "./shop";

/** A Trainer, as the wager form needs it. */
export interface Wagerer {
  id: string;
  name: string;
  voltage: number;
  assets: Asset[];
}

export interface WagerDesk {
  trainers: Wagerer[];
  stockpile: number;
}

export interface TrainerPanel {
  /** Null for a Trainer that can't wager. */
  wager: { open: string | null } | null;
  shop: Shop | null;
  /** For the GM: what the story could damage. */
  intact: Asset[] | null;
}

export interface PokemonPanel {
  shop: Shop | null;
  /** For the GM. `catchers` is null unless it is wild. */
  gm: { pokemon: Pokemon; own: OwnSpecies[] | null; catchers: { id: string; name: string }[] | null } | null;
}

export interface Overview {
  gm: boolean;
  stockpile: number;
  downtime: Downtime;
  trainers: { id: string; name: string; voltage: number; openWager: string | null; harms: string[] }[];
  /** How many more there are than `trainers` lists. */
  others: number;
  wagers: boolean;
}

const TRAINERS_SHOWN = 10;

function playersTrainers(facts: Facts): Sheet<Trainer>[] {
  return sheetsOf(TRAINER, facts).filter(({ status, ownerId }) => status === "approved" && ownerId !== null);
}

function wagerDesk(person: Person, facts: Facts): WagerDesk {
  const mine = playersTrainers(facts).filter((sheet) => controls(person, sheet) && !sheet.hidden);
  return {
    stockpile: facts.balance(VOLTAGE, GM_ACCOUNT),
    trainers: mine.map((sheet) => ({
      id: sheet.id,
      name: sheet.data.name,
      voltage: facts.balance(VOLTAGE, sheetAccount(sheet.id)),
      assets: assetsOf(sheet, facts),
    })),
  };
}

export function trainerPanel(sheet: Sheet<Trainer>, person: Person, facts: Facts): TrainerPanel | null {
  if (!controls(person, sheet)) return null;
  return {
    wager: sheet.ownerId && !sheet.hidden ? { open: openWagers(facts).get(sheet.id) ?? null } : null,
    shop: sheet.ownerId ? shopFor(sheet, facts) : null,
    intact: isGm(person) ? ownAssets(sheet.data).filter(({ spent }) => !spent) : null,
  };
}

export function pokemonPanel(sheet: Sheet<Pokemon>, person: Person, facts: Facts): PokemonPanel | null {
  if (!controls(person, sheet)) return null;
  const wild = sheet.ownerId === null && sheet.parentId === null;
  const catchers = wild ? playersTrainers(facts).map(({ id, data }) => ({ id, name: data.name })) : null;
  return {
    shop: sheet.ownerId ? shopFor(sheet, facts) : null,
    gm: isGm(person) ? { pokemon: sheet.data, catchers, own: ownSpecies(facts) } : null,
  };
}

function overview(person: Person, facts: Facts): Overview {
  const mine = (sheet: Sheet): number => Number(sheet.ownerId === person.id);
  const all = playersTrainers(facts).filter((sheet) => maySee(person, sheet));
  const trainers = all.toSorted((a, b) => mine(b) - mine(a)).slice(0, TRAINERS_SHOWN);
  const wagers = openWagers(facts);
  return {
    gm: isGm(person),
    stockpile: facts.balance(VOLTAGE, GM_ACCOUNT),
    downtime: downtimeOf(facts),
    others: all.length - trainers.length,
    wagers: all.some((sheet) => controls(person, sheet)),
    trainers: trainers.map(({ id, data }) => ({
      id,
      name: data.name,
      voltage: facts.balance(VOLTAGE, sheetAccount(id)),
      openWager: wagers.get(id) ?? null,
      harms: [
        ...data.traits.flatMap(({ name, damage }) => (damage ? `${name} −${damage}` : [])),
        ...data.qualities.flatMap(({ name, disabled }) => (disabled ? `${name} disabled` : [])),
      ],
    })),
  };
}

const wagerButton = (person: Person): true | null => person.role !== "spectator" || null;

export const QUERIES = [
  defineQuery({ id: "voltage", title: "Voltage and Downtime", load: overview }),
  defineQuery({
    id: "layouts",
    title: "Saved boards",
    gmOnly: true,
    load: (_person, facts) => savedLayouts(facts),
  }),
  defineQuery({ id: "scene-wager", title: "Wager", load: wagerButton }),
  defineQuery({ id: "battle-wager", title: "Wager", load: wagerButton }),
  defineQuery({
    id: "captures",
    title: "Catch a Pokémon",
    load(person, facts, parameters): Quarry[] | null {
      const quarry = person.role === "spectator" ? [] : quarryAt(parameters, facts);
      // A battle that was begun in secret is known to those in it alone.
      const known = quarry.filter(({ battleId }) => mayWatch(person, facts.procedure(battleId)));
      return known.length > 0 ? known : null;
    },
  }),
  defineQuery({ id: "wager-desk", title: "Make a wager", load: wagerDesk }),
];

import type { GamePage } from "../../core/game";
import { GM_ACCOUNT, sheetAccount } from "../../core/ledger";
import { isGm, type Person } from "../../core/people";
import { controls, maySee, sheetsOf, type Sheet } from "../../core/sheet";
import type { Facts } from "../../core/world";
import { isHurt, type Pokemon } from "../sheets/pokemon-data";
import { TRAINER, type Trainer } from "../sheets/trainer-data";
import { VOLTAGE } from "../vocabulary";
import { assetsOf, ownAssets, teamOf, type Asset } from "../wager/bonuses";
import { openWagers } from "../wager/start";
import { downtimeOf, type Downtime } from "./downtime";
import { savedLayouts } from "./layouts";
import { shopFor, type Shop } from "./shop";

/** A Trainer, as the wager form needs it. */
export interface Wagerer {
  id: string;
  name: string;
  voltage: number;
  assets: Asset[];
  openWager: string | null;
}

export interface WagerDesk {
  trainers: Wagerer[];
  stockpile: number;
}

export interface TrainerPanel {
  desk: WagerDesk | null;
  shop: Shop | null;
  /** For the GM: what the story could damage. */
  intact: Asset[] | null;
}

export interface PokemonPanel {
  shop: Shop | null;
  /** For the GM. `catchers` is null unless it is wild. */
  gm: { pokemon: Pokemon; catchers: { id: string; name: string }[] | null } | null;
}

export interface Overview {
  gm: boolean;
  stockpile: number;
  downtime: Downtime;
  trainers: { id: string; name: string; voltage: number; openWager: string | null; harms: string[] }[];
  /** For the GM: how many of the players' Pokémon could use a rest. */
  hurt: number;
  desk: WagerDesk;
}

function playersTrainers(facts: Facts): Sheet<Trainer>[] {
  return sheetsOf(TRAINER, facts).filter(({ status, ownerId }) => status === "approved" && ownerId !== null);
}

function deskFor(trainers: Sheet<Trainer>[], person: Person, facts: Facts): WagerDesk {
  const mine = trainers.filter((sheet) => controls(person, sheet) && !sheet.hidden);
  const wagers = openWagers(facts);
  return {
    stockpile: facts.balance(VOLTAGE, GM_ACCOUNT),
    trainers: mine.map((sheet) => ({
      id: sheet.id,
      name: sheet.data.name,
      voltage: facts.balance(VOLTAGE, sheetAccount(sheet.id)),
      assets: assetsOf(sheet, facts),
      openWager: wagers.get(sheet.id) ?? null,
    })),
  };
}

export function trainerPanel(sheet: Sheet<Trainer>, person: Person, facts: Facts): TrainerPanel | null {
  if (!controls(person, sheet)) return null;
  return {
    desk: sheet.ownerId ? deskFor([sheet], person, facts) : null,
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
    gm: isGm(person) ? { pokemon: sheet.data, catchers } : null,
  };
}

function overview(person: Person, facts: Facts): Overview {
  const trainers = playersTrainers(facts).filter((sheet) => maySee(person, sheet));
  const wagers = openWagers(facts);
  const teams = isGm(person) ? trainers.flatMap(({ id }) => teamOf(id, facts)) : [];
  return {
    gm: isGm(person),
    stockpile: facts.balance(VOLTAGE, GM_ACCOUNT),
    downtime: downtimeOf(facts),
    hurt: teams.filter(({ data }) => isHurt(data)).length,
    desk: deskFor(trainers, person, facts),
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

const wagerDesk = (person: Person, facts: Facts): WagerDesk => deskFor(playersTrainers(facts), person, facts);

export const PAGES: GamePage[] = [
  { id: "voltage", title: "Voltage and Downtime", place: "overview", load: overview },
  {
    id: "layouts",
    title: "Saved boards",
    place: "setup",
    gmOnly: true,
    load: (_person, facts) => savedLayouts(facts),
  },
  { id: "scene-wager", title: "Wager", place: "scene", load: wagerDesk },
  { id: "battle-wager", title: "Wager", place: "battle", load: wagerDesk },
];

import { copy, must } from "../../core/json";
import { MAX_STAT, type Pokemon } from "../sheets/pokemon-data";
import { MAX_BELONGINGS, MAX_RANK, MAX_TRAITS, type Trainer } from "../sheets/trainer-data";
import { perPoint, STAT_NAMES, STATS } from "../vocabulary";

export const UPGRADE_KINDS = ["trait", "item", "quality", "mend", "stat", "assist"] as const;
export type UpgradeKind = (typeof UPGRADE_KINDS)[number];

export const UPGRADE_NAMES: Record<UpgradeKind, string> = {
  trait: "Traits",
  item: "Items",
  quality: "Qualities",
  mend: "Mending",
  stat: "Stats",
  assist: "Assists",
};

export interface Listing {
  /** It holds the value being bought, so a second click can't buy the next one at a higher price. */
  id: string;
  kind: UpgradeKind;
  label: string;
  cost: number;
  /** What the buyer must write: the new thing's name, and a new Trait's action. */
  asks: ("name" | "action")[];
}

export const GAINS = ["rank", "healing", "enabling", "trait", "item", "quality", "stat", "assist"] as const;

/** What an upgrade did, in terms that outlast a reordering of the sheet. */
export interface Gain {
  of: (typeof GAINS)[number];
  /** The Trait, Item, Quality, stat or Assist. A new one's is the buyer's to write. */
  name: string;
}

export interface Upgrade<Data> extends Listing {
  gain: Gain;
  apply(words: { name: string; action: string }): Data;
}

function shelf<Data>(data: Data): {
  upgrades: Upgrade<Data>[];
  offer(
    listing: Omit<Listing, "asks"> & Partial<Listing> & { gain: Gain },
    change: (data: Data, name: string, action: string) => void,
  ): void;
} {
  const upgrades: Upgrade<Data>[] = [];
  return {
    upgrades,
    offer: (listing, change) =>
      void upgrades.push({
        asks: [],
        ...listing,
        apply({ name, action }) {
          const changed = copy(data);
          change(changed, name, action);
          return changed;
        },
      }),
  };
}

/** voltage.improve-trainer */
export function trainerUpgrades(trainer: Trainer): Upgrade<Trainer>[] {
  const { upgrades, offer } = shelf(trainer);
  const { traits, qualities, items } = trainer;
  for (const [index, { name, rank, damage }] of traits.entries()) {
    if (rank < MAX_RANK) {
      const label = `${name} ${rank} → ${rank + 1}`;
      offer(
        {
          id: `trait:${index}:${rank + 1}`,
          kind: "trait",
          label,
          cost: rank + 1,
          gain: { of: "rank", name },
        },
        (data) => {
          must(data.traits[index]).rank += 1;
        },
      );
    }
    if (damage > 0) {
      offer(
        {
          id: `heal:${index}:${damage}`,
          kind: "mend",
          label: `Heal 1 damage to ${name}`,
          cost: 1,
          gain: { of: "healing", name },
        },
        (data) => {
          must(data.traits[index]).damage -= 1;
        },
      );
    }
  }
  for (const [index, { name, disabled }] of qualities.entries()) {
    if (!disabled) continue;
    offer(
      {
        id: `enable:${index}`,
        kind: "mend",
        label: `Enable ${name} again`,
        cost: 1,
        gain: { of: "enabling", name },
      },
      (data) => {
        must(data.qualities[index]).disabled = false;
      },
    );
  }
  if (traits.length < MAX_TRAITS) {
    const listing = { id: `minor:${traits.length}`, label: "A new Minor Trait", cost: 1 };
    offer(
      { ...listing, kind: "trait", asks: ["name", "action"], gain: { of: "trait", name: "" } },
      (data, name, action) => {
        data.traits.push({ name, rank: 1, damage: 0, actions: [action] });
      },
    );
  }
  if (items.length < MAX_BELONGINGS) {
    offer(
      {
        id: `item:${items.length}`,
        kind: "item",
        label: "A new Item",
        cost: 1,
        asks: ["name"],
        gain: { of: "item", name: "" },
      },
      (data, name) => {
        data.items.push({ name, destroyed: false });
      },
    );
  }
  if (qualities.length < MAX_BELONGINGS) {
    const listing = { id: `quality:${qualities.length}`, label: "A new Quality", cost: 1 };
    offer(
      { ...listing, kind: "quality", asks: ["name"], gain: { of: "quality", name: "" } },
      (data, name) => {
        data.qualities.push({ name, disabled: false });
      },
    );
  }
  return upgrades;
}

/** voltage.improve-pokemon: HP is bought before doubling. */
export function pokemonUpgrades(pokemon: Pokemon): Upgrade<Pokemon>[] {
  const { upgrades, offer } = shelf(pokemon);
  for (const stat of STATS) {
    const next = pokemon.stats[stat] + perPoint(stat);
    if (next > MAX_STAT) continue;
    const label = `${STAT_NAMES[stat]} ${pokemon.stats[stat]} → ${next}`;
    offer(
      {
        id: `stat:${stat}:${next}`,
        kind: "stat",
        label,
        cost: Math.ceil(next / perPoint(stat)),
        gain: { of: "stat", name: stat },
      },
      (data) => {
        data.stats[stat] = next;
      },
    );
  }
  for (const [index, { name, rank }] of pokemon.assists.entries()) {
    if (rank >= MAX_RANK) continue;
    const label = `${name} ${rank} → ${rank + 1}`;
    offer(
      {
        id: `assist:${name}:${rank + 1}`,
        kind: "assist",
        label,
        cost: rank + 1,
        gain: { of: "assist", name },
      },
      (data) => {
        must(data.assists[index]).rank += 1;
      },
    );
  }
  return upgrades;
}

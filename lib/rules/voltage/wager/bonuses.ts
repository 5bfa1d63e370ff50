import { refuse, type Refusal } from "../../core/refusal";
import { asKind, type Sheet } from "../../core/sheet";
import { sum } from "../../core/words";
import type { Facts } from "../../core/world";
import { POKEMON, type Pokemon } from "../sheets/pokemon-data";
import { rankNow, type Trainer } from "../sheets/trainer-data";
import { MAX_PARTIAL } from "../vocabulary";

/** Something that a Trainer can bring to a wager. */
export interface Asset {
  id: string;
  name: string;
  kind: "Trait" | "Assist" | "Quality" | "Item";
  /** What it adds when it applies directly. Null for what never can. */
  rank: number | null;
  /** Why it counts for nothing. */
  spent: "at rank 0" | "disabled" | "destroyed" | null;
}

export interface Bonus {
  id: string;
  name: string;
  value: number;
  struck: boolean;
}

export function ownAssets({ traits, qualities, items }: Trainer): Asset[] {
  return [
    ...traits.map((trait, index): Asset => {
      const rank = rankNow(trait);
      return {
        id: `trait:${index}`,
        name: trait.name,
        kind: "Trait",
        rank,
        spent: rank ? null : "at rank 0",
      };
    }),
    ...qualities.map(({ name, disabled }, index): Asset => {
      return {
        id: `quality:${index}`,
        name,
        kind: "Quality",
        rank: null,
        spent: disabled ? "disabled" : null,
      };
    }),
    ...items.map(({ name, destroyed }, index): Asset => {
      return { id: `item:${index}`, name, kind: "Item", rank: null, spent: destroyed ? "destroyed" : null };
    }),
  ];
}

function teamOf(trainerId: string, facts: Facts): Sheet<Pokemon>[] {
  return facts
    .children(trainerId)
    .flatMap((sheet) => (sheet.status === "approved" && asKind(POKEMON, sheet)) || []);
}

/** voltage.wager-bonus: its Pokémon's Assists count as Traits. */
export function assetsOf(trainer: Sheet<Trainer>, facts: Facts): Asset[] {
  const team = teamOf(trainer.id, facts).filter(({ hidden }) => !hidden);
  const assists = team.flatMap(({ id, data }) =>
    data.assists.map(({ name, rank }): Asset => {
      const spent = rank ? null : "at rank 0";
      return { id: `assist:${id}:${name}`, name: `${data.name}'s ${name}`, kind: "Assist", rank, spent };
    }),
  );
  return [...ownAssets(trainer.data), ...assists];
}

/** One Trait at its full rank if `direct`, and otherwise up to five things at 1 each. */
export function claimBonuses(assets: Asset[], ids: string[], direct: boolean): Bonus[] | Refusal {
  const wrong = (sentence: string): Refusal => refuse("voltage.wager-bonus", sentence);
  if (new Set(ids).size < ids.length) return wrong("Each bonus counts once.");
  if (direct && ids.length > 1) return wrong("Only one Trait can apply directly.");
  if (ids.length > MAX_PARTIAL)
    return wrong(`At most ${MAX_PARTIAL} things can help in part, not ${ids.length}.`);
  const bonuses: Bonus[] = [];
  for (const id of ids) {
    const asset = assets.find((each) => each.id === id);
    if (!asset) return wrong("One of those bonuses is no longer on the sheet.");
    if (asset.spent) return wrong(`${asset.name} is ${asset.spent}, and counts for nothing.`);
    if (direct && asset.rank === null)
      return wrong(`Only a Trait or an Assist applies directly, and ${asset.name} is neither.`);
    bonuses.push({ id, name: asset.name, value: direct ? (asset.rank ?? 0) : 1, struck: false });
  }
  return bonuses;
}

export function bonusTotal(bonuses: Bonus[]): number {
  return sum(bonuses.map(({ value, struck }) => (struck ? 0 : value)));
}

export const HARM_VERBS = { Trait: "Damage", Assist: "Damage", Quality: "Disable", Item: "Destroy" } as const;

/** voltage.sacrifice: the Trainer with one thing harmed, and that in words. Undefined if it isn't intact. */
export function harmed(trainer: Trainer, id: string): { data: Trainer; text: string } | undefined {
  const asset = ownAssets(trainer).find((each) => each.id === id && !each.spent);
  if (!asset) return undefined;
  const change = <T>(kind: string, list: T[], harm: (one: T) => T): T[] =>
    list.map((one, index) => (id === `${kind}:${index}` ? harm(one) : one));
  const data = {
    ...trainer,
    traits: change("trait", trainer.traits, (trait) => ({ ...trait, damage: trait.damage + 1 })),
    qualities: change("quality", trainer.qualities, (quality) => ({ ...quality, disabled: true })),
    items: change("item", trainer.items, (item) => ({ ...item, destroyed: true })),
  };
  const what = { Trait: "takes 1 damage", Assist: "", Quality: "is disabled", Item: "is destroyed" }[
    asset.kind
  ];
  return { data, text: `${asset.name} ${what}` };
}

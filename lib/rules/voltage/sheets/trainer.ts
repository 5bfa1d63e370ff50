import { pickOne, shuffled, type Dice } from "../../core/dice";
import { must } from "../../core/json";
import { error, type Problem, type SheetKind } from "../../core/sheet";
import { plural, sum } from "../../core/words";
import { actionsDue, MAX_TRAITS, rankNow, STARTING_RANKS, TRAINER, type Trainer } from "./trainer-data";

function* checkStory(data: Trainer, starting: boolean): Iterable<Problem> {
  const wrong = (field: string, message: string): Problem => error("voltage.trainer", field, message);
  if (!data.name.trim()) yield wrong("name", "Give your Trainer a name.");
  if (data.qualities.some(({ name }) => !name.trim()))
    yield wrong("qualities", "Name the Quality, or remove it.");
  if (data.items.some(({ name }) => !name.trim())) yield wrong("items", "Name the Item.");
  if (!starting) return;
  if (!data.goal.trim()) yield wrong("goal", "Write a Goal: what are they working towards?");
  if (!data.belief.trim()) yield wrong("belief", "Write a Belief: what do they live by?");
  if (!data.fear.trim()) yield wrong("fear", "Write a Fear: what makes them hesitate?");
  if (data.qualities.length > 1) {
    yield wrong("qualities", `A new Trainer has at most one Quality, not ${data.qualities.length}.`);
  }
  if (data.items.length !== 1) yield wrong("items", `A new Trainer has one Item, not ${data.items.length}.`);
  if (data.qualities.some(({ disabled }) => disabled))
    yield wrong("qualities", "A new Quality isn't disabled.");
  if (data.items.some(({ destroyed }) => destroyed)) yield wrong("items", "A new Item isn't destroyed.");
}

function* checkTraits({ traits }: Trainer, starting: boolean): Iterable<Problem> {
  const wrong = (field: string, message: string): Problem => error("voltage.traits", field, message);
  if (traits.length > MAX_TRAITS)
    yield wrong("traits", "A Trainer has one Major Trait and at most two Minor ones.");
  const ranks = sum(traits.map(({ rank }) => rank));
  if (starting && ranks !== STARTING_RANKS) {
    yield wrong("traits", `A new Trainer's Traits add up to ${STARTING_RANKS} ranks, and these to ${ranks}.`);
  }
  for (const [index, trait] of traits.entries()) {
    const field = `traits.${index}`;
    const kind = index === 0 ? "Major" : "Minor";
    const listed = trait.actions.filter((action) => action.trim()).length;
    if (!trait.name.trim()) yield wrong(field, `Name this ${kind} Trait.`);
    if (trait.rank < 1) yield wrong(field, "A Trait's rank is at least 1.");
    if (starting && trait.rank > 3)
      yield wrong(field, `No Trait starts above rank 3, and this is ${trait.rank}.`);
    if (starting && trait.damage > 0) yield wrong(field, "A new Trait has no damage.");
    else if (trait.damage > trait.rank) yield wrong(field, "A Trait can't have more damage than ranks.");
    if (listed !== actionsDue(index)) {
      yield wrong(
        field,
        `A ${kind} Trait lists ${plural(actionsDue(index), "action")}, and this has ${listed}.`,
      );
    }
  }
}

const MAJOR = [
  ["Ranger", "tracking", "making camp", "calming wild Pokémon"],
  ["Mechanic", "mending engines", "picking locks", "rigging gadgets"],
  ["Street performer", "drawing a crowd", "tumbling", "sleight of hand"],
  ["Field researcher", "naming species", "reading ruins", "taking samples"],
];
const MINOR = [
  ["Cook", "camp meals"],
  ["Haggler", "talking a price down"],
  ["Swimmer", "crossing rough water"],
  ["Medic", "first aid"],
];
// prettier-ignore
const RANK_SPREADS = [[3, 1], [2, 2], [2, 1, 1]];

function randomTrainer(dice: Dice): Trainer {
  const picked = [pickOne(dice, MAJOR), ...shuffled(dice, MINOR)];
  return {
    name: pickOne(dice, [
      "Ada Fenwick",
      "Bram Okoro",
      "Isla Marsh",
      "Kenji Vale",
      "Mira Quill",
      "Teo Larkin",
    ]),
    goal: pickOne(dice, ["Win the regional league", "Find a lost sibling", "Open a shelter for strays"]),
    belief: pickOne(dice, ["Kindness comes back", "Look first, leap anyway", "A promise is a debt"]),
    fear: pickOne(dice, ["Deep water", "Letting a friend down", "Going home with nothing"]),
    traits: pickOne(dice, RANK_SPREADS).map((rank, index) => {
      const [name = "", ...actions] = must(picked[index]);
      return { name, rank, damage: 0, actions };
    }),
    qualities: [{ name: pickOne(dice, ["Stubborn", "Cheerful", "Bookish", "Watchful"]), disabled: false }],
    items: [{ name: pickOne(dice, ["Folding bicycle", "Coil of rope", "Old camera"]), destroyed: false }],
    notes: "",
  };
}

export const trainerKind: SheetKind<Trainer> & { id: "trainer" } = {
  ...TRAINER,
  label: "Trainer",
  looks: "person",
  fights: false,
  version: 1,
  blank: () => ({
    name: "",
    goal: "",
    belief: "",
    fear: "",
    traits: [
      { name: "", rank: 3, damage: 0, actions: ["", "", ""] },
      { name: "", rank: 1, damage: 0, actions: [""] },
    ],
    qualities: [],
    items: [{ name: "", destroyed: false }],
    notes: "",
  }),
  random: randomTrainer,
  check: (data, { starting }) => [...checkStory(data, starting), ...checkTraits(data, starting)],
  withProse: (current, { name, goal, belief, fear, notes }) => ({
    ...current,
    name,
    goal,
    belief,
    fear,
    notes,
  }),
  summary: ({ traits }) => ({
    line:
      traits.flatMap((trait) => (trait.name ? `${trait.name} ${rankNow(trait)}` : [])).join(" · ") ||
      "Trainer",
  }),
  items: {
    list: ({ items }) => items.map(({ name, destroyed }) => (destroyed ? `${name} (destroyed)` : name)),
    give: (from, to, index) => [
      { ...from, items: from.items.toSpliced(index, 1) },
      { ...to, items: [...to.items, must(from.items[index], "The Item")] },
    ],
  },
};

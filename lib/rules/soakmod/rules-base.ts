import type { Chapter } from "../core/rulebook";
import { signed } from "../core/words";
import { SIZE_DEFAULTS, STAGE_DEFAULTS } from "./options";
import { SIZES, STAGES } from "./vocabulary";

export const BASE_CHAPTER: Chapter = {
  title: "Base rules (a stand-in)",
  note: "Soakmod was written for a 2012 beta of Digimon: Digital Adventures, whose own rules could not be found. This chapter stands in for them: it is the least that Soakmod needs, with figures from the later edition 1.4. The figures shown are defaults. If you have the book, your GM can enter its numbers under the house rules.",
  rules: [
    {
      id: "soakmod.sheet",
      title: "Partners, Digimon and forms",
      text: "",
      rulings: [
        "You play a human partner, who has a name and notes, and a Digimon, which has at least one form.",
        "Each form has a stage, a size, named attacks and four stats of 1 or more: Attack dice, Defense dice, Health and Agility. It may be a Flyer.",
        "Every attack is Melee or Ranged, and may also inflict Stun or Paralysis. A form needs at least one.",
        "The stage limits points and attacks, and adds wound boxes. NPCs and veterans may go over the limits.",
      ],
      table: {
        head: ["Stage", "Most stat points", "Wound boxes beyond Health", "Most attacks"],
        rows: STAGES.map((stage) => [stage, ...Object.values(STAGE_DEFAULTS[stage]).map(String)]),
      },
    },
    {
      id: "soakmod.size",
      title: "Size",
      text: "",
      rulings: [
        "Each size has a Clashing Size Modifier. The author gives +5 for Huge; the others are worked out from the Slam table.",
      ],
      table: { head: ["Size", "Modifier"], rows: SIZES.map((size) => [size, signed(SIZE_DEFAULTS[size])]) },
    },
    {
      id: "soakmod.order",
      title: "Initiative",
      text: "",
      rulings: [
        "On entering the battle, each Digimon rolls 3d6 and adds its Agility. The highest goes first, and a change of form doesn't move anyone.",
        "A newcomer whose place in the round has gone by waits for the next round.",
      ],
    },
    {
      id: "soakmod.roll",
      title: "Attack rolls and wounds",
      text: "",
      rulings: [
        "Attacker and defender each roll a pool of d6, where 5 and 6 succeed. Every success that the attacker has over the defender fills a wound box.",
        "A Digimon with no empty box is out, and needs a rest before its next battle. In a practice battle everyone starts unhurt.",
      ],
    },
    {
      id: "soakmod.pools",
      title: "Changes to a pool",
      text: "",
      rulings: [
        "Double first, then halve once for each cause, then add or take away. A pool stops at 0 dice.",
      ],
      example: "7 Attack dice, All-out and Ranged in flight: doubled to 14, then halved to 7.",
    },
    {
      id: "soakmod.status",
      title: "Stun and Paralysis",
      text: "",
      rulings: [
        "A status takes hold only if its attack does damage, and wears off when the target's next turn ends.",
        "Stun costs the target that turn. It can't be stunned again before it has had a turn.",
        "Paralysis stops all movement, and halves Defense dice, rounding up.",
        "A Digimon with a status loses any Clash roll against one without. If both have one, they roll.",
      ],
    },
    {
      id: "soakmod.clash",
      title: "Clashes",
      text: "",
      rulings: [
        "As your action, start a Clash with a Digimon that is Close. You each roll 3d6 and add your size modifier, until one is higher and takes control. The roll is repeated as each round starts.",
        "With control you can attack the one you hold, pin it, toss it or let it go. Without it you can only struggle, and each struggle adds 2 to your next Clash roll.",
        "After a pin, you keep control for the next round with no roll. You can't pin in two rounds running.",
        "Nobody is in two Clashes at once. A Clash is over when either Digimon is out.",
      ],
    },
    {
      id: "soakmod.digivolve",
      title: "Changing form",
      text: "",
      rulings: [
        "Taking another form uses your action, and can't be done in a Clash. Between battles it is free.",
        "Wounds carry over to the new form, and to later battles, until the GM grants a rest. You can't take a form whose boxes they would fill.",
        "Taking a form that isn't a Flyer while in the air starts a status fall.",
        "Each form and its size need the GM's approval. The GM can lock a form, so that it can't be taken.",
      ],
    },
    {
      id: "soakmod.opponents",
      title: "Opponents by stage",
      text: "",
      rulings: [
        "An opponent made from a name and a stage has one form, with all the points and attacks of that stage.",
        "The styles Brawler, Guardian, Scout and Flyer lean its points and size. Any other name is an all-rounder.",
      ],
    },
  ],
};

import type { Chapter } from "../core/rulebook";

const CHARACTER: Chapter = {
  title: "Characters",
  rules: [
    {
      id: "portal.character",
      title: "What a character has",
      text: "A name, a Background from before the portal, three stats, an Inventory and at most three Techniques. Info, for anything else worth knowing, may be left empty.",
    },
    {
      id: "portal.stats",
      title: "Stats",
      text: "Share 30 points among Health, which caps your health, Speed, which sets your place in the order, and Stamina, which caps your energy.",
      rulings: ["Spend every point, and put at least 1 in each stat. Each cap is the stat itself."],
    },
    {
      id: "portal.prime-modes",
      title: "Prime stats and Modes",
      text: "Techniques come with one Mode each. Every stat that is a prime number earns an extra Mode, to put where you like.",
      rulings: ["Primes are counted once, when the character is made. 1 isn't prime."],
      example: "2/11/17 earns three extra Modes, and 10/10/10 earns none.",
    },
    {
      id: "portal.technique-text",
      title: "Writing a Technique",
      text: "Write it as “Name > Mode: description”.",
      rulings: ["Give each further Mode a line of its own underneath. A bullet in front is optional."],
    },
    {
      id: "portal.translation",
      title: "Translation",
      text: "Before you can use a Technique, the GM gives it a cost, dice and effects. These may differ from Mode to Mode.",
      rulings: [
        "Tamerhall runs damage, healing, energy given or drained, pierce, sever, timed modifiers and damage each turn. They hit the user, one target, all enemies or all allies, the user among them.",
        "Any other effect is written out, and shown to the GM when it applies. The battle doesn't wait for it.",
        "Items and passives are made of the same effects. A passive's damage, healing and energy reach its bearer each turn.",
        "One use rolls its damage once, as a single hit on each target.",
        "Turns are counted, and damage each turn is dealt, as the bearer's place in the order ends, even if the turn was given up. The turn in which you affect yourself isn't counted.",
        "Modifiers add up. No stat goes below 1, and a higher maximum fills nothing.",
      ],
    },
    {
      id: "portal.pierce",
      title: "Pierce",
      text: "",
      rulings: [
        "Taken from the author's sample Technique. Pierce N passes through any one reduction of N or less, and a greater one counts in full.",
        "Block is measured by what is left of it. A penalty to the attacker's own damage is a reduction too.",
      ],
      example: "With pierce 3, a roll of 6 deals 6 against Block 3, and 2 against Block 4.",
    },
    {
      id: "portal.sever",
      title: "Sever",
      text: "",
      rulings: [
        "Taken from the author's sample Technique. Name a part that the target's passive makes severable. If the hit deals its greatest possible damage after reductions, the part comes off, with the effect that the GM gave it.",
        "The greatest possible damage is the highest roll plus any bonuses.",
        "The part is missing for the rest of the battle. To make the loss last, the GM changes the passive.",
      ],
    },
  ],
};

const COMBAT: Chapter = {
  title: "Combat",
  rules: [
    {
      id: "portal.order",
      title: "Turn order",
      text: "The highest Speed goes first.",
      rulings: ["A change of Speed at once reorders those still to act. Nobody gains or loses a turn by it."],
    },
    {
      id: "portal.energy",
      title: "Energy",
      text: "You enter each battle with 3 energy, and get 3 more whenever you end a turn. It never passes your Stamina.",
      rulings: ["That limit holds for the first 3 as well."],
    },
    {
      id: "portal.action",
      title: "Your turn",
      text: "Use a Technique, naming its Mode and target, paying its cost and rolling its dice. Or use a basic tactic, which is free.",
      rulings: ["If the GM turns down something that you ask to do, you choose again at no cost."],
    },
    {
      id: "portal.second-action",
      title: "A second action",
      text: "You can act twice in a turn, for 1 extra energy and the loss of your next turn.",
      rulings: [
        "The lost turn gives no energy. If you can't pay for a second action, your turn ends by itself.",
      ],
      example:
        "From 3 energy, a cost-2 Technique and then Grab leave 0. You end the turn on 3, and miss the next.",
    },
    {
      id: "portal.block",
      title: "Block",
      text: "Every point of energy that you put into it takes 1 off the damage you suffer next turn.",
      rulings: [
        "Block is a pool that hits wear down, after other reductions. A hit that pierces it leaves it whole.",
        "What is left is lost when your place in the order comes again, even if you gave that turn up.",
      ],
    },
    {
      id: "portal.rest",
      title: "Rest",
      text: "Get 1 energy. It has to be your only action of the turn.",
      example: "With Stamina 10 and 3 energy, Rest ends your turn on 7.",
    },
    {
      id: "portal.item",
      title: "Item",
      text: "Do what an item's description says, or prepare a one-time Technique with it for your next turn.",
      rulings: [
        "The GM translates the one-time Technique. Using it uses up the item. If your next turn goes by without it, it lapses and you keep the item.",
        "When an item has no effects yet, the battle asks the GM what it does.",
      ],
    },
    {
      id: "portal.grab",
      title: "Grab",
      text: "Put something that you can see nearby into your Inventory.",
      rulings: ["The things that the GM has listed are free to take. For anything else, the GM is asked."],
    },
    {
      id: "portal.reposition",
      title: "Reposition",
      text: "Go to another spot. The GM decides whether it helps you.",
    },
    {
      id: "portal.disengage",
      title: "Disengage",
      text: "You leave the fight if your enemy agrees. If not, roll 1d20: you leave only if it beats the Speed of the fastest enemy.",
      rulings: [
        "Everyone has a “let them go” switch, which starts off. The enemy agrees when all of them who are still fighting have it on.",
      ],
    },
    {
      id: "portal.talk",
      title: "Talk",
      text: "Speaking is free, in or out of your turn, and the GM may let it settle the fight.",
    },
    {
      id: "portal.out-of-combat",
      title: "Between battles",
      text: "Energy has no limit when you aren't fighting.",
      rulings: [
        "Use Techniques and items from your sheet. Health and Inventory are kept from one battle to the next; a practice battle starts at full health.",
        "Health that a passive adds counts between battles too: with Health 12 and a passive of +5, the sheet runs to 17.",
        "Effects that count turns, move energy or sever do nothing here. Only the GM can deal damage to a character who isn't yours.",
      ],
    },
  ],
};

const NEAR_DEATH: Chapter = {
  title: "Near Death",
  rules: [
    {
      id: "portal.near-death",
      title: "Near Death",
      text: "With 0 health you are Near Death. You keep fighting, but the next damage kills you.",
      rulings: [
        "Damage left over from the hit that took you to 0 is lost. A hit that is reduced to nothing doesn't kill.",
        "A house rule makes NPCs drop out of the fight at 0 instead.",
      ],
    },
    {
      id: "portal.overexertion",
      title: "Overexertion",
      text: "A second Technique in one turn is fatal while you are Near Death.",
      rulings: [
        "You are asked to confirm. The Technique works, and then you die, even if it healed you.",
        "A one-time Technique counts. Pairing a Technique with a tactic is safe.",
      ],
    },
    {
      id: "portal.near-death-energy",
      title: "Energy while Near Death",
      text: "A turn brings you just 1 energy.",
      rulings: ["That is all you get: Rest and gifts of energy add nothing."],
    },
    {
      id: "portal.near-death-healing",
      title: "Healing while Near Death",
      text: "Roll 1d2 for any healing that you receive. On a 1 it does nothing.",
      rulings: ["Its cost is spent either way. The roll is made between battles as well."],
    },
    {
      id: "portal.recovery",
      title: "Recovery",
      text: "Each time you come back from Near Death, add 2 to every stat that isn't prime.",
      rulings: [
        "You recover when healing, or a rest from the GM, lifts you above 0. A rest can't fail. Health set by an override gives no gain.",
        "There is no gain if you or an ally put you Near Death. Between battles, all player characters are allies.",
        "The gain is permanent. It follows the healing, so the new Health isn't filled, and it goes by your stats as they are then.",
      ],
      example: "9/10/11 grows to 11/12/11, and after another recovery to 11/14/11.",
    },
    {
      id: "portal.death",
      title: "Death",
      text: "When your character dies, you make another.",
      rulings: [
        "Everyone can still read the old sheet.",
        "If the GM overrules a death, the character comes back Near Death.",
      ],
    },
  ],
};

export const CHAPTERS = [CHARACTER, COMBAT, NEAR_DEATH];

import type { Chapter } from "../../core/rulebook";

export const CAMPAIGN_CHAPTERS: Chapter[] = [
  {
    title: "Wagers",
    rules: [
      {
        id: "voltage.wager",
        title: "The wager",
        text: "When a Trainer tries something, the player and the GM each put up Voltage unseen. The player adds a bonus to their stake, and the two are compared.",
        table: {
          head: ["The player's total is", "Outcome", "Payment"],
          rows: [
            ["Higher", "Success", "The player pays the GM 1, or nothing on a stake of 0"],
            ["Equal", "Success at a cost", "The player pays the GM the whole stake"],
            ["Lower", "Failure, which may damage the Trainer", "The GM pays the player 1"],
          ],
        },
        rulings: [
          "The GM stakes second, and both stakes show at once. Until then the player may change or withdraw theirs.",
        ],
        example:
          "A stake of 2 with a Trait of 3 beats 4, and pays 1. A stake of 3 with a bonus of 1 ties 4, and pays 3.",
      },
      {
        id: "voltage.wager-bonus",
        title: "Bonuses",
        text: "Add the whole rank of one Trait that fits the attempt squarely. Or add up to five Traits, Qualities and Items that help a little.",
        rulings: [
          "Each that helps a little adds 1.",
          "The Assists of your Pokémon count as Traits.",
          "Damage comes off a Trait's rank. Anything disabled, destroyed or at rank 0 adds nothing.",
          "The GM sees what you claim, and may strike some of it before staking.",
        ],
      },
      {
        id: "voltage.sacrifice",
        title: "Sacrifice",
        text: "To keep the 1 Voltage that a success costs, destroy an Item, disable a Quality or damage a Trait.",
        rulings: [
          "You choose after the reveal, from what is still intact. An Assist can't be sacrificed.",
          "A sacrifice can't pay for a tie or an Ante.",
          "If you don't answer, the GM may take the Voltage.",
        ],
      },
      {
        id: "voltage.plot-wager",
        title: "Plot wagers",
        text: "You can also wager for a twist in the story, a stroke of luck, or a special effect on a Pokémon's action. No bonus applies, and no sacrifice.",
        rulings: [
          "Either kind of wager may be made during a battle. It shows in the battle's log, and the GM carries out what was won with an override that names the wager.",
          "Beside a practice battle a wager is practice too. No Voltage moves, nothing is harmed, and a win buys nothing in Downtime.",
        ],
      },
      {
        id: "voltage.ante",
        title: "The Ante",
        text: "When a plot wager asks for a lot, the GM may set an Ante. A success pays it, besides the usual price.",
        rulings: [
          "Any wager may have an Ante, and a tie pays it too.",
          "After an Ante or a struck bonus, the player stakes afresh or withdraws.",
          "You must be able to afford the stake and the Ante together.",
        ],
        example: "A plot wager of 3 against 1, with an Ante of 2, pays 3.",
      },
      {
        id: "voltage.stockpile",
        title: "The GM's stockpile",
        text: "",
        rulings: [
          "The stockpile grows by 5 for each player's Trainer that is approved. The GM may change it, in plain sight.",
          "Nobody can stake more than they hold.",
          "A Trainer has one wager open at a time, and the GM may turn it down.",
          "Staked Voltage can't be used for anything else, and the balance that others see doesn't move. So that nobody can probe the stake, only the player may buy for that Trainer meanwhile.",
          "Wagers move Voltage about. They never add to the total, nor take from it.",
        ],
      },
    ],
  },
  {
    title: "Improving",
    rules: [
      {
        id: "voltage.improve-trainer",
        title: "Improving a Trainer",
        text: "Raising a Trait costs its new rank in Voltage. A second Minor Trait costs 1, and two is the limit. 1 Voltage also buys an Item or a Quality, brings back a disabled Quality, or heals 1 damage to a Trait.",
        rulings: ["Damage doesn't lower the price of a rank."],
      },
      {
        id: "voltage.improve-pokemon",
        title: "Improving a Pokémon",
        text: "Raising a stat, or an Assist that it already has, costs the new value in Voltage.",
        rulings: ["HP is priced before it is doubled."],
        example: "Attack 4 to 5 costs 5. HP 6 to 8 costs 4.",
      },
      {
        id: "voltage.experience",
        title: "Experience",
        text: "Battles earn a Pokémon Experience, which it can spend like Voltage on its own stats and Assists.",
        rulings: [
          "Each player's Pokémon that was on the board earns 1. The GM may change that when confirming the result.",
          "One purchase may mix Experience and Voltage.",
        ],
      },
      {
        id: "voltage.downtime",
        title: "Downtime",
        text: "Upgrades are bought in Downtime, and each needs a post about the training. If the teacher, the materials or the time are in doubt, winning a wager secures them.",
        rulings: [
          "The GM opens and closes Downtime, and says which kinds of upgrade need a wager. One win covers one purchase, in the same Downtime.",
          "Voltage that is spent leaves the game.",
        ],
      },
      {
        id: "voltage.level",
        title: "Levels and evolution",
        text: "",
        rulings: [
          "The rules don't say what a Level brings. The GM awards Levels, along with any stat points, new or replaced Moves and Assists, or an evolution into another species.",
        ],
      },
    ],
  },
];

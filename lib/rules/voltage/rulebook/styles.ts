import type { Chapter } from "../../core/rulebook";

export const STYLE_CHAPTERS: Chapter[] = [
  {
    title: "Styles",
    note: "Ruling: in a Field with only one Arena, a style's Shift is left out.",
    rules: [
      {
        id: "voltage.mobile",
        title: "Mobile",
        text: "The user has to Shift within its Field, either before the attack or after it.",
        rulings: [
          "Its ordinary Shift is not used up. One that started its turn beside a foe has none to use.",
        ],
      },
      {
        id: "voltage.powerful",
        title: "Powerful",
        text: "The target is sent to another Arena of the Field, and may take bonus damage to any one stat.",
        rulings: [
          "The user chooses the Arena and the stat.",
          "By default the bonus is 1 more point. A house rule sends the defense damage to that stat instead.",
        ],
      },
      {
        id: "voltage.offensive",
        title: "Offensive",
        text: "Like Powerful, except that the user Shifts as well as the target.",
        rulings: ["Both end in the same Arena."],
      },
      { id: "voltage.ranged", title: "Ranged", text: "The target may be anywhere in the user's Field." },
      {
        id: "voltage.priority",
        title: "Priority",
        text: "The user goes ahead of everyone who isn't using a Priority Move. Speed decides among those who are.",
        rulings: [
          "Ready the Move in secret at any time before the round starts. For round 1, do so in the lobby.",
          "A readied Move takes one of the four Active places, and keeps it once the round starts.",
          "At its early place the Pokémon uses that Move, with its Shift as usual, or waits for its usual place.",
          "If it wasn't readied, the Move works at the usual place.",
        ],
      },
      {
        id: "voltage.locking",
        title: "Locking",
        text: "The Move that the target used last is barred to it for its next turn.",
      },
      {
        id: "voltage.trapping",
        title: "Trapping",
        text: "For its next turn the target can't Shift, nor use anything that makes anyone Shift.",
        rulings: ["Others can still move it."],
      },
      {
        id: "voltage.covering",
        title: "Covering",
        text: "Choose one. Taunt: the target has to aim its next attack at the user. Defend: name a second Pokémon, and until the user's next turn starts, the user takes every Move aimed at it.",
        rulings: [
          "The second Pokémon must be in the user's Field. With only two sides, it must be an ally.",
          "A Move is redirected once at most, reach or no reach, and the newest defender takes it. Other actions aren't redirected.",
          "An attack is any Move or action with a target. A taunted Pokémon can aim at nobody else until it has attacked the taunter, or the taunter faints, is swapped or leaves the Field.",
          "A new taunt replaces an old one.",
        ],
      },
      {
        id: "voltage.testing",
        title: "Testing",
        text: "The user finds out the target's types, and its choice of the target's Active Moves, Weaknesses or Resistances.",
        rulings: [
          "Those four are hidden from other sides, on the board and on the sheet. What one Pokémon learns, its whole side knows until the battle ends.",
          "Stats are public, and so is a Move once it is used. Whatever a hit shows (STAB, a Weakness, a Resistance, or neither) is known to all who watch.",
          "A preview works only from what you know, and says what is still untested.",
        ],
      },
      {
        id: "voltage.finisher",
        title: "Finisher",
        text: "Whatever it would take from a defense, it takes from HP.",
      },
      {
        id: "voltage.boosting",
        title: "Boosting",
        text: "It has no target. The user regains 2 HP, and 2 of the stat that the Move names. That stat may end up 1 over its maximum, or 2 over if it is HP.",
        rulings: [
          "Boosting (HP) therefore restores 4.",
          "Healing never pulls down a stat that is over its maximum. The excess is lost when the battle ends.",
        ],
        example:
          "With At 3 of 3 and HP 5 of 6, Boosting (At) gives At 4 and HP 6. With HP 6 of 6, Boosting (HP) gives 8.",
      },
      {
        id: "voltage.recovering",
        title: "Recovering",
        text: "It has no target. Half of maximum HP is restored.",
      },
      {
        id: "voltage.refresh",
        title: "Refresh",
        text: "It has no target. It restores 2 HP, and 1 of every other stat.",
      },
      {
        id: "voltage.harassing",
        title: "Harassing",
        text: "The stat that the Move names takes 2 damage: 3 if the target is Weak to the type, and 1 if it Resists. HP is untouched, so STAB adds nothing.",
      },
    ],
  },
  {
    title: "Other actions",
    rules: [
      {
        id: "voltage.actions",
        title: "Actions in place of a Move",
        text: "Every Pokémon has these. Each borrows a style's effect, does no damage, and doesn't count as an Active Move.",
        table: {
          head: ["Action", "Works like"],
          rows: [
            ["Taunt", "Covering, to taunt"],
            ["Defend", "Covering, to defend"],
            ["Watch", "Testing"],
            ["Push", "Offensive"],
            ["Throw", "Powerful"],
            ["Trip", "Trapping"],
            ["Distract", "Locking"],
          ],
        },
      },
      {
        id: "voltage.guard",
        title: "Guard",
        text: "The user stands in the way between two Fields. A Pokémon that tries to cross lands in the user's Arena.",
        rulings: [
          "One of the two is the user's own Field. The Guard works in both directions, stops only foes, and lasts until the user's next turn starts.",
        ],
      },
    ],
  },
];

import type { Chapter } from "../../core/rulebook";

export const BATTLE_CHAPTERS: Chapter[] = [
  {
    title: "Board and turns",
    rules: [
      {
        id: "voltage.board",
        title: "Fields and Arenas",
        text: "The board is made of Fields, and each Field of Arenas.",
        rulings: [
          "The GM names them. Every Field leads to every other, except where the GM closes the way.",
          "There is room in an Arena for any number of Pokémon.",
        ],
      },
      {
        id: "voltage.order",
        title: "Turn order",
        text: "In each round the fastest Pokémon goes first, and the slowest last.",
        rulings: [
          "Current Speed counts, as it stands at the start of the round.",
          "A newcomer acts from the next round.",
        ],
      },
      {
        id: "voltage.active-moves",
        title: "Active Moves",
        text: "A Pokémon can use only four different Moves in one battle. These are its Active Moves.",
        rulings: [
          "If it knows four or fewer, they are all Active. Otherwise a Move turns Active when first used.",
        ],
      },
      {
        id: "voltage.shift",
        title: "A turn",
        text: "On its turn a Pokémon may use one Move or other action, and may Shift once to another Arena of its Field, in either order.",
        rulings: ["Aiming at a Pokémon in another Arena spends your Shift on getting there, if you have it."],
      },
      {
        id: "voltage.disengage",
        title: "Disengaging",
        text: "If a foe shares its Arena when its turn starts, a Pokémon must Disengage to leave: it Shifts, and uses no Move that turn.",
        rulings: [
          "It takes no other action either.",
          "A Shift that belongs to a Move or an action works as usual.",
          "A fainted Pokémon holds nobody, even if it fainted in this very turn.",
        ],
      },
      {
        id: "voltage.change-field",
        title: "Changing Field",
        text: "Going to another Field uses up the turn.",
        rulings: [
          "You choose the Arena that you arrive in.",
          "A Pokémon that would have to Disengage can't change Field, unless its Field has only one Arena.",
        ],
      },
      {
        id: "voltage.reach",
        title: "Reach",
        text: "",
        rulings: [
          "The target must be in the user's Arena, unless the Move is Ranged.",
          "An ally can be a target, except of Taunt and Watch.",
        ],
      },
      {
        id: "voltage.faint",
        title: "Fainting and reserves",
        text: "",
        rulings: [
          "Stats stop at 0. A Pokémon at 0 HP faints.",
          "A side fights on while it has a reserve. Other sides know how many there are, and meet each when it enters.",
          "Swapping uses up the turn, and a Trapped Pokémon can't. The one called back loses its conditions, and keeps its Active Moves.",
          "Replacing a fainted Pokémon is free, once the turn is over. If its Trainer has no reserve, an ally with nobody on the board sends one.",
          "A replacement enters the same Arena, and acts from the next round.",
          "Damage stays on the sheet until Downtime, or until the GM grants a rest. Practice battles and copies of an NPC start at full health.",
        ],
      },
    ],
  },
  {
    title: "Damage",
    note: "The order is: base damage, STAB, Weakness, bonus damage, Resistance, Finisher.",
    rules: [
      {
        id: "voltage.damage",
        title: "Base damage",
        text: "A Physical Move sets Attack against Defense, and a Special Move sets Special Attack against Special Defense. The target loses the difference in HP, and then 1 from the defense that it used.",
        rulings: ["Current stats count, and damage is never below 0."],
        table: {
          head: ["Attack", "Defense", "Case", "HP damage", "Defense damage"],
          rows: [
            ["4", "2", "Plain", "2", "1"],
            ["1", "3", "Plain", "0", "1"],
            ["1", "3", "STAB", "1", "1"],
            ["4", "2", "STAB, Weak", "3", "2"],
            ["4", "2", "STAB, Resisted", "2", "0"],
            ["4", "2", "Finisher, Weak", "4", "0"],
            ["4", "2", "Finisher, Resisted", "1", "0"],
          ],
        },
      },
      {
        id: "voltage.stab",
        title: "Same Type Attack Bonus (STAB)",
        text: "A Move that shares a type with its user deals 1 HP damage, however the stats compare.",
        rulings: ["By default that 1 is added to the base damage. A house rule makes it a minimum instead."],
      },
      {
        id: "voltage.weakness",
        title: "Weakness",
        text: "A target that is Weak to the Move's type loses 1 more from its defense.",
      },
      {
        id: "voltage.resistance",
        title: "Resistance",
        text: "A target that Resists the Move's type takes 1 less damage to each stat.",
        rulings: ["HP counts as one of those stats."],
      },
    ],
  },
];

import type { OptionSpec } from "./options";

/** One rule of the reference. The log, refusals and tests all name it by its id. */
export interface Rule {
  id: string;
  title: string;
  /** What the game's author laid down, in our words. Empty if the whole rule is a ruling. */
  text: string;
  /** What Tamerhall decided where the author is silent or unclear. */
  rulings?: string[];
  table?: { head: string[]; rows: string[][] };
  example?: string;
}

export interface Chapter {
  title: string;
  note?: string;
  rules: Rule[];
}

export const TABLE_OPTIONS: OptionSpec[] = [
  {
    id: "physicalDice",
    rule: "table.dice",
    label: "Real dice",
    kind: "pick",
    values: [
      { value: "off", label: "Off: the server rolls everything" },
      { value: "on", label: "On: real dice may be typed in" },
    ],
  },
];

export const TABLE_CHAPTER: Chapter = {
  title: "At every table",
  note: "These rulings are Tamerhall's own, and hold in every game.",
  rules: [
    {
      id: "table.ties",
      title: "Ties in turn order",
      text: "",
      rulings: ["Each combatant rolls once on entering. That roll breaks all its ties for the whole battle."],
    },
    {
      id: "table.start",
      title: "Starting a battle",
      text: "",
      rulings: [
        "With a quick start, a battle begins as soon as it is opened, unless the game has something that can be chosen only before round 1.",
        "If it has, the battle waits for those who could choose it. It also waits for anyone who faces a player, so that no foe learns anything from who is asked. Onlookers may.",
        "Whoever is asked has a day to answer, and is then taken to be ready.",
        "A fight from a scene has a quick start, and the GM is ready by starting it.",
        "Without a quick start, everyone says when they are ready. Either way, the GM may start sooner.",
      ],
    },
    {
      id: "table.npcs",
      title: "The GM's NPCs",
      text: "",
      rulings: [
        "An NPC needs no approval, and the GM changes one without giving a reason. It stays hidden until it is shown.",
        "A name alone makes one, with everything else filled in at random.",
      ],
    },
    {
      id: "table.prepared",
      title: "Prepared fights",
      text: "",
      rulings: [
        "The party is every player's character and monster that can fight, and is neither down nor in another battle. Where a game has reserves, the first of each team starts on the board.",
        "When a prepared fight starts, its first empty side is filled with the party as it stands then.",
        "An easy fight is one that the party wins about 85 times in 100 with the computer playing both sides, a fair one 55 and a hard one 25. Making a fight so changes how strong its NPCs are, and never how many.",
      ],
    },
    {
      id: "table.quests",
      title: "Quests and keepsakes",
      text: "",
      rulings: [
        "When the GM completes a quest, each sheet that they pick gets its whole reward. A quest pays once.",
        "A keepsake, such as a badge, shows on a sheet and has no effect on any rule.",
      ],
    },
    {
      id: "table.sides",
      title: "Sides and the end of a battle",
      text: "",
      rulings: [
        "Two or more sides take part, each as large as you like. The battle ends when no two of them can still fight, or on the GM's word.",
        "The GM may bring combatants in or take them out at any time. That costs nobody a turn and gives nobody one, and whatever hung on a combatant that left is over.",
        "One who is taken out and added again comes back as it left, under its own name. An NPC that had fallen joins as a copy instead, and in practice everyone starts afresh.",
        "While a battle is open, a sheet can't be changed in what the result will write to it, such as its health.",
        "Any player may concede.",
        "A character can't be in two battles that count at once.",
      ],
    },
    {
      id: "table.reversal",
      title: "Taking something back",
      text: "",
      rulings: [
        "A ledger entry is never erased. The GM reverses it, once, with an entry that pays it back.",
        "Reversing any entry of a purchase undoes the whole purchase: the sheet loses what was bought, and all that was paid goes back to whoever paid it.",
        "A deleted sheet is restored as it was, with what it held.",
      ],
    },
    {
      id: "table.override",
      title: "The GM's last word",
      text: "",
      rulings: [
        "The GM may change any value or condition, move a token, skip a turn, approve a sheet that breaks the rules, or overrule a death. The record shows each override and why it was made.",
        "GMs may have characters too. When one of those fights, its owner sees only what a player would, provided that another GM is free to referee.",
      ],
    },
    {
      id: "table.sealed",
      title: "Sealed choices",
      text: "",
      rulings: [
        "Nobody else sees your sealed choice before the last one is in, not even the GM. Until then you may change it.",
        "A GM who stands in for you writes over your choice unseen.",
        "On a device that is passed round, a seat's sealed choice is never shown again before the reveal, even to that seat.",
        "When a reveal is undone, everyone chooses afresh. What they chose before stays in the log with a line through it.",
        "What you readied in secret before the steps that are undone stays readied, unless one of them showed it. You are told of whatever an undo drops.",
      ],
    },
    {
      id: "table.orders",
      title: "Standing orders",
      text: "",
      rulings: [
        "You may leave a plan for each of your combatants: up to 6 steps, and up to 3 conditions on anyone's health, for up to 30 rounds. It knows only what you can see, and nobody else sees it, not even the GM.",
        "At each turn the first condition that holds is followed. Otherwise the next step is played. What is left of the turn is then passed up.",
        "The plan stops, and you are called, when its action isn't legal, when anyone falls or leaves, when someone else announces a kill, when a step is undone, or after its rounds.",
        "Its first action must be legal when you leave it. A later one may be something that is barred for now.",
      ],
    },
    {
      id: "table.scenes",
      title: "Scenes",
      text: "",
      rulings: [
        "A scene that waits for you is a turn, under the same deadline. Any post of yours answers it, and so does passing. A stand-in answers by posting in your character's voice, or by passing.",
        "Where a late turn would be skipped or played by the computer, a late post is passed.",
        "Narration that goes with a sealed choice is kept as secret as the choice, and is told when that is played. An undo takes back the narration with its step.",
        "A withdrawn post keeps its rolls, and a post's rolls are as secret as the post is.",
        "What is begun or rolled in a scene for the GMs only is known to them alone, and to anyone who has a seat in it.",
      ],
    },
    {
      id: "table.dice",
      title: "Dice",
      text: "",
      rulings: [
        "Rolls are made by the server and kept for good, each with its purpose. An undone roll gets a line through it, and the next attempt uses new dice.",
        "Dice written in a post or in chat are rolled once. An exploding die is rolled again at most 1,000 times, and a division keeps its fraction.",
        "A roll that settles something secret is secret too.",
        "With the house rule for real dice, you may type in the faces that you rolled. The log says that they were typed.",
      ],
    },
  ],
};

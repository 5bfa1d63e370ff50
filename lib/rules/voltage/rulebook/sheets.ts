import type { Chapter } from "../../core/rulebook";
import { ASSIST_TEXT, LOYALTY_TEXT, TYPES } from "../vocabulary";

export const SHEET_CHAPTERS: Chapter[] = [
  {
    title: "Trainers",
    rules: [
      {
        id: "voltage.trainer",
        title: "A new Trainer",
        text: "Write a name, a Goal to strive for, a Belief to fall back on and a Fear. Choose your Traits and one signature Item. You may add one Quality: a mood or a pastime, with no rank. You start with 5 Voltage.",
        rulings: ["The 5 Voltage arrive when the GM first approves the sheet. The GM's own NPCs hold none."],
      },
      {
        id: "voltage.traits",
        title: "Traits",
        text: "Share 4 ranks among no more than three Traits, with 3 at most in any one. The first is your Major Trait, a calling or a background, and names three things that it helps you do. Any other is a Minor Trait, and names one.",
        example: "Caver 3 (climbing, squeezing through gaps, reading rock) and Cook 1 (camp meals).",
      },
    ],
  },
  {
    title: "Pokémon",
    note: `The stats are HP, Attack (At), Defense (Df), Speed (Sp), Special Attack (SA) and Special Defense (SD). The 17 types are ${TYPES.join(", ")}.`,
    rules: [
      {
        id: "voltage.pokemon",
        title: "A new Pokémon",
        text: "Give it a name, one of the 649 species and any two types: they say what it attacks well with, and may differ from the official ones. Add a Demeanor (how it comes across), a Need (what it wants from you) and a Quirk. A starter is Level 5, and a capture may be higher. The first of three stages makes the best starter, and a legendary the least fitting.",
        rulings: ["The two types must differ.", "An unusual starter gets a hint, and is still legal."],
      },
      {
        id: "voltage.dex",
        title: "More species",
        text: "",
        rulings: [
          "A house rule opens all nine generations, with their regional forms. Species and Moves then have the types of the latest games, Fairy is an 18th type, and 8 Weaknesses is the limit.",
          "The GM may add species, which every player can then pick. Each has types, Moves to suggest and evolutions.",
        ],
      },
      {
        id: "voltage.opponents",
        title: "Opponents by Level",
        text: "",
        rulings: [
          "An opponent made from a species and a Level has a starter's 5 points at Level 5, and one more or fewer for each Level above or below. A house rule changes that rate.",
          "Its points follow its species' strengths in the video games. Those for attacking go mostly to the stat that its first Move uses.",
          "It knows two Moves, a third from Level 10 and a fourth from Level 15, if its species has so many.",
          "A wild one is Hostile, Unfriendly or Neutral. One in a Trainer's team is Friendly.",
        ],
        example: "A Level 14 Onix has 14 points, and its Defense gets the most.",
      },
      {
        id: "voltage.loyalty",
        title: "Loyalty",
        text: "Most starters are Friendly. Look after a Pokémon's Need and it warms to you; ignore the Need and its Loyalty drops.",
        table: { head: ["Loyalty", "What it means"], rows: Object.entries(LOYALTY_TEXT) },
        rulings: ["The GM changes Loyalty, and gives a reason.", "A battle shows it, and never enforces it."],
      },
      {
        id: "voltage.weak-resist",
        title: "Weaknesses and Resistances",
        text: "Take as many Weaknesses as you like; 3 to 6 works well. Then take that many Resistances, and two more.",
        rulings: ["A type can't be on both lists, which makes 7 Weaknesses the limit."],
      },
      {
        id: "voltage.stats",
        title: "Stats",
        text: "Begin with 1 in Attack, Special Attack and Speed, and 2 in HP, Defense and Special Defense. Add 5 points where you like, and last of all double HP.",
        example:
          "One point on HP, three on Special Attack and one on Speed give HP 6, At 1, Df 2, Sp 2, SA 4, SD 2.",
      },
      {
        id: "voltage.moves",
        title: "Moves",
        text: "A starter has two Moves. Each has a name, a type, a style, and a category: Physical, Special or Status. A Boosting, Recovering, Refresh or Harassing Move is always Status.",
        rulings: [
          "A Move may have no style.",
          "A Status Move of another style still needs a target. It has the style's effect, and does no damage.",
          "A Finisher can't be Status, and Harassing can't name HP.",
          "A Pokémon's Moves have different names.",
        ],
      },
      {
        id: "voltage.assists",
        title: "Assists",
        text: "Assists are to a Pokémon what Traits are to a Trainer. A starter has one, at rank 1.",
        table: { head: ["Assist", "What it does"], rows: Object.entries(ASSIST_TEXT) },
      },
      {
        id: "voltage.capture",
        title: "Captures",
        text: "",
        rulings: [
          "The GM gives a wild Pokémon to a Trainer, choosing its Level and Loyalty. Any damage comes with it.",
          "If the sheet stands for several, the GM may hand over a copy and keep the wild one.",
          "A Trainer may try a catch as a wager, during a battle or after it, on any wild Pokémon that was on its board. It takes no turn. If the wager is won, even at a cost, the GM confirms Level and Loyalty, and the Pokémon leaves the battle.",
        ],
      },
    ],
  },
];

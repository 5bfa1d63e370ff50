import type { Chapter } from "../../core/rulebook";
import { effectText } from "../abilities/workings";
import { STARTER_CATALOGUE } from "../catalogue";
import { SCALE } from "../sheets/scale";
import { ATTRIBUTE_NAMES, ATTRIBUTES, CLASS_TERMS, CLASSES, figure } from "../vocabulary";

export const CHARACTERS: Chapter = {
  title: "Characters",
  note: "Players earn points by fighting and writing, and turn them into monsters. The GM and the co-GMs are the league's referees.",
  rules: [
    {
      id: "spheres.start",
      title: "Starting and spending points",
      text: "You begin with as many points as the weakest player has in total, and never fewer than 10. What you don't spend is stored. A purchase stands only once the referee knows of it.",
      rulings: [
        "A combatant's Total Points (TP) are what was spent on it, and at least 1. Your own total is all that you have spent, stored or had earmarked. Fractions are dropped unless a rule says otherwise.",
        "The weakest player is looked for among the other characters in play, so not among the retired or the dead.",
        "Every purchase is reported to the referees, who can reverse it on the sheet or in the ledger.",
        "A player has one character at a time. A GM may have several.",
      ],
    },
    {
      id: "spheres.classes",
      title: "Classes and colours",
      text: "Black abilities work on attributes, Green ones on teams, Red ones are tricks and combat, and White ones are evolution. Each class gets one colour at half price, rounded up, and pays double for another.",
      rulings: [
        "The half or double is taken of all levels together, so it makes no difference how you space your purchases. Attributes always cost the same.",
        "A Tamer's tools and abilities each serve one monster. They are bought on that monster's sheet, count in its TP, and share its fate.",
      ],
      table: {
        head: ["Class", "Half price", "Double price", "Who has the attributes"],
        rows: CLASSES.map((id) => {
          const { name, half, double } = CLASS_TERMS[id];
          return [name, half, double, id === "tamer" ? "Their monsters" : "The character"];
        }),
      },
      example:
        "Three levels of an ability priced 3 come to 5 at half price (paid as 2, 1 and 2), and to 18 at double.",
    },
    {
      id: "spheres.attributes",
      title: "Attributes",
      text: "One point is worth 100 HP, or 10 in Attack, Defense or Speed. A Tamer is only human, with 1 in each.",
      rulings: ["Any attribute without points is 1 as well."],
      table: {
        head: ["Attribute", "For comparison"],
        rows: ATTRIBUTES.map((id) => [
          ATTRIBUTE_NAMES[id],
          SCALE[id].map(({ from, like }) => `${figure(from)}: ${like}`).join("; "),
        ]),
      },
    },
    {
      id: "spheres.supports",
      title: "Supports",
      text: "",
      rulings: [
        "A support is an ally on a sheet of its own. You pay for it as for a monster, at your class's prices, and it fights as one.",
      ],
    },
    {
      id: "spheres.abilities",
      title: "Abilities",
      text: "The game mentions abilities such as Evolution, Area Effect and Disable, but its list of them has not survived.",
      rulings: [
        "Each league has a catalogue that its GM edits. The starting one, in the table, is Tamerhall's invention. A new price changes nothing that was already bought.",
        "Evolving, or powering up HP, raises the maximum and leaves the damage taken as it is.",
        "Disable lasts for the rest of its round and then one round a level. A Disabled Evolution or Power Up stops multiplying meanwhile. A fusion that has formed stays.",
        "Heal may be used on oneself, but not on the fallen.",
        "A Team Attack happens by itself, and its damage is credited in proportion to Attack. A right Counter turns back the named member's part only; a wrong one leaves no Defense against any of it.",
        "A fusion forms when two allies choose it for each other. The first of them to act leads it. It has the abilities, wounds and announced kills of both, and they share its damage dealt evenly.",
      ],
      table: {
        head: ["Ability", "Colour", "Price a level", "Top level", "Effect"],
        rows: STARTER_CATALOGUE.map((ability) => [
          ability.name + (ability.passive ? " (passive)" : ""),
          ability.colour,
          String(ability.price),
          String(ability.topLevel),
          effectText(ability),
        ]),
      },
    },
    {
      id: "spheres.parts",
      title: "Abilities made of parts",
      text: "",
      rulings: [
        "An ability has up to 6 parts. Each says when it acts, on whom, what it changes, by how much a level, and for how long. The starting abilities are one part each.",
        "All the parts that act as an action happen together, in order, and share one target.",
        "HP that a part takes away ignores Defense, Counter and Protect, and counts as damage dealt. It is no attack, so it sets no other part off. Neither does an attack that is turned back.",
        "Percents on one attribute are added up, and never come to less than −90 or more than +2,000. A part that acts again starts its time afresh, and doesn't count twice.",
        "Parts that act on entering, or as a round ends, go by Speed. One who joins in mid-round enters as the next round opens.",
        "The parts of a Disabled ability don't act. What they have already done stays, except for Evolution and a Power Up.",
      ],
    },
    {
      id: "spheres.castes",
      title: "Castes",
      text: "Nobody has more than one caste. Soldiers are the Queen's many weak servants. A Tamer's monster is a Princess or a Prince, and can rise to Queen or King, and on to Empress or Emperor. A King and a Queen together bring forth Knights and Half-Knights, and Super-Knights stand above those. Bishops and Super-Bishops draw their strength from Purity.",
      rulings: ["A referee grants a caste. It is a title, and alters no number."],
    },
    {
      id: "spheres.marks",
      title: "Sphere Marks",
      text: "Burning out and absorbing a Sphere each leave a Mark. NPCs never have any. What Marks cost their bearer has not survived.",
      rulings: [
        "Each sheet lists its Marks with their causes, next to whatever the GM has written about them in the house rules.",
        "The GM may give Marks penalties, made of the same parts as abilities. Each begins at a count of Marks, and may grow by a level with each further Mark, up to level 20. They go by the Marks that a combatant has when it joins a battle, and can't be Disabled.",
      ],
    },
  ],
};

import type { Chapter } from "../core/rulebook";
import { RARITIES, RARITY_FACES, RARITY_NAMES } from "../encounters/area";
import { advantageName, MIDDLES, opposedOdds } from "./rolls";
import { SUGGESTED_ASPECTS } from "./vocabulary";

const CHECKS: Chapter = {
  title: "Checks",
  note: "This game is mostly talk. Tamerhall holds the notes, the secrets and the dice, and the people at the table do the judging.",
  rules: [
    {
      id: "aspects.check",
      title: "Checks",
      text: "The GM listens to the player and looks at the mon's aspects. Something easy just works, and something impossible just fails. For anything in between the GM names a target: 2 for a mon that is very good at it, 4 for even chances, up to 6 for one that is very bad. Roll a d6, and succeed by reaching the target.",
      rulings: [
        "Outside a contest the GM says the target aloud, and anyone may tap it in and roll. Everyone sees which target was used.",
      ],
    },
    {
      id: "aspects.degrees",
      title: "Degrees",
      text: "For a richer answer, add a d3 to a check. It colours the result, and never turns it round.",
      table: {
        head: ["d3", "Success", "Failure"],
        rows: [
          ["1", "With a complication", "Critical"],
          ["2", "Plain", "Plain"],
          ["3", "Critical", "With a boon"],
        ],
      },
    },
    {
      id: "aspects.opposed",
      title: "Opposed rolls",
      text: "When two mons strive against each other, the advantage sets a middle number and one roll of 2d6 decides. A lower total goes to mon A, a higher one to mon B, and the middle itself is a draw. A wider gap is a bigger win.",
      table: {
        head: ["Advantage", "Middle", "Chances"],
        rows: MIDDLES.map((middle) => [
          advantageName(middle, "A", "B"),
          String(middle),
          opposedOdds(middle, "A", "B"),
        ]),
      },
    },
  ],
};

const MONS: Chapter = {
  title: "Mons",
  rules: [
    {
      id: "aspects.aspects",
      title: "Aspects",
      text: `Aspects are words for what a species does well. Anyone may offer one, the table settles on them together, and they can be changed later. Any word will do. Some to start from: ${SUGGESTED_ASPECTS.join(", ")}.`,
      rulings: [
        "A single mon may have further aspects of its own, which its keeper or the GM writes in view of all.",
        "A species is agreed when more than half of the players say so, or when the GM says so for the table. It needs an aspect and six traits first.",
        "After an edit, play goes on with the old words until the new ones are agreed.",
      ],
    },
    {
      id: "aspects.personality",
      title: "Personality",
      text: "Each species has six traits, best a mix of nice and nasty ones that make it do things. A mon rolls one of them when you meet it, and another when it is caught.",
      rulings: [
        "The second roll is repeated until it gives a different trait.",
        "The GM may hide the first trait until the players have worked it out. Catching the mon reveals it.",
        "With the GM's approval a keeper may start with a mon, and picks its two traits. It takes at most 3 hits.",
      ],
    },
    {
      id: "aspects.catch",
      title: "Catching",
      text: "No mon is caught against its will. First its trait has to be satisfied, which only sometimes means a fight. The players judge together whether it has been.",
      rulings: [
        "They vote on a named keeper, and it takes more than half of them. A GM who plays a keeper votes too.",
        "Votes are open, and may be changed until the vote ends. A failed vote may be called again.",
        "The GM may count a show of hands in place of the votes. A hand that is down says not yet.",
        "The GM may close a vote early. It then carries if more have voted for it than against.",
      ],
    },
    {
      id: "aspects.evolve",
      title: "Evolving",
      text: "To evolve, a mon must have both of its traits satisfied at one and the same time.",
      rulings: [
        "Its keeper or the GM names one scene, and the players vote on it as they do on a catch.",
        "The mon becomes a new species or a new form, with 4 or 5 hits. Its traits, its own aspects and its history stay with it.",
      ],
    },
    {
      id: "aspects.authorship",
      title: "Who makes up the world",
      text: "Usually everyone helps to invent species, aspects and traits. A table may leave all that to the GM instead.",
    },
  ],
};

const CONTESTS: Chapter = {
  title: "Contests",
  rules: [
    {
      id: "aspects.declare",
      title: "Declaring",
      text: "In a fight, a race or a dance-off, everyone says at once what their mon does and why. The GM judges an action on its own as a check. If it clashes with another, or would be resisted, the GM pairs the two mons for an opposed roll and says who has the advantage. Tell each result as something that really happens.",
      rulings: [
        "Declarations are sealed until the last is in. A mon whose declaration is skipped holds back.",
        "At one table, the GM may take it that everyone has said theirs aloud. Any that were typed are revealed then. For the others the GM says, on judging, whether harm was meant.",
        "One mon may be in several opposed rolls in a round.",
        "A mon that joins after the reveal can be paired or attacked, and first declares in the next round.",
      ],
    },
    {
      id: "aspects.endurance",
      title: "Endurance",
      text: "An ordinary mon can take 3 hits, a lesser one 2, and a great or evolved one 4 or 5. The last of them puts it out. You can also do without hits: tell the contest in words, until the GM calls it.",
    },
    {
      id: "aspects.hits",
      title: "Hits",
      text: "Losing an opposed roll costs 1 hit, or 2 when the total is more than 4 away from the middle. An attack that nobody opposes is a check with degrees, and deals 2 hits on a critical success.",
      rulings: [
        "Any other success deals 1 hit, as does an attack that the GM rules easy. Draws and failures deal none.",
        "A winner deals hits only if it declared that it meant harm.",
        "All of a round's hits land at its end, so two mons can put each other out.",
        "Hits are gone once the contest is.",
      ],
      example:
        "With a middle of 7, a total of 2 gives B two hits and a 3 gives it one. With a middle of 10, a 5 gives B two hits and a 12 gives A one.",
    },
  ],
};

const ENCOUNTERS: Chapter = {
  title: "Encounters",
  rules: [
    {
      id: "aspects.area",
      title: "Areas",
      text: "Every area is home to a common mon, an uncommon mon and a rare mon, or more of each.",
      rulings: [
        "An area may list “Something new”: a species that the table makes up on meeting it.",
        "The starter set of twelve species and three areas is Tamerhall's own.",
      ],
    },
    {
      id: "aspects.encounter",
      title: "Encounters",
      text: "One d6 tells how rare the mon is. Another tells how easy it is to find: a low roll gives only signs of it, and a high one leaves no doubt where it is.",
      rulings: [
        "On the second die, 1 or 2 is traces only, 3 or 4 is close by, and 5 or 6 is in plain sight.",
        "Mons of the same rarity have the same chance.",
        "A mon whose species is still a draft waits to roll its trait until the species is agreed.",
      ],
      table: {
        head: ["d6", "Rarity"],
        rows: RARITIES.map((each) => [RARITY_FACES[each], RARITY_NAMES[each]]),
      },
    },
  ],
};

export const CHAPTERS: Chapter[] = [CHECKS, MONS, CONTESTS, ENCOUNTERS];

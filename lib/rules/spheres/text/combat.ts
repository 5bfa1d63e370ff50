import type { Chapter } from "../../core/rulebook";

export const COMBAT: Chapter = {
  title: "Combat",
  rules: [
    {
      id: "spheres.round",
      title: "The round",
      text: "Everyone gets one action a round. The actions happen in order of Speed, fastest first.",
      rulings: [
        "All actions are sealed before any happens. The order is fixed at the reveal.",
        "Fall before your turn, and your action is lost. So is an attack on someone who is already down.",
        "Tamers stay out of the fight unless their player or the referee sends them in.",
      ],
    },
    {
      id: "spheres.damage",
      title: "Damage",
      text: "Each attack deals its Attack less the target's Defense, and never less than 0. A combatant faints at 0 HP.",
      rulings: [
        "Every battle opens at full HP. When a fight goes on with no healing, the referee adds the newcomers to the same battle.",
        "Evolution, Guts, Power Up and stance are all multiplied before the one rounding.",
        "The referee may draw a battle in which nobody can be hurt, and is asked about it after 10 rounds in which nobody's HP reaches a new low.",
      ],
    },
    {
      id: "spheres.stances",
      title: "Strong, Normal and Weak",
      text: "A Strong attack has double Attack and leaves you with half your Defense. A Weak one has half Attack and gives you double Defense. A Normal one changes neither.",
      table: {
        head: ["A", "B", "A's HP after", "B's HP after"],
        rows: [
          ["Normal", "Normal", "290", "380"],
          ["Strong", "Normal", "280", "340"],
          ["Weak", "Strong", "280", "400, or 390 if stances last the whole round"],
          ["Strong", "Counter, guessing Strong", "200", "400"],
          ["Strong", "Counter, guessing Weak", "280", "320"],
          ["Counter", "Counter", "300", "400"],
        ],
      },
      example:
        "The table shows first rounds between A (300 HP, Attack 40, Defense 20, Speed 20) and B (400 HP, Attack 30, Defense 20, Speed 10).",
    },
    {
      id: "spheres.counter",
      title: "Counter",
      text: "Pick an opponent and guess its stance. Guess right, and its attack on you strikes it instead, ignoring its Defense. Guess wrong, and the attack ignores yours. However fast you are, you act after that opponent. When a counterer is countered, neither of the two attacks. Everyone caught in an Area Effect or a Divided Attack can counter it.",
      rulings: [
        "Turning an attack back saves only you.",
        "If that opponent doesn't attack you, or an ally takes the hit for you, the guess counts for nothing.",
        "Against everyone else your Defense works as usual.",
      ],
    },
    {
      id: "spheres.special",
      title: "Abilities that take a turn",
      text: "Using such an ability, Evolution for one, is all that you do in that round.",
      rulings: ["It puts you in the Normal stance."],
    },
    {
      id: "spheres.targets",
      title: "Targets",
      text: "Without an ability that spreads it, an attack goes at a single target.",
      rulings: [
        "If that ability is Disabled before the attack is made, it goes at the first of its targets alone.",
      ],
    },
    {
      id: "spheres.protect",
      title: "Protect",
      text: "You can step in front of an attack that is meant for someone else. If you are faster than the attacker you get to attack too, and meet the hit with your Defense as it is. If not, you make no attack, and block with plain Defense.",
      rulings: [
        "You name the ally and the opponent when you seal the action, and your attack goes at that opponent.",
        "The same Speed is not faster.",
        "Where several step in, the fastest is hit. Nobody can step in for a blocker in turn.",
      ],
    },
    {
      id: "spheres.burn-out",
      title: "Burn-Out",
      text: "Once in a battle, a player's monster or Hunter can take on one more level of any ability that it could have bought, passive ones aside. The level goes when the battle ends, but the Sphere Mark stays, and an evolved combatant gets more. NPCs can't do this.",
      rulings: [
        "It is sealed along with your action, costs no turn, and takes effect at the reveal.",
        "At stage n it leaves n + 1 Marks.",
        "It can't take an ability past its top level. Supports can burn out; Tamers can't.",
      ],
    },
    {
      id: "spheres.kill",
      title: "Killing",
      text: "To kill, you must say so first, and then beat the target down to the negative of its maximum HP. Until then it keeps fighting, even below 0.",
      rulings: [
        "Everyone hears the announcement, and whoever had already sealed an action for that round chooses again.",
        "Withdraw it, or lose your last combatant while the battle goes on, and a target at 0 or below faints.",
        "Killing needs an official battle, or the referee's leave.",
        "A challenge to the death is the challenging side's announcement on every opponent.",
        "You can't concede while a combatant of yours is marked to die. A Pool NPC challenged to the death can, and is then removed for good.",
      ],
    },
    {
      id: "spheres.absorb",
      title: "Absorbing a Sphere",
      text: "The combatant that dealt the most damage in the battle may absorb the Sphere of one who was killed, and nobody else may. It gains its own TP or the victim's, whichever is less; but if the victim was a player's character or monster, whichever is more. It takes a Sphere Mark, and the points can go into nothing but itself.",
      rulings: [
        "Only the victim's enemies who are still alive are compared. The referee breaks a tie, and confirms each absorption with the result.",
        "The result waits for the player's answer, though the referee may confirm it without one.",
        "A support counts as a player's monster. A Tamer can't absorb, nor can a Monster of the Day or any other NPC outside the Pool.",
      ],
      example:
        "With 10 TP you gain 10 from an NPC of 25, 25 from a player's monster of 25, and 10 from a player's monster of 4.",
    },
  ],
};

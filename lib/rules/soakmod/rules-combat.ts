import type { Chapter } from "../core/rulebook";
import { SLAM_TABLE } from "./slam";
import { SIZES } from "./vocabulary";

const MOVEMENT: Chapter = {
  title: "Movement",
  rules: [
    { id: "soakmod.action", title: "Actions", text: "A turn holds exactly one action." },
    {
      id: "soakmod.range",
      title: "Close, Far and Shifting",
      text: "Any two Digimon are either Close or Far. Shifting switches the range between you and one other.",
      rulings: [
        "Digimon that are Close make up a group. Shifting closer takes you out of your group and into the target's. Shifting away leaves you by yourself.",
        "A battle opens with everyone Far, except those that the GM has grouped.",
        "Melee attacks reach only those who are Close. Ranged attacks reach anyone, and you may aim at an ally.",
      ],
    },
    {
      id: "soakmod.fly",
      title: "Flight",
      text: "Taking off costs a Flyer its turn, and puts it Far from everything below. It can't be approached from the ground, and it lands if it Shifts toward someone there. Digimon in the air move and fight among themselves in the normal way.",
      rulings: [
        "A Flyer on the ground has to take off before it can approach a flier, and starts Far from the other fliers.",
        "A flier can use its action to land by itself.",
      ],
    },
    {
      id: "soakmod.flight-penalty",
      title: "Shooting in flight",
      text: "Ranged attacks made from the air roll half their dice, rounding down, wherever the target is.",
      rulings: ["Shooting up from the ground costs no dice."],
    },
  ],
};

const ATTACKS: Chapter = {
  title: "Attacks and defense",
  rules: [
    {
      id: "soakmod.standard",
      title: "Standard Attack",
      text: "Roll your Attack dice for any of your attacks.",
    },
    {
      id: "soakmod.all-out",
      title: "All-out Attack",
      text: "Any attack, with your Attack dice doubled. The price is half of your Defense dice, rounding up, until your turn comes again.",
      example: "Attack 7 and Defense 5: you roll 14 dice, and then defend with 3.",
    },
    {
      id: "soakmod.charge",
      title: "Charge Attack",
      text: "Shift from Far to Close and strike with a Melee attack. It rolls half its dice, rounding down, and has Crash.",
      example: "Attack 7 rolls 3 dice.",
    },
    {
      id: "soakmod.fallback",
      title: "Fallback Fire",
      text: "Shift from Close to Far and shoot at any Digimon with a Ranged attack. It rolls half its dice, rounding down.",
      example: "Attack 7 rolls 3 dice on the ground, and 1 in flight.",
    },
    {
      id: "soakmod.point-blank",
      title: "Point Blank Blast",
      text: "While you control a Clash, shoot with a Ranged attack. It rolls half its dice, rounding down, and has Crash in place of the Clash attack's penalty.",
      rulings: ["In the air, the penalty for shooting in flight halves it again."],
    },
    {
      id: "soakmod.crash",
      title: "Crash",
      text: "The target rolls no Defense dice, so every success wounds it.",
    },
    {
      id: "soakmod.clash-attack",
      title: "Attacking in a Clash",
      text: "The target of a Clash attack loses 3 Defense dice.",
      rulings: [
        "A Clash attack is the controller's Standard or All-out Melee attack on the one that it holds.",
        "Those outside the Clash can attack either Digimon, and no dice are lost.",
      ],
      example: "Defense 5 rolls 2 dice.",
    },
    {
      id: "soakmod.stand-firm",
      title: "Stand Firm",
      text: "Spend your turn to double your Defense dice until your turn comes again. You can't while in a Clash.",
    },
    {
      id: "soakmod.hold-back",
      title: "Hold Back",
      text: "Pass now, and make a Standard Attack or a Shift when everyone else has gone. You can't while in a Clash.",
      rulings: [
        "Charge Attack and Fallback Fire are Shifts, so you may use them. You may also do nothing.",
        "When several have held back, initiative orders them.",
        "You lose the action if, when it comes, you are out, stunned, falling or in a Clash.",
        "It isn't a new turn: nothing wears off because of it.",
      ],
    },
  ],
};

const FALLS: Chapter = {
  title: "Falls, tosses and Slams",
  rules: [
    {
      id: "soakmod.pin-fall",
      title: "Pin falls",
      text: "Pinning in the air sends both Digimon down. They make a Clash roll as the next round starts, and hit the ground on the pinner's turn. Each takes 1d6−2, to which the roll's loser adds its own size modifier; less than 0 counts as 0. Both lose their turns in that round, and begin the following one on the ground, Close and out of the Clash.",
      rulings: [
        "The Clash roll is made, even though a pin normally spares it.",
        "They land at the pinner's place in the order, whether or not the pinner is out. If one is out before the roll, the other counts as its winner.",
        "If the pinned one's turn is still to come in the round of the pin, it may struggle.",
        "A status doesn't change a pin fall that has begun, except that it loses the roll. If one of the two leaves the battle, the other stops falling.",
      ],
      example:
        "A Huge loser that rolls 1 takes 4. A Tiny loser that rolls 4 takes 0, as does a winner that rolls 1.",
    },
    {
      id: "soakmod.status-fall",
      title: "Status falls",
      text: "Stun or Paralysis makes a flier fall. It hits the ground as its turn in the next round starts, and takes 1d6−2 plus its size modifier; less than 0 counts as 0.",
      rulings: [
        "On the way down it can't act or be drawn into a Clash, and is targeted as if in flight. Any Clash that it was in is over.",
        "It lands by itself, and then takes that turn unless its status prevents it.",
        "A flier that is out comes down with no further harm.",
      ],
    },
    {
      id: "soakmod.fall-on",
      title: "Falling on someone",
      text: "The faller takes its normal fall damage, and whoever it lands on is Slammed.",
      rulings: [
        "Nobody is underneath unless the GM names someone before the landing. They end up Close.",
        "A fall that would be over before anyone has had another turn waits for the GM to say.",
        "In a pin fall, the loser of the roll is the one that Slams.",
      ],
    },
    {
      id: "soakmod.toss",
      title: "Toss",
      text: "With control of a Clash, throw the other Digimon at one that is Far. The first takes toss damage, the second is Slammed, and they end up Close to each other.",
      rulings: [
        "Toss damage is 1d6−2 plus the tosser's size modifier, and at least 0. A toss never misses, and ends the Clash.",
        "Tossed at nobody, a Digimon ends up by itself. It always ends up on the ground.",
        "You can aim at a flier only from the air, and not at one that is falling. The hit brings it down, out of any Clash, with no fall damage.",
      ],
    },
    {
      id: "soakmod.slam",
      title: "Slam damage",
      text: "A Digimon that another is thrown at, or falls on, takes damage by their sizes. The one that hits it takes none of this.",
      rulings: [
        "Read the victim's row and the slammer's column.",
        "The author also gives a formula: the slammer's modifier less the victim's, at least 0, and 1 between equal sizes. It differs from the table twice: Tiny on Tiny is 1, and Huge on Medium is 4. A house rule picks between them.",
      ],
      table: {
        head: ["Victim", ...SIZES.map((size) => `${size} slammer`)],
        rows: SIZES.map((victim) => [victim, ...SIZES.map((slammer) => String(SLAM_TABLE[victim][slammer]))]),
      },
    },
  ],
};

export const COMBAT_CHAPTERS = [MOVEMENT, ATTACKS, FALLS];

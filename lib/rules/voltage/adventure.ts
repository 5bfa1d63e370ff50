import type { Adventure } from "../core/adventure";
import type { BattleSetup } from "../core/battle/types";
import { RESERVE } from "./battle/layout";
import { RIVERSIDE } from "./battle/presets";

export const adventure: Adventure = {
  title: "Trouble at the ford",
  blurb: "The river is running dry, and something keeps stealing the ferry's rope.",
  place: {
    title: "Heron Ford",
    text: "Twelve houses, a mill and a ferry, where the south road meets the river. Since spring the water has been falling, and nobody can say where it goes.",
    secret:
      "The miller's new sluice drained a Poliwag's pool, so it has dammed the river to make another. A Starly brings it rope, and is paid in shoelaces.",
    wild: "Starly 2-4, Bidoof 3-5, Psyduck 6",
    sketch: {
      ground: "#dfe6b8",
      ink: "#4a3b26",
      water: "#8cc3d9",
      lands: [
        ["M0 0H380C400 110 300 230 170 250S20 300 0 290Z", "#bdd398"],
        ["M1000 430C880 400 760 470 730 570S720 720 700 750H1000Z", "#ead9a0"],
      ],
      lakes: ["M690 130C720 70 830 60 870 110S850 220 780 220 670 190 690 130Z"],
      rivers: ["M900 -20C860 90 780 150 690 240S560 300 500 400 400 560 420 770"],
      roads: [
        "M-10 600C120 590 190 520 290 490S420 470 470 470 640 540 1010 520",
        "M620 515C650 470 690 440 720 410",
      ],
      thickets: [
        { icon: "pine-tree", at: [160, 110], reach: [160, 90], count: 16, colour: "#4f7a4a" },
        { icon: "reed", at: [600, 150], reach: [70, 90], count: 7, colour: "#7d8f45" },
        { icon: "wheat", at: [870, 650], reach: [100, 60], count: 9, colour: "#b8923a" },
        { icon: "birch-trees", at: [170, 690], reach: [130, 30], count: 5, colour: "#6c9457" },
      ],
    },
  },
  landmarks: [
    {
      title: "The ferry",
      text: "A flat boat on a rope. It is sitting on mud, and the rope is gone again.",
      icon: "village",
      at: [290, 470],
    },
    {
      title: "Pell's mill",
      text: "It has a fine new sluice, and a wheel that has hardly turned since the day that was fitted.",
      icon: "water-mill",
      at: [740, 420],
    },
  ],
  lair: {
    title: "The rope dam",
    text: "Branches, mud and three weeks of ferry rope, tied in very bad knots. Behind it lies a deep green pool.",
    at: [780, 150],
  },
  quest: {
    title: "Float the ferry",
    text: "Nobody crosses at [[Heron Ford]] until the river comes back.",
    steps: ["Find where the water goes", "Settle it with whoever took it"],
    keepsake: "A brass ferry token",
  },
  narrator: {
    opening:
      "The ferry at [[Heron Ford]] is sitting on mud. Its rope has gone for the third time this week, and a wet end of it is sliding away upstream through the reeds.\n\nFlicker hiccups a spark. @June, what do you do?",
    discovery:
      "Before long the rope gives a jerk, and rises into the air with a very small bird at the end of it. Flicker bolts after it. The chase ends a mile upstream, beside more water than you have seen in a month.",
    question: "Two round eyes surface behind the dam, and fix on you. @June, what now?",
    attack:
      "The Poliwag has been moved on once already, and won't hear another word. It slaps the water. The Starly drops its rope, and waits for its turn.",
    won: "The Poliwag sulks, but listens. By dusk the miller has opened his sluice a hand's width, the old pool is filling, and the ferry lifts off the mud. The ferrywoman won't take your fare.",
    lost: "You wade home with Flicker under one arm and no laces in either boot. Still, you know what the Poliwag wants, and the miller is going to hear about it.",
  },
  hero: {
    opening:
      "June kneels by the empty mooring post. “That was a good knot. I tied it.” @GM, is there a trail?",
    search: "She takes the boat hook and follows the rope upstream, as quietly as she can: [[2d6]]",
    surprise:
      "“So it only wants its pool back.” June steps out of the reeds with her hands open. Flicker is less diplomatic.",
    won: "June wrings out her sleeve. “Right. Now we all go and talk to the miller.”",
    lost: "“Fine. It's your pool.” June gathers up Flicker, and goes to shout at the miller.",
  },
  fight(sheetCalled) {
    const team = (
      name: string,
      lead: string,
      arena: string,
      reserve: string,
    ): BattleSetup["sides"][number] => ({
      name,
      entries: [
        { sheetId: sheetCalled(lead), placement: { arena } },
        { sheetId: sheetCalled(reserve), placement: { arena: RESERVE } },
      ],
    });
    return {
      title: "The rope dam",
      practice: false,
      layout: RIVERSIDE.layout,
      sides: [
        team("June's team", "Flicker", "f2a2", "Puddle"),
        team("The locals", "Wild Poliwag", "f2a1", "Wild Starly"),
      ],
    };
  },
};

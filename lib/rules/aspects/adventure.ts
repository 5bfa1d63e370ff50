import type { Adventure } from "../core/adventure";

export const adventure: Adventure = {
  title: "The last biscuit",
  blurb: "The picnic is vanishing, one biscuit at a time, into the ground.",
  place: {
    title: "Millpond Meadow",
    text: "Long grass, warm stones and a pond full of Lanternewts. It is the best place for a picnic, if you can keep hold of it.",
    secret:
      "The Burrowbun hasn't eaten a single biscuit. It thinks that they are roof tiles, and it needs just one more before the rain comes.",
    wild: "Burrowbun, Kettlepup, Lanternewt",
    sketch: {
      ground: "#d8ecb4",
      ink: "#3f4a2a",
      water: "#93d2e6",
      lands: [
        ["M1000 380C880 350 720 420 690 540S720 720 700 750H1000Z", "#b5da92"],
        ["M0 470C110 420 330 430 400 540S380 720 360 750H0Z", "#f1eab0"],
      ],
      lakes: ["M400 190C440 110 620 100 690 170S660 330 550 330 370 270 400 190Z"],
      rivers: ["M-20 130C120 90 260 220 420 210", "M680 190C780 170 860 90 1020 110"],
      roads: ["M250 770C230 680 260 600 300 540S330 400 230 300", "M300 540C420 480 560 470 640 420"],
      thickets: [
        { icon: "fruit-tree", at: [890, 280], reach: [70, 60], count: 5, colour: "#4e8a4a" },
        { icon: "sunflower", at: [90, 640], reach: [60, 70], count: 6, colour: "#d39a1e" },
        { icon: "duck", at: [550, 220], reach: [70, 40], count: 2, colour: "#fffdf2" },
        { icon: "flowers", at: [540, 650], reach: [90, 60], count: 6, colour: "#d66f96" },
        { icon: "high-grass", at: [880, 690], reach: [80, 20], count: 5, colour: "#6fa04f" },
      ],
    },
  },
  landmarks: [
    {
      title: "The picnic blanket",
      text: "Red and white, with a hole in the middle that wasn't there this morning.",
      icon: "basket",
      at: [300, 560],
    },
    {
      title: "The mill",
      text: "Whistle used to live behind the stove here, and still visits for crumbs.",
      icon: "windmill",
      at: [190, 300],
    },
  ],
  lair: {
    title: "The biscuit house",
    text: "A round door in a grassy bank. Its roof is eleven ginger biscuits, and a gap.",
    at: [830, 540],
  },
  quest: {
    title: "Rescue the picnic",
    text: "You brought twelve biscuits to [[Millpond Meadow]]. There is one left.",
    steps: ["Find the biscuit thief", "Win the last biscuit"],
    keepsake: "A slightly muddy biscuit",
  },
  narrator: {
    opening:
      "It is a fine day in [[Millpond Meadow]], and you have twelve biscuits. You look at a duck. Now you have one biscuit, and a bump in the grass is hurrying away.\n\nWhistle starts to boil. @Wren, what do you do?",
    discovery:
      "The bump goes left. The bump goes right. Whistle chases it, tooting, all the way to the far bank, where two long ears pop out beside a very small front door.",
    question:
      "A raindrop falls. The Burrowbun looks at its roof, and then at your pocket. @Wren, what do you do?",
    attack: "Too late! The Burrowbun leaps for the biscuit, and so does Whistle. It's a contest!",
    won: "Whistle stands proudly on the biscuit. Then the rain comes, the roof goes soft, and the Burrowbun's ears droop. Luckily a kettle lid makes a very good roof, and there is room under it for everyone.",
    lost: "The Burrowbun pats the last tile into place just as the rain comes. The whole roof turns to pudding. It tastes a bit, looks amazed, and invites you both in to eat its house.",
  },
  hero: {
    opening: "Wren counts the biscuits again. It doesn't take long. @GM, who took them?",
    search: "“Follow that bump!” Wren and Whistle run after it: [[1d6]]",
    surprise: "“You can't make a roof out of *biscuits*,” says Wren, and holds the last one tight.",
    won: "Wren breaks the biscuit into three. “And tomorrow we'll find you some slates.”",
    lost: "“Oh, keep it,” says Wren. “But you'll want an umbrella.”",
  },
};

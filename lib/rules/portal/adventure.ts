import type { Adventure } from "../core/adventure";

export const adventure: Adventure = {
  title: "The gate with no wall",
  blurb: "A gardener and a baker fall through to somewhere else. The way back has a doorman.",
  place: {
    title: "The Between",
    text: "A moor under a sky like weak tea. Whatever falls through a wrong door lands here: mostly umbrellas, and sometimes people. Every road bends back on itself but one.",
    secret:
      "The gate leads home, but only while nobody is guarding it. The Warden knows, is sorry, and can't leave its post until it is beaten. It has been hoping for three hundred years.",
    wild: "Beast 14-18, Ooze 20, Stalker 26",
    sketch: {
      ground: "#e6d5c3",
      ink: "#46293d",
      water: "#b6a5d6",
      lands: [
        ["M0 330C130 280 330 330 400 450S380 700 340 750H0Z", "#cfd0a6"],
        ["M620 0H1000V360C900 400 760 350 690 260S600 90 620 0Z", "#dcb9b4"],
      ],
      lakes: ["M640 620C680 560 820 560 880 610S880 720 780 720 610 690 640 620Z"],
      rivers: [],
      roads: [
        "M200 540C330 560 520 520 560 420S480 250 400 290 380 440 520 450",
        "M200 540C120 440 160 300 330 230",
        "M520 450C640 440 700 330 820 190",
      ],
      thickets: [
        { icon: "umbrella", at: [560, 630], reach: [60, 70], count: 5, colour: "#8a5a78" },
        { icon: "high-grass", at: [170, 680], reach: [130, 30], count: 7, colour: "#8b8f55" },
        { icon: "dead-wood", at: [100, 120], reach: [70, 80], count: 5, colour: "#7a6355" },
        { icon: "doorway", at: [900, 470], reach: [60, 50], count: 3, colour: "#9a7b6a" },
      ],
    },
  },
  landmarks: [
    {
      title: "The wrong hedge",
      text: "Yew, badly in need of a trim. The gap that Marit came through has grown over.",
      icon: "maze",
      at: [200, 520],
    },
    {
      title: "The cold oven",
      text: "It stands by itself in the heather. Osei has climbed in twice, and only got sooty.",
      icon: "furnace",
      at: [340, 220],
    },
  ],
  lair: {
    title: "The gate",
    text: "An arch with a lantern, and open moor on both sides. Through it, and only through it, it is raining on a street that you know.",
    at: [820, 180],
  },
  quest: {
    title: "Home by morning",
    text: "There is a way out of [[The Between]], and the dough won't prove for ever.",
    steps: ["Find the road that doesn't bend", "Get through the gate"],
    keepsake: "A brass winding key",
  },
  narrator: {
    opening:
      "You cut one branch too many, and now the garden is gone. This is [[The Between]]: heather, lost umbrellas, and a baker called Osei, who has been here an hour longer and has no idea either.\n\nFar off, something ticks. @Marit, what do you do?",
    discovery:
      "Whichever way you turn, the ticking comes from straight ahead, so in the end you both walk toward it. It belongs to a brass giant under an arch. It has a label tied to its wrist, in its own handwriting.",
    question: "“None shall pass,” says the Warden, and taps the label meaningfully. @Marit, what now?",
    attack:
      "“I shall have to do my best,” says the Warden. “It doesn't count otherwise.” Steam whistles from both elbows.",
    won: "The Warden sits down in the heather with a long, happy hiss, and hands you its key. Through the arch it is ten past five and raining. Osei's loaves will be a little dark.",
    lost: "The Warden stands over you, dripping. “That was the closest yet,” it says miserably, and goes back to its post. Perhaps the next to fall through will bring a spanner.",
  },
  hero: {
    opening:
      "Marit looks at the hedge, then at the moor, and puts her shears in her belt. @GM, what is that ticking?",
    search:
      "She ties her twine to the hedge and pays it out as they walk, to catch the road bending: [[1d20]]",
    surprise: "“You poor thing. Three hundred years.” Marit oils her shears. “Osei, mind its elbows.”",
    won: "Marit pats the Warden's knee. “Come and see the garden, when you're mended.”",
    lost: "“Well,” says Marit, from the heather. “That was a pruning.”",
  },
};

import type { Adventure } from "../core/adventure";

export const adventure: Adventure = {
  title: "Trouble at the relay mast",
  blurb: "A voice from home is coming through the static, and getting fainter.",
  place: {
    title: "Signal Ridge",
    text: "A spine of blue rock above the Packet Sea. Cables grow here like roots, and on a clear night the masts pick up other worlds.",
    secret:
      "The signal is fading because a Cable Crawler is eating the mast's feed. The Relay Wasp is sworn to guard the mast and all that is attached to it, and the Crawler is very firmly attached.",
    wild: "Scout Rookie, Flyer Rookie, Brawler Champion",
    sketch: {
      ground: "#d3dcec",
      ink: "#27305a",
      water: "#7fd0cf",
      lands: [
        ["M330 0H1000V330C880 400 760 330 640 310S380 190 330 0Z", "#b3bddf"],
        ["M560 470C680 420 900 470 1000 450V750H600C520 660 490 520 560 470Z", "#c9e0cf"],
      ],
      lakes: ["M-10 250C90 280 130 380 100 470S200 600 300 640 360 730 350 760H-10Z"],
      rivers: ["M470 200C440 320 470 420 420 520S330 600 290 650"],
      roads: ["M260 480C340 440 420 420 520 410S680 470 740 560", "M520 410C580 350 640 300 760 200"],
      thickets: [
        { icon: "peaks", at: [560, 90], reach: [130, 60], count: 6, colour: "#6672ad" },
        { icon: "peaks", at: [920, 200], reach: [40, 110], count: 4, colour: "#6672ad" },
        { icon: "crystal-growth", at: [170, 110], reach: [120, 60], count: 7, colour: "#9a7fc9" },
        { icon: "jack-plug", at: [910, 630], reach: [50, 80], count: 6, colour: "#4f8f74" },
      ],
    },
  },
  landmarks: [
    {
      title: "The camp",
      text: "One tent, one radio, and the last four of Teo's sandwiches.",
      icon: "camping-tent",
      at: [250, 470],
    },
    {
      title: "The old dish",
      text: "It points at nothing now. Rain collects in it, and Cobble takes baths there.",
      icon: "radar-dish",
      at: [730, 590],
    },
  ],
  lair: {
    title: "The relay mast",
    text: "Two hundred rungs into the cloud, with a red light at the top that blinks more slowly every hour.",
    at: [760, 190],
  },
  quest: {
    title: "Call home",
    text: "Somebody is trying to reach [[Signal Ridge]]. There is one night left to answer.",
    steps: ["Trace the signal", "Clear the line"],
    keepsake: "Eleven seconds of home",
  },
  narrator: {
    opening:
      "On your ninth night on [[Signal Ridge]], the dead radio clears its throat. “…if you can hear this, we're leaving the porch light…” It is your mother. Then comes a crunch, and static.\n\nKite is already on the tent pole. @Noor, what do you do?",
    discovery:
      "The radio crackles louder whenever it faces uphill. An hour's climb later the cloud tears open, and there is a mast, with a cable as thick as a tree. Half of the cable is gone. The rest has tooth marks.",
    question:
      "“STATE YOUR BUSINESS,” buzzes something overhead. The chewing doesn't pause. @Noor, what do you say?",
    attack:
      "“BUSINESS NOT RECOGNISED.” The Wasp tips into a dive, and the Crawler looks up at Teo's belt buckle with interest.",
    won: "The Crawler drops off the cable, and the Wasp, finding it no longer attached, throws it down the hill. Teo twists the last strands together. You get eleven seconds, which is enough to say that you are both all right.",
    lost: "You slide down the scree in the dark as the red light goes out. But Kite saw something from up there: another mast, two days east, still blinking.",
  },
  hero: {
    opening:
      "Noor shakes the radio. “That was my mum. Teo, wake up, that was my *mum*.” @GM, can we tell where it came from?",
    search: "She holds the radio over her head and climbs toward the loudest static: [[3d6]]",
    surprise:
      "“You're guarding the thing that's *eating* it!” Noor shouts up at the Wasp. Kite spreads his wings.",
    won: "Noor presses the button. “Mum? Leave it on. We're coming.”",
    lost: "Noor wipes her nose. “There'll be another mast. Pack the tent.”",
  },
};

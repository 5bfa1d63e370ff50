import type { Adventure } from "../core/adventure";

export const adventure: Adventure = {
  title: "The iron thief",
  blurb: "Railings, anchors and drain covers are leaving the harbour by night, on foot.",
  place: {
    title: "Lockgate Harbour",
    text: "A working port with more cranes than trees. Spheres turn up here in dredgers' buckets, and so do the Hunters who come looking for them.",
    secret:
      "The thief is only a Soldier. Everything that it takes goes to the dry dock, where the Hollow Queen is building herself a body. It lacks one leg.",
    wild: "Skirmisher 6-8, Brute 9-11, Stormcaller 14",
    sketch: {
      ground: "#d9d6cf",
      ink: "#343747",
      water: "#86aecb",
      lands: [
        ["M0 0H330C350 90 300 200 190 240S40 250 0 270Z", "#b9cba2"],
        ["M480 0H1000V250L760 280 520 190Z", "#c7bfb4"],
      ],
      lakes: [
        "M-10 640L200 600 330 630 350 560H440V620L620 600V530H700V590L800 560V430H910V540L1010 500V760H-10Z",
      ],
      rivers: ["M420 -20V200L395 330V600"],
      roads: [
        "M-10 480L230 450 400 420 620 400 770 340 1010 330",
        "M230 450C260 360 200 300 170 200",
        "M620 400L650 250",
      ],
      thickets: [
        { icon: "modern-city", at: [760, 110], reach: [200, 70], count: 8, colour: "#77727a" },
        { icon: "pine-tree", at: [50, 90], reach: [30, 70], count: 4, colour: "#5d7f55" },
        { icon: "cargo-crane", at: [520, 530], reach: [50, 20], count: 2, colour: "#a4552e" },
        { icon: "waves", at: [520, 700], reach: [440, 20], count: 6, colour: "#b7d3e6" },
      ],
    },
  },
  landmarks: [
    {
      title: "The drained lock",
      text: "Ilse found her Sphere in the silt here. The bolts of the gate have been going, one a night.",
      icon: "drawbridge",
      at: [395, 400],
    },
    {
      title: "The observatory",
      text: "Glimwing roosts on the dome, sees everything, and tells it for a sandwich.",
      icon: "observatory",
      at: [190, 190],
    },
  ],
  lair: {
    title: "The dry dock",
    text: "Shut for twenty years. Something the size of a tugboat lies under the tarpaulins, and is warm.",
    at: [855, 440],
  },
  quest: {
    title: "Save the lock gate",
    text: "Three more bolts, and the canal empties into [[Lockgate Harbour]].",
    steps: ["Find where the iron goes", "Stop the thief"],
    keepsake: "The lock-keeper's whistle",
  },
  narrator: {
    opening:
      "Two in the morning at [[Lockgate Harbour]]. A park bench is walking along the quay, with a drain cover under one arm and the last good bolt of the lock gate under the other.\n\nCindermaw begins to glow. @Ilse, what do you do?",
    discovery:
      "The bench notices, and runs. It sheds nuts and washers all the way along the waterfront, and the trail ends at a gate that has been chained since before you were born. The chain is missing.",
    question:
      "The tarpaulins rise and fall, slowly. Behind you, something sets down a drain cover. @Ilse, your move.",
    attack:
      "The Scrap Soldier unfolds between you and the gate, a head taller than it was. It has its orders.",
    won: "The Soldier comes apart with a noise like a dropped toolbox, and you pick the bolt out of the heap. The lock will hold. When you look round, the tarpaulins are lying flat, and three deep footprints lead into the sea.",
    lost: "You get Cindermaw over the wall, dented and cooling. Behind you, hammering begins. It may be time to ask a Hunter for help, and Corin will never let you forget it.",
  },
  hero: {
    opening:
      "Ilse has watched the lock for three nights, and is out of coffee. @GM, where is that bench going?",
    search: "“Dim your vents,” she whispers, and tails it along the quay: [[2d6]]",
    surprise:
      "“A Queen. Of course it's a Queen.” Ilse backs toward the gate. “Cindermaw, we're leaving. With the bolt.”",
    won: "Ilse pockets the bolt. “One Soldier down. Let's not wait to meet its mother.”",
    lost: "“Not a word of this to Corin,” says Ilse, and runs.",
  },
  fight: (sheetCalled) => ({
    title: "The iron thief",
    practice: false,
    layout: { killing: false, terms: null },
    sides: [
      { name: "Ilse", entries: [{ sheetId: sheetCalled("Cindermaw"), placement: null }] },
      { name: "The thief", entries: [{ sheetId: sheetCalled("Scrap Soldier"), placement: null }] },
    ],
  }),
};

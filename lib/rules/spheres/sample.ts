import { BATTLE } from "../core/battle/define";
import type { BattleSetup } from "../core/battle/types";
import { pay, type Effect } from "../core/effect";
import { must } from "../core/json";
import { BANK, personAccount } from "../core/ledger";
import type { Person } from "../core/people";
import type { World } from "../core/world";
import type { Layout, Role } from "./battle/types";
import { STARTER_CATALOGUE } from "./catalogue";
import { blankBuild, withLevel, type Build, type BuildSheet } from "./sheets/build";
import { CHALLENGE_POINTS, type ClassId, type Kind } from "./vocabulary";

type Spread = [hp: number, attack: number, defense: number, speed: number];

function build(
  name: string,
  classId: ClassId,
  spread: Spread,
  levels: Record<string, number>,
  more: Partial<Build>,
): Build {
  const [hp, attack, defense, speed] = spread;
  const plain: Build = { ...blankBuild(classId), name, points: { hp, attack, defense, speed }, ...more };
  return Object.entries(levels).reduce(
    (data, [id, level]) => withLevel(data, must(STARTER_CATALOGUE.find((each) => each.id === id)), level),
    plain,
  );
}

/** A league some weeks old: an official battle about to start, and others free to challenge. */
export function sample(gm: Person, world: World): Effect[] {
  const sheet = (kind: Kind, data: Build, more: Partial<BuildSheet> = {}): BuildSheet => ({
    ...{ id: world.newId(), kind, data, ownerId: gm.id, parentId: null },
    ...{ status: "approved", hidden: false, veteran: true, ...more },
  });
  const tamer = sheet(
    "character",
    build(
      "Ilse",
      "tamer",
      [0, 0, 0, 0],
      {},
      { savings: 4, story: "She found a Sphere in a drained lock, and it found her." },
    ),
  );
  const monster = sheet(
    "monster",
    build(
      "Cindermaw",
      "tamer",
      [3, 5, 2, 2],
      { evolution: 1 },
      { caste: "Princess", story: "A furnace on four legs." },
    ),
    { parentId: tamer.id },
  );
  const marks = [{ count: 1, cause: "Absorbed a Soldier at the harbour" }];
  const hunter = sheet(
    "character",
    build("Corin", "hunter", [6, 9, 3, 3], { powerUp: 2, regeneration: 1 }, { marks, savings: 2 }),
  );
  const sheets = [
    tamer,
    monster,
    hunter,
    sheet(
      "character",
      build(
        "Glimwing",
        "free",
        [3, 4, 1, 3],
        { heal: 1 },
        { savings: 3, story: "It roosts on the observatory, and likes the tourists." },
      ),
    ),
    sheet("npc", build("The Hollow Queen", "wild", [5, 6, 2, 2], { area: 1 }, { caste: "Queen" }), {
      ownerId: null,
    }),
    sheet("motd", build("Scrap Soldier", "wild", [2, 3, 1, 1], {}, { caste: "Soldier", shared: true }), {
      ownerId: null,
    }),
  ];
  const role = (earner: string, guts: number): Role => ({ holder: gm.id, earner, guts, forfeited: false });
  const roles = { [monster.id]: role(tamer.id, 2), [hunter.id]: role(hunter.id, 1) };
  const setup: BattleSetup<Layout, null> = {
    title: "Ilse against Corin",
    practice: false,
    // The clock is paused, so that a sample left alone is still there to play.
    layout: {
      killing: false,
      terms: { official: true, toTheDeath: false, live: [], paused: true, roles, match: null },
    },
    sides: [
      { name: "Ilse", entries: [{ sheetId: monster.id, placement: null }] },
      { name: "Corin", entries: [{ sheetId: hunter.id, placement: null }] },
    ],
  };
  const bid = { from: personAccount(gm.id), to: BANK, amount: 2, reason: `Bid in ${setup.title}` };
  return [
    ...sheets.map((each): Effect => ({ type: "addSheet", sheet: each, note: "Moved in" })),
    pay({ ...bid, currency: CHALLENGE_POINTS, rule: "spheres.bidding" }),
    { type: "start", id: world.newId(), kind: BATTLE, setup },
  ];
}

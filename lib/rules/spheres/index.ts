import { defineGame } from "../core/game";
import { receiptRecord } from "../core/purchase";
import { battle } from "./battle";
import { catalogueRecord } from "./catalogue";
import { challenge, issueChallenge } from "./challenge";
import { askToJoin, joining, lend, partWays, startOver } from "./league/joining";
import { calendar, LEAGUE_QUERIES } from "./league/pages";
import { forgetFutureResets, noteSchedule, RESET_RECORDS, weeklyReset } from "./league/reset";
import { joiningRecord, motdBanRecord } from "./league/roster";
import { clearedStoryRecord, discardStory } from "./league/returned-stories";
import { story, storyRecord, submitStory } from "./league/stories";
import { tallyRecord } from "./league/tally";
import { abilityCargo, opponents } from "./opponents";
import { OPTIONS } from "./options";
import { FREE } from "./pool/accounts";
import { grantFromPool, releaseClaim, removeNpc } from "./pool/deeds";
import { poolPage, poolReport, tournamentPage } from "./pool/pages";
import { tournamentSeason } from "./pool/season";
import { tournamentRecord } from "./pool/tournament";
import { drawEarly, matchTasks, signUp, startMatch, walkover } from "./pool/tournament-deeds";
import { sample } from "./sample";
import { orphanRecord } from "./sheets/death";
import { grantCaste, restrictMotd, saveAbility, shareMotd } from "./sheets/deeds";
import { followSheet } from "./sheets/follow";
import { SHEET_KINDS } from "./sheets/kinds";
import { buy, purchaseRecord } from "./sheets/purchases";
import { paidFor, reversePurchase } from "./sheets/reversal";
import { CHARACTERS } from "./text/characters";
import { COMBAT } from "./text/combat";
import { CHALLENGES, REWARDS } from "./text/league";
import { OPPONENTS } from "./text/opponents";
import { DEATH, NPCS } from "./text/pool";
import { CHALLENGE_POINTS, EARMARKED, HALVES, POINTS, POOL } from "./vocabulary";

export const spheres = defineGame({
  id: "spheres",
  name: "Spheres",
  blurb:
    "A standing league of point-built monsters: bid for Guts, seal a stance, and fight over a shared pool of NPCs.",
  credit: "The author of the Sphere monsters league is not named in its text.",
  accent: { light: "#7a2bbf", dark: "#d5a8ff" },
  chapters: [CHARACTERS, COMBAT, CHALLENGES, REWARDS, DEATH, NPCS, OPPONENTS],
  options: OPTIONS,
  sheetKinds: SHEET_KINDS,
  currencies: [
    { id: POINTS, name: "Stored points", rule: "spheres.start", sheetKinds: ["character"] },
    {
      id: CHALLENGE_POINTS,
      name: "Challenge Points",
      rule: "spheres.challenge-points",
      sheetKinds: ["npc"],
      people: true,
    },
    {
      id: EARMARKED,
      name: "Earmarked points",
      rule: "spheres.absorb",
      sheetKinds: ["character", "monster", "support"],
    },
    { id: HALVES, name: "Half points", rule: "spheres.writing-reward", sheetKinds: ["character"] },
    {
      id: POOL,
      name: "NPC Pool",
      rule: "spheres.pool",
      sheetKinds: ["npc"],
      people: true,
      accounts: [{ id: FREE, name: "Free points" }],
      derived: true,
    },
  ],
  battle,
  procedures: [challenge, story, joining],
  deeds: [
    ...[buy, reversePurchase, grantCaste, saveAbility, shareMotd, restrictMotd],
    ...[issueChallenge, submitStory, discardStory, askToJoin, lend, partWays, startOver],
    ...[grantFromPool, releaseClaim, removeNpc, signUp, drawEarly, startMatch, walkover],
  ],
  queries: [...LEAGUE_QUERIES, poolPage, tournamentPage],
  placements: { tab: ["league", "tournament", "abilities"], world: ["pool", "stories"], overview: ["week"] },
  records: [
    catalogueRecord,
    purchaseRecord,
    receiptRecord,
    motdBanRecord,
    joiningRecord,
    orphanRecord,
    tallyRecord,
    storyRecord,
    clearedStoryRecord,
    tournamentRecord,
    ...RESET_RECORDS,
  ],
  opponents,
  cargo: abilityCargo,
  reports: [poolReport],
  jobs: [forgetFutureResets, weeklyReset, tournamentSeason],
  calendar,
  tasks: matchTasks,
  onSheet: followSheet,
  paidFor,
  onOptions: noteSchedule,
  sample,
});

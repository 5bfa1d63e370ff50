import { defineGame } from "../core/game";
import { receiptRecord } from "../core/purchase";
import { adventure } from "./adventure";
import { penaltiesRecord, savePenalties } from "./abilities/marks";
import { battle } from "./battle";
import { catalogueRecord } from "./catalogue";
import { challenge, issueChallenge } from "./challenge";
import { rematch } from "./challenge/rematch";
import { digestRecord, noteDigest } from "./league/digest";
import { shiftRecord } from "./league/history";
import { askToJoin, joining, lend, partWays, startOver } from "./league/joining";
import { calendar, LEAGUE_QUERIES } from "./league/pages";
import { submitPost } from "./league/posts";
import { forgetFutureResets, noteSchedule, RESET_RECORDS, weeklyReset } from "./league/reset";
import { earlierResults, resultRecord, resultsComplete } from "./league/results";
import { joiningRecord, motdBanRecord } from "./league/roster";
import { clearedStoryRecord, discardStory } from "./league/returned-stories";
import { paidPostRecord, story, storyRecord, submitStory } from "./league/stories";
import { tallyRecord } from "./league/tally";
import { abilityCargo, opponents } from "./opponents";
import { OPTIONS } from "./options";
import { FREE } from "./pool/accounts";
import { tournamentMatches } from "./pool/automatic";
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
import { CHALLENGES, CHORES, REWARDS } from "./text/league";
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
  chapters: [CHARACTERS, COMBAT, CHALLENGES, REWARDS, DEATH, NPCS, OPPONENTS, CHORES],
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
    ...[buy, reversePurchase, grantCaste, saveAbility, savePenalties, shareMotd, restrictMotd],
    ...[issueChallenge, rematch, submitStory, submitPost, discardStory, askToJoin, lend, partWays, startOver],
    ...[grantFromPool, releaseClaim, removeNpc, signUp, drawEarly, startMatch, walkover],
  ],
  queries: [...LEAGUE_QUERIES, poolPage, tournamentPage],
  placements: { tab: ["league", "tournament", "pool", "abilities"], world: ["stories"], overview: ["week"] },
  records: [
    paidPostRecord,
    resultRecord,
    resultsComplete,
    shiftRecord,
    digestRecord,
    penaltiesRecord,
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
  jobs: [forgetFutureResets, weeklyReset, tournamentSeason, tournamentMatches, earlierResults],
  calendar,
  tasks: matchTasks,
  onSheet: followSheet,
  paidFor,
  onOptions: (world) => [...noteSchedule(world), ...noteDigest(world)],
  sample,
  adventure,
});

import { BATTLE } from "../../core/battle/define";
import type { CalendarEntry } from "../../core/game";
import { defineQuery } from "../../core/query";
import { sheetAccount } from "../../core/ledger";
import { isGm, type Person } from "../../core/people";
import { isUnfinished } from "../../core/sheet";
import { sum } from "../../core/words";
import { nameOf, type Facts } from "../../core/world";
import { penaltiesOf, type Penalty } from "../abilities/marks";
import { catalogueOf, type Ability } from "../catalogue";
import { asCombatant, isChallengeable, rosterOf, unavailable, wholeTeam } from "../challenge/open";
import { dateAfter, nextDate } from "../pool/season";
import { isTamer, totalPoints, type BuildSheet } from "../sheets/build";
import { KIND_LABELS } from "../sheets/kinds";
import { CHALLENGE_POINTS, CLASS_TERMS, HALVES } from "../vocabulary";
import { digestRecord, type PostedDigest } from "./digest";
import { historyOf, type History } from "./history";
import { nextReset, resetAfter } from "./reset";
import { resultsOf, rivalriesOf, type Result, type Rivalry } from "./results";
import { returnedStories, type ReturnedStory } from "./returned-stories";
import { challengeAccount, living, motdBan, playerCharacters } from "./roster";
import { standingsFor, type Standing } from "./standings";
import { storyRecord, type PostedStory, type StoryState } from "./stories";

export interface Purse {
  name: string;
  has: number;
  held: number;
}

export interface WeekPanel {
  resetAt: number;
  tournamentAt: number;
  purses: Purse[];
  /** The viewer plays, and has no character in play or on the way. */
  needsCharacter: boolean;
}

function purseOf(facts: Facts, sheet: BuildSheet): Purse {
  const account = challengeAccount(sheet);
  return {
    name: sheet.data.name,
    has: facts.balance(CHALLENGE_POINTS, account),
    held: facts.held(CHALLENGE_POINTS, account),
  };
}

function challengersOf(person: Person, facts: Facts): BuildSheet[] {
  if (person.role === "spectator") return [];
  return [...playerCharacters(facts), ...living(facts, "npc")].filter(
    ({ ownerId }) => ownerId === person.id || (ownerId === null && isGm(person)),
  );
}

function week(person: Person, facts: Facts): WeekPanel {
  const mine = challengersOf(person, facts);
  const firsts = mine.filter(
    (sheet) => mine.find((each) => challengeAccount(each) === challengeAccount(sheet)) === sheet,
  );
  const hasOne = facts
    .sheets("character")
    .some((sheet) => sheet.ownerId === person.id && (sheet.status === "approved" || isUnfinished(sheet)));
  return {
    resetAt: nextReset(facts),
    tournamentAt: nextDate(facts).at,
    purses: firsts.map((sheet) => ({
      ...purseOf(facts, sheet),
      ...(sheet.kind === "character" && { name: "Yours" }),
    })),
    needsCharacter: person.role === "player" && !hasOne,
  };
}

export interface LeaguePage {
  week: WeekPanel;
  standings: Standing[];
  /** The latest, newest first. */
  results: Result[];
  /** The record of the viewer's character against each that it has fought. */
  rivalries: Rivalry[];
  digest: PostedDigest | null;
  /** Of the character that the address names. */
  history: History | null;
  /** Whom the viewer can issue a challenge as. */
  challengers: (Purse & {
    id: string;
    roster: { id: string; name: string; tp: number; tamer: boolean; busy: boolean }[];
  })[];
  rivals: { id: string; name: string; label: string; tp: number; barred: string | null }[];
  challenges: string[];
  battles: { id: string; title: string }[];
  /** For the referees. */
  bans: { id: string; name: string; reason: string | null }[] | null;
}

const RECENT_RESULTS = 10;

function sportOf(
  person: Person,
  facts: Facts,
  character: string | undefined,
): Pick<LeaguePage, "results" | "rivalries" | "digest" | "history"> {
  const results = resultsOf(facts);
  const [mine, another] = playerCharacters(facts).filter(({ ownerId }) => ownerId === person.id);
  const digest = digestRecord.get(facts);
  return {
    results: results.slice(0, RECENT_RESULTS),
    rivalries: mine && !another ? rivalriesOf(results, mine.id) : [],
    digest: digest?.sections.length ? { at: digest.at, sections: digest.sections } : null,
    history: character ? historyOf(person, facts, character, results) : null,
  };
}

const leaguePage = defineQuery({
  id: "league",
  title: "League",
  load: (person, facts, { character }): LeaguePage => ({
    week: week(person, facts),
    standings: standingsFor(person, facts),
    ...sportOf(person, facts, character),
    challengers: challengersOf(person, facts)
      .filter(isChallengeable)
      .map((sheet) => ({
        ...purseOf(facts, sheet),
        id: sheet.id,
        roster: rosterOf(facts, sheet).map((each) => ({
          ...asCombatant(each),
          tamer: isTamer(each),
          busy: facts.engagedIn(each.id) !== undefined,
        })),
      })),
    rivals: (["character", "npc", "motd"] as const).flatMap((kind) =>
      living(facts, kind)
        .filter(isChallengeable)
        .map((sheet) => ({
          id: sheet.id,
          name: sheet.data.name,
          label: kind === "character" ? CLASS_TERMS[sheet.data.class].name : KIND_LABELS[kind],
          tp: sum(wholeTeam(facts, sheet).map(({ data }) => totalPoints(data))),
          barred: unavailable(facts, sheet, person.id)?.refused ?? null,
        })),
    ),
    challenges: facts.openProcedures("challenge").map(({ id }) => id),
    battles: publicBattles(facts).map(({ id, title }) => ({ id, title })),
    bans: isGm(person)
      ? facts
          .people()
          .flatMap(({ id, name, role }) =>
            role === "spectator" ? [] : { id, name, reason: motdBan(facts, id) ?? null },
          )
      : null,
  }),
});

/** Sparring is its player's own business. */
function publicBattles(facts: Facts): ReturnType<Facts["openProcedures"]> {
  return facts.openProcedures(BATTLE).filter(({ state }) => !(state as { practice: boolean }).practice);
}

export interface StoriesPage {
  authors: { id: string; name: string; halves: number }[];
  waiting: string[];
  returned: ReturnedStory[];
  posted: (Omit<PostedStory, "authorId"> & { id: string; author: string })[];
}

const storiesPage = defineQuery({
  id: "stories",
  title: "Stories",
  load: (person, facts): StoriesPage => ({
    authors: challengersOf(person, facts)
      .filter(({ kind }) => kind === "character")
      .map(({ id, data }) => ({ id, name: data.name, halves: facts.balance(HALVES, sheetAccount(id)) })),
    waiting: facts
      .openProcedures("story")
      .filter(({ state }) => isGm(person) || (state as StoryState).authorId === person.id)
      .map(({ id }) => id),
    returned: returnedStories(facts, person.id),
    posted: storyRecord
      .all(facts)
      .slice(-50)
      .toReversed()
      .map(({ id, data }) => {
        const { authorId, ...story } = data;
        return { ...story, id, author: nameOf(facts, authorId) };
      }),
  }),
});

export interface AbilitiesPage {
  catalogue: Ability[];
  /** Of Sphere Marks. */
  penalties: Penalty[];
  referee: boolean;
}

export const LEAGUE_QUERIES = [
  defineQuery({ id: "week", title: "This week", load: week }),
  leaguePage,
  storiesPage,
  defineQuery({
    id: "abilities",
    title: "Abilities",
    load: (person, facts): AbilitiesPage => ({
      catalogue: catalogueOf(facts),
      penalties: penaltiesOf(facts),
      referee: isGm(person),
    }),
  }),
];

const RESETS_AHEAD = 4;

export function calendar(facts: Facts): CalendarEntry[] {
  const entries: CalendarEntry[] = [];
  for (let at = nextReset(facts); entries.length < RESETS_AHEAD; at = resetAfter(facts.options, at)) {
    entries.push({ id: `reset-${at}`, at, title: "Challenge Points refill" });
  }
  const next = nextDate(facts);
  for (const { id, at } of [next, dateAfter(facts, next.at)])
    entries.push({ id: `tournament-${id}`, at, title: "NPC Pool tournament" });
  return entries.toSorted((a, b) => a.at - b.at);
}

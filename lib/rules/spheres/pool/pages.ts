import type { Report } from "../../core/game";
import { defineQuery, isBrief } from "../../core/query";
import { isGm } from "../../core/people";
import { maySee } from "../../core/sheet";
import { sum } from "../../core/words";
import { nameOf } from "../../core/world";
import { living, playerCharacters } from "../league/roster";
import { spentOn } from "../sheets/build";
import { claimOf, contributionOf, everClaimed, freePoints, heldBy } from "./accounts";
import { poolBook, UNSEEN, type PoolFigures, type PoolLine } from "./book";
import { nextDate, prizeAt, whyNotEnter } from "./season";
import { tournamentOf, tournaments, type Entrant, type Match, type Tournament } from "./tournament";

const PAGE_LINES = 30;
const CHART_POINTS = 120;
/** How far back a brief page charts. */
const RECENT_LINES = 300;

export interface PoolPage {
  figures: PoolFigures;
  history: { at: number; total: number; held: number }[];
  /** By member, with the GM's own NPCs under a null id. */
  stakes: {
    id: string | null;
    name: string;
    gives: { name: string; points: number }[];
    npcs: { id: string | null; name: string; held: number; unspent: number }[];
    claim: number;
  }[];
  lines: PoolLine[];
  page: number;
  pages: number;
  /** The ledger may go further back than `history` and `pages` reach. */
  partial: boolean;
  referee: boolean;
}

export const poolPage = defineQuery({
  id: "pool",
  title: "NPC Pool",
  load(person, facts, parameters): PoolPage {
    const wanted = Math.max(1, Math.floor(Number(parameters.page)) || 1);
    const latest = isBrief(parameters)
      ? Math.min(2 ** 31, Math.max(RECENT_LINES, wanted * PAGE_LINES + 1))
      : undefined;
    const book = poolBook(person, facts, latest);
    const { total = 0, held = 0, claimed = 0, free = 0 } = book.at(-1) ?? {};
    const moments = book.filter((line, index) => book[index + 1]?.at !== line.at);
    const stride = Math.ceil(moments.length / CHART_POINTS);
    const givers = [...living(facts, "character"), ...living(facts, "monster")].filter(
      (sheet) => contributionOf(sheet) > 0,
    );
    const npcs = living(facts, "npc");
    const owners = new Set([
      ...facts.people().map(({ id }) => id),
      ...[...givers, ...npcs].map(({ ownerId }) => ownerId),
      ...everClaimed(facts),
    ]);
    const stakes = [...owners].map((id) => ({
      id,
      name: id === null ? "The GM" : nameOf(facts, id),
      gives: givers
        .filter(({ ownerId }) => ownerId === id)
        .map((sheet) => ({
          name: maySee(person, sheet) ? sheet.data.name : UNSEEN,
          points: contributionOf(sheet),
        })),
      npcs: npcs
        .filter(({ ownerId }) => ownerId === id)
        .map((sheet) => {
          const holds = heldBy(facts, sheet.id);
          if (!maySee(person, sheet)) return { id: null, name: UNSEEN, held: holds, unspent: 0 };
          return { id: sheet.id, name: sheet.data.name, held: holds, unspent: holds - spentOn(sheet.data) };
        }),
      claim: id === null ? 0 : claimOf(facts, id),
    }));
    const pages = Math.max(1, Math.ceil(book.length / PAGE_LINES));
    const page = Math.min(pages, wanted);
    return {
      figures: { total, held, claimed, free },
      history: moments
        .filter((_, index) => (moments.length - 1 - index) % stride === 0)
        .map((line) => ({ at: line.at, total: line.total, held: line.held })),
      stakes: stakes
        .filter(({ gives, npcs, claim }) => gives.length + npcs.length + claim > 0)
        .toSorted(
          (a, b) => sum(b.gives.map((each) => each.points)) - sum(a.gives.map((each) => each.points)),
        ),
      lines: book.toReversed().slice((page - 1) * PAGE_LINES, page * PAGE_LINES),
      page,
      pages,
      partial: book.length === latest,
      referee: isGm(person),
    };
  },
});

export const poolReport: Report = {
  id: "pool",
  rows: (person, facts) => [
    ["Time (UTC)", "Cause", "From", "To", "Points", "Total", "Held by NPCs", "Claimed", "Free"],
    ...poolBook(person, facts).map(({ at, cause, from, to, amount, total, held, claimed, free }) => [
      new Date(at).toISOString(),
      ...[cause, from, to, amount, total, held, claimed, free],
    ]),
  ],
};

export interface TournamentPage {
  next: { at: number; entrants: Entrant[]; prize: number; free: number };
  mine: { id: string; name: string; entered: boolean; barred: string | null }[];
  /** The newest first. */
  drawn: (Omit<Tournament, "rounds"> & { rounds: (Match & { playing: boolean })[][] })[];
  referee: boolean;
}

export const tournamentPage = defineQuery({
  id: "tournament",
  title: "Tournament",
  load(person, facts): TournamentPage {
    const { id, at } = nextDate(facts);
    const { entrants } = tournamentOf(facts, id);
    const playing = ({ battleId, winner }: Match): boolean =>
      !winner && battleId !== null && Boolean(facts.procedure(battleId)?.open);
    return {
      next: { at, entrants, prize: prizeAt(facts, facts.now), free: freePoints(facts) },
      mine: playerCharacters(facts)
        .filter((sheet) => sheet.ownerId === person.id)
        .map((sheet) => ({
          id: sheet.id,
          name: sheet.data.name,
          entered: entrants.some(({ characterId }) => characterId === sheet.id),
          barred: whyNotEnter(facts, sheet)?.refused ?? null,
        })),
      drawn: tournaments(facts)
        .filter(({ rounds }) => rounds.length > 0)
        .toReversed()
        .filter(({ champion }, index) => index < 4 || !champion)
        .map((each) => ({
          ...each,
          rounds: each.rounds.map((round) => round.map((match) => ({ ...match, playing: playing(match) }))),
        })),
      referee: isGm(person),
    };
  },
});

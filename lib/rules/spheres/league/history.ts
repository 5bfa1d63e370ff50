import * as z from "zod";
import type { Effect } from "../../core/effect";
import { BANK, sheetAccount, type LedgerEntry } from "../../core/ledger";
import type { Person } from "../../core/people";
import { REFUND_RULE } from "../../core/purchase";
import { defineSheetRecord } from "../../core/record";
import { isUnfinished, maySee } from "../../core/sheet";
import { sum } from "../../core/words";
import { nameOf, type Facts, type World } from "../../core/world";
import { buildSchema, isNpc, spentOn, type BuildSheet } from "../sheets/build";
import { EARMARKED, POINTS } from "../vocabulary";
import { rivalriesOf, type Result, type Rivalry } from "./results";
import { sheetOf } from "./roster";
import { tallyOf, type Tally } from "./tally";

const CHART_POINTS = 120;
const LATEST_RESULTS = 30;
/** The entries of one change are written a moment apart. */
const ONE_CHANGE_MS = 1000;

/** Spent points that came to a character's household, or left it, with no entry in the ledger. */
export const shiftRecord = defineSheetRecord({
  kind: "pointShift",
  version: 1,
  key: "id",
  schema: z.object({ at: z.number(), amount: z.number() }),
  ids: [],
});

function worthOf(sheet: BuildSheet | null): number {
  if (sheet?.status !== "approved" || isNpc(sheet)) return 0;
  // A damaged sheet must still be able to leave play.
  return buildSchema.safeParse(sheet.data).success ? spentOn(sheet.data) : 0;
}

/** For a veteran who moves in, and a sheet that dies, retires or comes back. A new build is paid for in the ledger. */
export function noteShift(before: BuildSheet | null, after: BuildSheet, world: World): Effect[] {
  const built = (before === null || isUnfinished(before)) && !after.veteran;
  if (built || (before?.status === after.status && before.kind === after.kind)) return [];
  const amount = worthOf(after) - worthOf(before);
  const characterId = after.parentId ?? before?.parentId ?? after.id;
  return amount === 0 ? [] : [shiftRecord.of(characterId).put(world.newId(), { at: world.now, amount })];
}

/** Spending, and a refund of it, move points within the total. */
function changeBy({ from, to, amount, rule }: LedgerEntry, account: string): number {
  if (rule === REFUND_RULE || (to === BANK && (rule === "spheres.start" || rule === "spheres.absorb")))
    return 0;
  return from === account ? -amount : amount;
}

/** The total after each change, worked back from today's. */
function pointsOver(facts: Facts, character: BuildSheet): History["points"] {
  const household = [character, ...(facts.children(character.id) as BuildSheet[])];
  const accounts = [
    { currency: POINTS, account: sheetAccount(character.id) },
    ...household.map(({ id }) => ({ currency: EARMARKED, account: sheetAccount(id) })),
  ];
  const changes = [
    ...accounts.flatMap(({ currency, account }) =>
      facts.entries(currency, account).map((entry) => ({ at: entry.at, amount: changeBy(entry, account) })),
    ),
    ...shiftRecord
      .of(character.id)
      .all(facts)
      .map(({ data }) => data),
  ]
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => a.at - b.at);
  const today =
    sum(household.map(worthOf)) +
    sum(accounts.map(({ currency, account }) => facts.balance(currency, account)));

  let total = today - sum(changes.map(({ amount }) => amount));
  const totals = changes.map(({ at, amount }) => ({ at, total: Math.max(0, (total += amount)) }));
  const moments = totals.filter(({ at }, index) => (totals[index + 1]?.at ?? Infinity) - at > ONE_CHANGE_MS);
  const stride = Math.ceil(moments.length / CHART_POINTS);
  return [...moments.filter((_, index) => index % stride === 0), { at: facts.now, total: today }];
}

export interface History {
  id: string;
  name: string;
  player: string;
  tally: Tally;
  points: { at: number; total: number }[];
  rivalries: Rivalry[];
  /** The latest, newest first. */
  results: Result[];
}

export function historyOf(
  person: Person,
  facts: Facts,
  characterId: string,
  results: Result[],
): History | null {
  const character = sheetOf(facts, characterId);
  if (character?.kind !== "character" || isUnfinished(character) || !maySee(person, character)) return null;
  const fought = results.filter(({ sides }) =>
    sides.some(({ characters }) => characters.some(({ id }) => id === characterId)),
  );
  return {
    id: characterId,
    name: character.data.name,
    player: nameOf(facts, character.ownerId),
    tally: tallyOf(facts, characterId),
    points: pointsOver(facts, character),
    rivalries: rivalriesOf(fought, characterId),
    results: fought.slice(0, LATEST_RESULTS),
  };
}

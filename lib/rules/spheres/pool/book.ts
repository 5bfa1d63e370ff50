import { BANK, personAccount, sheetAccount } from "../../core/ledger";
import { isGm, type Person } from "../../core/people";
import { maySee } from "../../core/sheet";
import { nameOf, type Facts } from "../../core/world";
import { POOL } from "../vocabulary";
import { FREE } from "./accounts";

export interface PoolFigures {
  total: number;
  held: number;
  claimed: number;
  free: number;
}

/** An entry, and the Pool as it left it. */
export interface PoolLine extends PoolFigures {
  id: string;
  at: number;
  cause: string;
  rule: string | null;
  from: string;
  to: string;
  amount: number;
  /** What it did to the total: 0 for a move within the Pool. */
  growth: number;
}

export const UNSEEN = "A hidden sheet";

const SHEET = sheetAccount("");
const PERSON = personAccount("");

/** spheres.pool: the ledger or its `latest` lines, oldest first. Everyone reads every figure, but no hidden sheet's name. */
export function poolBook(person: Person, facts: Facts, latest?: number): PoolLine[] {
  const names = new Map([
    [BANK, "The league"],
    [FREE, "Free points"],
  ]);
  const nameFor = (account: string): string => {
    const known = names.get(account);
    if (known) return known;
    const sheet = account.startsWith(SHEET) ? facts.sheet(account.slice(SHEET.length)) : undefined;
    const name = account.startsWith(PERSON)
      ? `${nameOf(facts, account.slice(PERSON.length))}'s claim`
      : sheet && maySee(person, sheet)
        ? sheet.data.name
        : UNSEEN;
    names.set(account, name);
    return name;
  };
  const figures = { total: 0, held: 0, claimed: 0, free: 0 };
  const book = (account: string, change: number): void => {
    if (account === BANK) figures.total -= change;
    else figures[account === FREE ? "free" : account.startsWith(SHEET) ? "held" : "claimed"] += change;
  };
  const entries = latest === undefined ? facts.entries(POOL) : facts.latestEntries(POOL, latest);
  // The figures before the first of these lines: today's, with the lines taken back.
  for (const { account, amount } of facts.balances(POOL)) book(account, amount);
  for (const { from, to, amount } of entries) {
    book(from, amount);
    book(to, -amount);
  }
  return entries.map(({ id, at, from, to, amount, reason, rule, secret }) => {
    book(from, -amount);
    book(to, amount);
    const ends = { from: nameFor(from), to: nameFor(to) };
    const veiled = !isGm(person) && (secret || ends.from === UNSEEN || ends.to === UNSEEN);
    const growth = from === BANK ? amount : to === BANK ? -amount : 0;
    return {
      id,
      at,
      amount,
      growth,
      rule,
      ...ends,
      ...figures,
      cause: veiled ? "Known to the referees" : reason,
    };
  });
}

/** Outside the game: what is paid from here enters play, and what is paid to here leaves it. */
export const BANK = "bank";
/** The GM's own stock. */
export const GM_ACCOUNT = "gm";

/** What stands before an id in the name of its account. */
export const ACCOUNT_PREFIXES = ["sheet:", "person:"];

export function sheetAccount(sheetId: string): string {
  return `sheet:${sheetId}`;
}

/** The id of the sheet or person whose account this is. */
export function holderOf(account: string, holder: "sheet" | "person"): string | undefined {
  return account.startsWith(`${holder}:`) ? account.slice(holder.length + 1) : undefined;
}

export function personAccount(personId: string): string {
  return `person:${personId}`;
}

export interface Payment {
  /** For its entry, from `newId`, if something must refer to that. */
  id?: string;
  currency: string;
  from: string;
  to: string;
  /** A whole number. A payment of 0 is not recorded. */
  amount: number;
  /** Every member reads it, unless an account is a hidden sheet's or it is `secret`. */
  reason: string;
  rule: string | null;
  secret?: boolean;
  /** Lets `from` go below 0, or into what is held. Otherwise the whole step is refused. */
  overdraw?: boolean;
  /** The entry that it pays back. No entry is paid back twice. */
  reverses?: string;
}

export interface LedgerEntry extends Omit<Payment, "overdraw" | "reverses"> {
  id: string;
  at: number;
}

export function reversalOf(entry: LedgerEntry, reason: string, rule: string | null): Payment {
  const { id, currency, from, to, amount, secret } = entry;
  return { currency, from: to, to: from, amount, reason, rule, secret, reverses: id };
}

/** Part of a balance that an open bid or stake has spoken for. */
export interface Hold {
  currency: string;
  account: string;
  amount: number;
  /** A stake: it is left out of `Facts.held`, and binds only when something is paid. */
  secret?: boolean;
}

export interface Currency {
  id: string;
  name: string;
  rule: string;
  /** Who has a balance: sheets of these kinds, and these fixed accounts. */
  sheetKinds: string[];
  people?: boolean;
  accounts?: { id: string; name: string }[];
  /** The game works it out from the sheets, so the GM can't award or reverse it by hand. */
  derived?: boolean;
}

import { isGm, type Person } from "../../core/people";
import { controls, maySee } from "../../core/sheet";
import type { Facts } from "../../core/world";
import { catalogueOf, type Ability } from "../catalogue";
import { isStranded, possibleHosts } from "../league/joining";
import { followersOf, joiningOf, joinings, playerTotal, sheetOf } from "../league/roster";
import { isTamer, type BuildSheet } from "./build";
import { frozen, purchasesOf, purseOf, type Purchase } from "./purchases";

interface Named {
  id: string;
  name: string;
}

export interface SheetPanel {
  mine: boolean;
  referee: boolean;
  catalogue: Ability[];
  purse: { own: number; common: number };
  /** A character's alone. */
  books: { total: number } | null;
  frozen: string | null;
  purchases: (Purchase & { id: string })[];
  tamer: {
    monsters: Named[];
    /** Those whom a Tamer with no monsters may ask to join. */
    hosts: Named[] | null;
    joined: { host: string; lent: string | null } | null;
    guests: (Named & { lentId: string | null })[];
  } | null;
}

const named = ({ id, data }: BuildSheet): Named => ({ id, name: data.name });

export function panelFor(sheet: BuildSheet, person: Person, facts: Facts): SheetPanel | null {
  if (sheet.status !== "approved") return null;
  const mine = controls(person, sheet);
  return {
    mine,
    referee: isGm(person),
    catalogue: catalogueOf(facts),
    purse: purseOf(facts, sheet),
    books: sheet.kind === "character" ? { total: playerTotal(facts, sheet) } : null,
    frozen: frozen(facts, sheet)?.refused ?? null,
    purchases: mine ? purchasesOf(facts, sheet.id).slice(-20).reverse() : [],
    tamer: mine && isTamer(sheet) ? tamerPart(sheet, person, facts) : null,
  };
}

function tamerPart(sheet: BuildSheet, person: Person, facts: Facts): SheetPanel["tamer"] {
  const nameOf = (id: string): string => sheetOf(facts, id)?.data.name ?? "";
  const joining = joiningOf(facts, sheet.id);
  const hosts = possibleHosts(facts, sheet).filter((host) => maySee(person, host));
  return {
    monsters: followersOf(facts, sheet.id)
      .filter(({ kind }) => kind === "monster")
      .map(named),
    hosts: isStranded(facts, sheet) ? hosts.map(named) : null,
    joined: joining ? { host: nameOf(joining.hostId), lent: joining.lentId && nameOf(joining.lentId) } : null,
    guests: joinings(facts)
      .filter(({ hostId }) => hostId === sheet.id)
      .map(({ guestId, lentId }) => ({ id: guestId, name: nameOf(guestId), lentId })),
  };
}

import { and, eq, ne } from "drizzle-orm";
import { members, portraits, procedures, users } from "@/db/schema";
import { sum } from "@/lib/rules/core/words";
import { ROLES } from "@/lib/rules/core/people";
import type { Refusal } from "@/lib/rules/core/refusal";
import { findGame } from "@/lib/rules/registry";
import { enter, type Access } from "../campaigns/access";
import { checkRoomForCampaign } from "../campaigns/create";
import { addInvite } from "../campaigns/invites";
import { memberRow } from "../campaigns/members";
import { db, now } from "../core/hall";
import { HOUR, LIMITS, throttle } from "../core/limits";
import { refusalIn, stop } from "../core/refused";
import { transact } from "../core/transact";
import { answering, type User } from "../core/verb";
import { recordActivity } from "../inbox/tell";
import { balanceOf, entriesOf } from "../ledger/books";
import { syncClaims } from "../procedures/claims";
import { latestSnapshot } from "../procedures/read";
import { rulesOf } from "../procedures/store";
import { syncWaits } from "../procedures/waits";
import { asSheet, kindOf, sheetRows } from "../sheets/store";
import { damaged, unpack, type Contents } from "./file";
import { checkedRow, renumbered } from "./rows";
import { TABLES } from "./tables";

const NEWER = "This export holds things from a newer Tamerhall. Upgrade this site, then import it.";

/** Makes a new campaign from an export, whole or not at all. The importer becomes its GM. */
export function importCampaign(user: User, bytes: Buffer): { campaignId: string } | Refusal {
  return answering(() => {
    throttle(`import:${user.id}`, LIMITS.importsAnHour, HOUR, "That is a lot of imports.");
    checkRoomForCampaign(user);
    const { contents, ids } = renumbered(unpack(bytes), user.id);
    return transact(() => {
      try {
        return { campaignId: unload(user, contents, ids) };
      } catch (error) {
        const cause = error instanceof Error ? (error.cause ?? error) : error;
        const ourTrouble =
          cause instanceof Error && "code" in cause && /^SQLITE_(FULL|IOERR|BUSY)/.test(String(cause.code));
        if (refusalIn(error) || ourTrouble) throw error;
        return damaged("its parts don't fit together");
      }
    });
  });
}

function unload(user: User, { people, tables }: Contents, ids: Set<string>): string {
  const [campaign, ...more] = tables.campaigns ?? [];
  if (!campaign || more.length > 0) damaged("it must hold exactly one campaign");
  if (
    !findGame(String(campaign.game)) ||
    Object.keys(tables).some((name) => !TABLES.some(([known]) => known === name))
  )
    stop(NEWER);
  for (const { id, name } of people.filter((person) => person.id !== user.id)) {
    db().insert(users).values({ id, name, createdAt: now() }).run();
  }
  for (const [name, spec] of TABLES) {
    for (const row of tables[name] ?? damaged(`its ${name} are missing`)) {
      db()
        .insert(spec.table)
        .values(checkedRow(name, spec, row, ids))
        .run();
    }
  }
  const campaignId = String(campaign.id);
  const oldHead = and(
    eq(members.campaignId, campaignId),
    eq(members.role, "gm"),
    ne(members.userId, user.id),
  );
  db().update(members).set({ role: "cogm" }).where(oldHead).run();
  db().update(members).set({ role: "gm" }).where(memberRow(campaignId, user.id)).run();
  const access = enter(user, campaignId);
  for (const { id, role } of access.people.filter((person) => person.id !== user.id)) {
    addInvite(campaignId, ROLES.includes(role) ? role : damaged("a member has no known role"), id);
  }
  checkWhole(access, tables.balances ?? []);
  recordActivity(
    access,
    `${user.name} imported this campaign. Each member's link to their place is in the settings.`,
    { path: "settings" },
  );
  return campaignId;
}

/** Opens every sheet and procedure as play would, and sets the open ones going again. */
function checkWhole(access: Access, balances: Contents["tables"][string]): void {
  const campaignId = access.campaign.id;
  for (const row of sheetRows(campaignId)) {
    const kind = kindOf(access, row.kind);
    if (row.version > kind.version) stop(NEWER);
    if (!kind.schema.safeParse(asSheet(access, row).data).success)
      damaged(`the sheet “${row.name}” can't be read`);
  }
  for (const row of db().select().from(procedures).where(eq(procedures.campaignId, campaignId)).all()) {
    if (row.state.version > rulesOf(access, row.kind).version) stop(NEWER);
    syncWaits(access, row);
    syncClaims(access, row);
    latestSnapshot(access, row);
  }
  for (const { image } of db().select().from(portraits).where(eq(portraits.campaignId, campaignId)).all()) {
    if (image.toString("latin1", 8, 12) !== "WEBP") damaged("a portrait isn't a picture");
  }
  for (const row of balances) {
    const [currency, account] = [String(row.currency), String(row.account)];
    const moves = entriesOf(campaignId, currency, account).map(
      ({ from, to, amount }) => (Number(to === account) - Number(from === account)) * amount,
    );
    if (sum(moves) !== balanceOf(campaignId, currency, account))
      damaged("a balance doesn't match its ledger");
  }
}

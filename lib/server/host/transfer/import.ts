import { and, eq, ne } from "drizzle-orm";
import { balances, members, portraits, procedures, users } from "@/db/schema";
import { ROLES } from "@/lib/rules/core/people";
import { checkRecord, recordKindOf } from "@/lib/rules/core/record";
import type { Refusal } from "@/lib/rules/core/refusal";
import { sum } from "@/lib/rules/core/words";
import { findGame } from "@/lib/rules/registry";
import { answering } from "../../core/answering";
import { db, now } from "../../core/hall";
import { HOUR, LIMITS, throttle } from "../../core/limits";
import { refusalIn, stop } from "../../core/refused";
import { syncClaims } from "../../engine/claims";
import { happen } from "../../engine/happenings";
import { latestSnapshot } from "../../engine/snapshot";
import { syncWaits } from "../../engine/waits";
import { makeChange } from "../../relay/relay";
import { balanceOf, entriesOf } from "../../store/books";
import { addInvite } from "../../store/invites";
import { checkRoomForCampaign, memberRow } from "../../store/members";
import { rulesOf } from "../../store/procedures";
import { storedRecords } from "../../store/records";
import { enter, type MemberScope } from "../../store/scope";
import { asSheet, kindOf, sheetRows } from "../../store/sheets";
import { TABLES } from "../../store/tables";
import type { User } from "../../store/users";
import { damaged, unpack, type Contents } from "./file";
import { Renumbering } from "./renumber";
import { checkedRow } from "./rows";

const NEWER = "This export holds things from a newer Tamerhall. Upgrade this site, then import it.";

/** Makes a new campaign from an export, whole or not at all. The importer becomes its GM. */
export function importCampaign(user: User, bytes: Buffer): { campaignId: string } | Refusal {
  return answering(() => {
    throttle(`import:${user.id}`, LIMITS.importsAnHour, HOUR, "That is a lot of imports.");
    checkRoomForCampaign(user);
    const contents = unpack(bytes);
    return makeChange(() => {
      try {
        return { campaignId: unload(user, contents) };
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

function unload(user: User, { exportedBy, people, tables }: Contents): string {
  const [campaign, ...more] = tables.campaigns ?? [];
  if (!campaign || more.length > 0) damaged("it must hold exactly one campaign");
  const game = findGame(String(campaign.game)) ?? stop("invalid", NEWER);
  if (Object.keys(tables).some((name) => !TABLES.some(([known]) => known === name))) stop("invalid", NEWER);
  const ids = new Renumbering(game, String(campaign.id), exportedBy, user.id);
  for (const { id, name } of people.map((person) => ({ ...person, id: ids.define(person.id) }))) {
    if (id !== user.id) db().insert(users).values({ id, name, createdAt: now() }).run();
  }
  for (const [name, spec] of TABLES) {
    for (const row of tables[name] ?? damaged(`its ${name} are missing`)) {
      db()
        .insert(spec.table)
        .values(checkedRow(name, spec, ids.row(name, row)))
        .run();
    }
  }
  ids.checkReferences();
  const campaignId = ids.define(String(campaign.id));
  const oldHead = and(
    eq(members.campaignId, campaignId),
    eq(members.role, "gm"),
    ne(members.userId, user.id),
  );
  db().update(members).set({ role: "cogm" }).where(oldHead).run();
  db().update(members).set({ role: "gm" }).where(memberRow(campaignId, user.id)).run();
  const scope = enter(user, campaignId);
  for (const { id, role } of scope.people.filter((person) => person.id !== user.id)) {
    addInvite(campaignId, ROLES.includes(role) ? role : damaged("a member has no known role"), id);
  }
  checkWhole(scope);
  happen({ type: "campaignImported", scope });
  return campaignId;
}

/** Opens every record, sheet and procedure as play would, and sets the open ones going again. */
function checkWhole(scope: MemberScope): void {
  const campaignId = scope.campaign.id;
  for (const row of storedRecords(scope)) {
    const kind = recordKindOf(scope.game.records, row);
    if (!kind || row.version > kind.version) stop("invalid", NEWER);
    const checked = checkRecord([kind], row);
    if ("problem" in checked) damaged(checked.problem);
  }
  for (const row of sheetRows(campaignId)) {
    const kind = kindOf(scope, row.kind);
    if (row.version > kind.version) stop("invalid", NEWER);
    if (!kind.schema.safeParse(asSheet(scope, row).data).success)
      damaged(`the sheet “${row.name}” can't be read`);
  }
  for (const row of db().select().from(procedures).where(eq(procedures.campaignId, campaignId)).all()) {
    if (row.state.version > rulesOf(scope, row.kind).version) stop("invalid", NEWER);
    syncWaits(scope, row);
    syncClaims(scope, row);
    latestSnapshot(scope, row);
  }
  for (const { image } of db().select().from(portraits).where(eq(portraits.campaignId, campaignId)).all()) {
    if (image.toString("latin1", 8, 12) !== "WEBP") damaged("a portrait isn't a picture");
  }
  for (const { currency, account } of db()
    .select()
    .from(balances)
    .where(eq(balances.campaignId, campaignId))
    .all()) {
    const moves = entriesOf(campaignId, currency, account).map(
      ({ from, to, amount }) => (Number(to === account) - Number(from === account)) * amount,
    );
    if (sum(moves) !== balanceOf(campaignId, currency, account))
      damaged("a balance doesn't match its ledger");
  }
}

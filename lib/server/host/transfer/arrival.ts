import { and, eq, isNull } from "drizzle-orm";
import { campaigns, members, procedures, users } from "@/db/schema";
import type { Game } from "@/lib/rules/core/game";
import { must } from "@/lib/rules/core/json";
import { isGm, ROLES } from "@/lib/rules/core/people";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { findGame } from "@/lib/rules/registry";
import { db, now } from "../../core/hall";
import { newToken } from "../../core/ids";
import { giveWay } from "../../core/pace";
import { insertRow } from "../../core/prepared";
import { syncClaims } from "../../engine/claims";
import { happen } from "../../engine/happenings";
import { restartSceneClocks } from "../../engine/scene-waits";
import { givePagesToAreas } from "../../engine/pages";
import { latestSnapshot } from "../../engine/snapshot";
import { syncWaits } from "../../engine/waits";
import { makeChange } from "../../relay/relay";
import { addInvite } from "../../store/invites";
import { checkRoomForCampaign } from "../../store/members";
import { procedureRow } from "../../store/procedures";
import { enter, type Campaign, type MemberScope } from "../../store/scope";
import { EXPORTED, TABLES, type Row, type TableName } from "../../store/tables";
import type { User } from "../../store/users";
import { damaged, fromNewerRelease, type Head, type Piece } from "./format";
import { Renumbering } from "./renumber";
import { checkedRow } from "./rows";
import { bookkeeper, vetRow } from "./vet";

type MemberRow = Omit<typeof members.$inferInsert, "feedToken">;

const isTable = (name: string): name is TableName => Object.hasOwn(EXPORTED, name);
const notOneCampaign = (): never => damaged("it must hold exactly one campaign");

/**
 * A campaign on its way in, over many transactions. Until the last it is marked as deleted and has no members, so
 * nobody can reach it, and what a crash leaves can be told from any other campaign.
 */
export class Arrival {
  private head?: Head;
  private begun?: { campaign: Campaign; game: Game; ids: Renumbering };
  private readonly members: MemberRow[] = [];
  private readonly tablesSeen = new Set<string>();
  private readonly keepBooks = bookkeeper();

  constructor(private readonly user: User) {}

  get campaignId(): string | undefined {
    return this.begun?.campaign.id;
  }

  take(piece: Piece): void {
    if (piece.type === "head") return void (this.head = piece);
    const name = isTable(piece.table) ? piece.table : fromNewerRelease();
    if (piece.type === "tableEnd") return void this.tablesSeen.add(name);
    const checked = checkedRow(name, EXPORTED[name], piece.row);
    if (name === "campaigns") return this.begin(checked);
    const { game, ids } = this.begun ?? notOneCampaign();
    vetRow(game, name, checked);
    const row = ids.row(name, checked);
    if ("campaignId" in row && row.campaignId !== this.campaignId) notOneCampaign();
    this.keepBooks(name, row);
    if (name === "members") this.members.push(row as MemberRow);
    else insertRow(EXPORTED[name].table, row);
  }

  private begin(given: Row): void {
    if (this.begun) notOneCampaign();
    const { exportedBy } = this.head ?? damaged("a part of it is missing");
    const game = findGame(String(given.game)) ?? fromNewerRelease();
    const ids = new Renumbering(game, String(given.id), exportedBy, this.user.id);
    const row = { ...(ids.row("campaigns", given) as Campaign), deletedAt: now() };
    this.begun = { campaign: db().insert(campaigns).values(row).returning().get(), game, ids };
  }

  /** Once the whole file has been taken. Returns the campaign's id. */
  async finish(): Promise<string> {
    const missing = TABLES.find(([name]) => !this.tablesSeen.has(name));
    if (missing) damaged(`its ${missing[0]} are missing`);
    const { campaign, game, ids } = this.begun ?? notOneCampaign();
    const people = must(this.head).people.map(({ id, name }) => ({ id: ids.define(id), name }));
    ids.checkReferences();
    const person = {
      ...this.user,
      role: "gm",
      away: false,
      standInId: null,
      computerStandsIn: false,
      unclaimed: false,
      guest: null,
    } as const;
    await openProcedures({
      campaign,
      game,
      options: defaultOptions(game, campaign.options),
      people: [],
      person,
    });
    makeChange(() => this.admit(campaign.id, people));
    return campaign.id;
  }

  /** The importer becomes the GM, and each other member a place that can be claimed. */
  private admit(campaignId: string, people: Head["people"]): void {
    const { user } = this;
    checkRoomForCampaign(user);
    for (const { id, name } of people.filter((each) => each.id !== user.id))
      db().insert(users).values({ id, name, createdAt: now() }).run();
    for (const member of this.members) {
      if (!ROLES.includes(member.role)) damaged("a member has no known role");
      const role = member.userId === user.id ? "gm" : member.role === "gm" ? "cogm" : member.role;
      db()
        .insert(members)
        .values({ ...member, role, guest: member.guest && !isGm({ role }), feedToken: newToken() })
        .run();
    }
    db().update(campaigns).set({ deletedAt: null }).where(eq(campaigns.id, campaignId)).run();
    const scope = enter(user, campaignId);
    for (const { id, role } of scope.people.filter((each) => each.unclaimed)) addInvite(campaignId, role, id);
    const open = and(eq(procedures.campaignId, campaignId), isNull(procedures.outcome));
    for (const row of db().select().from(procedures).where(open).all()) syncWaits(scope, row);
    restartSceneClocks(scope);
    givePagesToAreas(scope);
    happen({ type: "campaignImported", scope });
  }
}

/** Opens each as play would, and writes down whom and what it lays claim to. */
async function openProcedures(scope: MemberScope): Promise<void> {
  const own = eq(procedures.campaignId, scope.campaign.id);
  for (const { id } of db().select({ id: procedures.id }).from(procedures).where(own).all()) {
    const row = must(procedureRow(id));
    makeChange(() => syncClaims(scope, row));
    latestSnapshot(scope, row, { reader: "page", from: row.lastStep });
    await giveWay();
  }
}

import { and, desc, eq, exists, inArray, isNull, sql } from "drizzle-orm";
import { posts, procedures, scenes } from "@/db/schema";
import { BATTLE } from "@/lib/rules/core/battle/define";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { isGm } from "@/lib/rules/core/people";
import { linksTo } from "@/lib/rules/world/links";
import { contained } from "../../core/contained";
import { db } from "../../core/hall";
import { latestSnapshot } from "../../engine/snapshot";
import { keptLinksTo, resolverFor, textsNaming } from "../../store/links";
import { passagesOn } from "../../store/pages";
import { mayRead, readable, sceneRow } from "../../store/posts";
import { mayWatch, procedureRow } from "../../store/procedures";
import type { MemberScope } from "../../store/scope";
import { mapsPinning } from "./maps";
import { subjectOf, type Subject } from "./open";

export interface Appearance {
  kind: "scene" | "battle" | "page";
  title: string;
  /** Under the campaign's address. */
  path: string;
}

const MOST_OF_A_KIND = 15;
/** The latest so many posts with its name, scenes and battles are looked through. A campaign may be years long. */
const LOOKED_AT = 200;

function onPage(scope: MemberScope, id: string): Appearance[] {
  const holder = subjectOf(id);
  return holder?.knownTo(scope.person) ? [{ kind: "page", title: holder.name, path: holder.path }] : [];
}

function inTexts(scope: MemberScope, subject: Subject): Appearance[] {
  const { campaign, person } = scope;
  const resolve = resolverFor(scope);
  const secrets = new Map(passagesOn(campaign.id, undefined, person).map((passage) => [passage.id, passage]));
  const kept = keptLinksTo(campaign.id, subject.id).filter(({ key }) => key);
  const named = textsNaming(campaign.id, subject.name, LOOKED_AT, readable(person)).map((source) => ({
    source,
    key: null,
  }));
  return [...named, ...kept.slice(0, LOOKED_AT)].flatMap(({ source, key }): Appearance[] => {
    if (resolve(key ?? subject.name, source)?.id !== subject.id) return [];
    const passage = secrets.get(source);
    const post = passage ? undefined : db().select().from(posts).where(eq(posts.id, source)).get();
    // An edit may have taken out a link that was kept.
    if (key !== null && !linksTo((passage ?? post)?.body ?? "", key)) return [];
    if (passage) return onPage(scope, passage.subject);
    const scene = post && sceneRow(post.sceneId);
    if (!scene) return [];
    if (scene.kind === "notes") return onPage(scope, scene.id);
    return mayRead(person, scene, post)
      ? [{ kind: "scene", title: scene.title, path: `journal/${scene.id}?post=${post.id}` }]
      : [];
  });
}

function spokenIn({ campaign, person }: MemberScope, sheetId: string): Appearance[] {
  const open = and(
    eq(scenes.campaignId, campaign.id),
    eq(scenes.kind, "scene"),
    isNull(scenes.deletedAt),
    isGm(person) ? undefined : eq(scenes.gmOnly, false),
  );
  const latest = db()
    .select({ id: scenes.id })
    .from(scenes)
    .where(open)
    .orderBy(desc(scenes.activeAt))
    .limit(LOOKED_AT);
  const speech = db()
    .select({ seq: posts.seq })
    .from(posts)
    .where(and(eq(posts.sceneId, scenes.id), eq(posts.sheetId, sheetId), readable(person)));
  return db()
    .select()
    .from(scenes)
    .where(and(inArray(scenes.id, latest), exists(speech)))
    .orderBy(desc(scenes.activeAt))
    .all()
    .map(({ id, title }) => ({ kind: "scene", title, path: `journal/${id}` }));
}

/** A battle counts only if this viewer can see the sheet in it: a reserve may be a secret. */
function foughtIn(scope: MemberScope, sheetId: string): Appearance[] {
  const battles = and(
    eq(procedures.campaignId, scope.campaign.id),
    eq(procedures.kind, BATTLE),
    isNull(procedures.sparrerId),
  );
  const latest = db()
    .select({ id: procedures.id })
    .from(procedures)
    .where(battles)
    .orderBy(desc(procedures.createdAt))
    .limit(LOOKED_AT);
  return db()
    .select()
    .from(procedures)
    .where(and(inArray(procedures.id, latest), sql`instr(${procedures.state}, ${sheetId})`))
    .orderBy(desc(procedures.createdAt))
    .limit(MOST_OF_A_KIND)
    .all()
    .filter((row) =>
      contained(row.id, () => {
        const { tokens, ending } = latestSnapshot(scope, row, { reader: "page", from: row.lastStep })
          .view as BattleView;
        return [...tokens, ...(ending?.cast ?? [])].some((token) => token.sheetId === sheetId);
      }),
    )
    .map(({ id, title }) => ({ kind: "battle", title, path: `p/${id}` }));
}

function startedFrom(scope: MemberScope, pageId: string): Appearance[] {
  return keptLinksTo(scope.campaign.id, pageId).flatMap(({ source, key }) => {
    const row = key ? undefined : procedureRow(source);
    return row && mayWatch(scope, row) ? { kind: "battle", title: row.title, path: `p/${row.id}` } : [];
  });
}

/** Where a page or a sheet appears, as far as this member may know. */
export function appearancesOf(scope: MemberScope, subject: Subject): Appearance[] {
  const all = subject.path.startsWith("sheets/")
    ? [...inTexts(scope, subject), ...spokenIn(scope, subject.id), ...foughtIn(scope, subject.id)]
    : [
        ...inTexts(scope, subject),
        ...startedFrom(scope, subject.id),
        ...mapsPinning(scope, subject.id).flatMap((id) => onPage(scope, id)),
      ];
  const placeOf = ({ path }: Appearance): string | undefined => path.split("?")[0];
  const distinct = all.filter(
    (each, index) =>
      each.path !== subject.path && all.findIndex((other) => placeOf(other) === placeOf(each)) === index,
  );
  return (["page", "scene", "battle"] as const).flatMap((kind) =>
    distinct.filter((each) => each.kind === kind).slice(0, MOST_OF_A_KIND),
  );
}

import { and, desc, eq, isNull, sql } from "drizzle-orm";
import * as z from "zod";
import { rolls, scenes } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { isGm } from "@/lib/rules/core/people";
import { teamsOf } from "@/lib/rules/play/teams";
import { postHtml } from "@/lib/rules/text/post-html";
import { ancestorsOf } from "@/lib/rules/world/page";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { factsOf } from "../../engine/facts";
import { mayEditPage, textOf } from "../../store/pages";
import { enter, type MemberScope } from "../../store/scope";
import { openSheet } from "../../store/sheets";
import { query } from "../verb";
import { appearancesOf } from "./appearances";
import { seenAs } from "./fields";
import { fightsOf, fightsOn } from "./fights";
import { keepsakesOf } from "./keepsakes";
import { linkedHtml, linkerFor } from "./links";
import { pictureOf, pinsOn } from "./maps";
import { opponentTerms } from "./npcs";
import { lookingAs, openPage, subjectOf } from "./open";
import { passageViews } from "./passages";
import { noteOn } from "./private-notes";
import { questView } from "./quests";
import { tableView } from "./tables";
import { treeOf } from "./tree";

const SCENES_OFFERED = 20;

/** Where a GM can have a card or a fight shown, latest first. */
function stages({ campaign, person }: MemberScope): { id: string; title: string }[] {
  if (!isGm(person)) return [];
  return db()
    .select({ id: scenes.id, title: scenes.title })
    .from(scenes)
    .where(
      and(
        eq(scenes.campaignId, campaign.id),
        eq(scenes.kind, "scene"),
        isNull(scenes.deletedAt),
        isNull(scenes.closedAt),
      ),
    )
    .orderBy(desc(scenes.activeAt))
    .limit(SCENES_OFFERED)
    .all();
}

export const readWorld = query(z.object({ campaignId: id, as: seenAs }), (user, { campaignId, as }) => {
  const scope = lookingAs(enter(user, campaignId), as);
  return { pages: treeOf(scope), fights: fightsOf(scope) };
});

export const readPage = query(z.object({ pageId: id, as: seenAs }), (user, { pageId, as }) => {
  const { scope, page } = openPage(user, pageId, "member", as);
  const { person } = scope;
  const gm = isGm(person);
  const link = linkerFor(scope, as);
  const tree = treeOf(scope);
  const entries = new Map(tree.map((entry) => [entry.id, entry]));
  const post = textOf(page);
  const rolled = db()
    .select()
    .from(rolls)
    .where(eq(rolls.postId, post.id))
    .orderBy(sql`rowid`)
    .all();
  const shownRolls = rolled
    .filter(({ roll, byId }) => !roll.secret || gm || byId === person.id)
    .map(({ roll }) => roll);
  const picture = pictureOf(pageId);
  // Not even a GM who looks through a player's eyes reads their notes.
  const note = as ? null : noteOn(scope, pageId);
  return {
    campaignId: page.campaignId,
    ...must(entries.get(pageId)),
    postId: post.id,
    body: post.body,
    html: link(postHtml({ body: post.body, rolls: shownRolls }), post.id),
    rolls: shownRolls,
    edited: post.editedAt !== null && (gm || post.revision > page.historyFrom),
    locked: page.locked,
    editable: mayEditPage(person, page),
    manages: gm || (mayEditPage(person, page) && page.byId === person.id),
    above: ancestorsOf(pageId, (each) => entries.get(each)?.parentId)
      .map((each) => must(entries.get(each)))
      .toReversed(),
    inside: tree.filter(({ parentId }) => parentId === pageId),
    passages: passageViews(scope, pageId, link),
    map: picture ? { picture, pins: pinsOn(scope, pageId), party: page.party } : null,
    quest: questView(scope, page),
    table: tableView(scope, page),
    fights: fightsOn(scope, pageId),
    appearances: appearancesOf(scope, must(subjectOf(pageId))),
    note: note === null ? null : { body: note, html: linkedHtml(link, note) },
    opponents: gm ? opponentTerms(scope) : null,
    scenes: stages(scope),
  };
});

/** What the world adds to a sheet. */
export const readSheetLore = query(z.object({ sheetId: id }), (user, { sheetId }) => {
  const { scope, row } = openSheet(user, sheetId);
  const link = linkerFor(scope);
  const note = noteOn(scope, sheetId);
  const leads =
    isGm(scope.person) &&
    row.ownerId === null &&
    row.status === "approved" &&
    scope.game.sheetKinds.some(({ parentKinds }) => parentKinds?.includes(row.kind));
  return {
    keepsakes: keepsakesOf(sheetId),
    passages: passageViews(scope, sheetId, link),
    appearances: appearancesOf(scope, must(subjectOf(sheetId))),
    note: { body: note, html: linkedHtml(link, note) },
    opponents: leads ? opponentTerms(scope) : null,
    scenes: stages(scope),
  };
});

/** What the battle set-up needs besides the sheets: whole teams, and where a fight can be saved. */
export const readPreparation = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId, "gm");
  return {
    teams: teamsOf(scope.game, factsOf(scope)),
    opponents: opponentTerms(scope),
    pages: treeOf(scope).map((page) => ({ id: page.id, title: page.title })),
    scenes: stages(scope),
  };
});

import { eq } from "drizzle-orm";
import * as z from "zod";
import { scenes } from "@/db/schema";
import { mergeEdit } from "@/lib/rules/core/edit";
import { isGm } from "@/lib/rules/core/people";
import { ancestorsOf, PAGE_TYPES } from "@/lib/rules/world/page";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { accepted, found, stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { addPage, binPage, checkRoomForPages, pageChanged, renamePage } from "../../engine/pages";
import {
  knownPages,
  mayEditPage,
  mayKnow,
  pageEvenBinned,
  pageRow,
  putDetails,
  textOf,
  type Page,
} from "../../store/pages";
import { demand, enter, type MemberScope } from "../../store/scope";
import { rewritePost } from "../journal/write";
import { DONE, verb } from "../verb";
import { pageText, title } from "./fields";
import { enterAsGm, openPage } from "./open";
import { seenParents } from "./tree";

function checkParent(scope: MemberScope, parentId: string | null, pageId?: string): void {
  if (parentId === null) return;
  const parent = pageRow(parentId);
  found(parent?.campaignId === scope.campaign.id && mayKnow(scope.person, parent));
  if (pageId && [parentId, ...ancestorsOf(parentId, (each) => pageEvenBinned(each)?.parent)].includes(pageId))
    stop("invalid", "A page can't be inside itself, or inside one of its own pages.");
}

function rewrite(scope: MemberScope, page: Page, body: string): void {
  const post = textOf(page);
  if (body !== post.body) rewritePost(scope, page, post, body);
}

/** A GM's page starts hidden and theirs alone to edit. A player's is for the whole table. */
export const createPage = verb(
  z.object({
    campaignId: id,
    title,
    type: z.enum(PAGE_TYPES).default("lore"),
    parentId: id.nullable().default(null),
    body: pageText.default(""),
  }),
  (user, { campaignId, parentId, body, ...input }) => {
    const scope = enter(user, campaignId, "player");
    const gm = isGm(scope.person);
    checkRoomForPages(scope);
    checkParent(scope, parentId);
    const page = addPage(scope, { ...input, parent: parentId, gmOnly: gm, locked: gm });
    rewrite(scope, page, body);
    if (!gm) happen({ type: "sceneBegun", scope, scene: page });
    return { pageId: page.id };
  },
);

const pageFields = z
  .object({ title, type: z.enum(PAGE_TYPES), parentId: id.nullable(), body: pageText, locked: z.boolean() })
  .partial();

/** What is left out stays as it is. `seen` is what the fields held when they were read: a clash is then refused. */
export const savePage = verb(
  pageFields.extend({ pageId: id, seen: pageFields.optional() }),
  (user, { pageId, seen, ...edited }) => {
    const { scope, page } = openPage(user, pageId, "player");
    if (!mayEditPage(scope.person, page)) stop("forbidden", "Only a GM can edit this page.");
    const parentId =
      seenParents(scope.campaign.id, knownPages(scope.campaign.id, scope.person)).get(pageId) ?? null;
    const stored = {
      title: page.title,
      type: page.type,
      parentId,
      body: textOf(page).body,
      locked: page.locked,
    };
    const wanted = { ...stored, ...accepted(mergeEdit(seen, edited, stored)) };
    const rearranged =
      wanted.title !== page.title || wanted.type !== page.type || wanted.parentId !== parentId;
    if (wanted.locked !== page.locked || (rearranged && page.byId !== user.id)) demand(scope.person, "gm");
    if (wanted.parentId !== parentId) {
      checkParent(scope, wanted.parentId, pageId);
      putDetails(pageId, { parent: wanted.parentId });
    }
    putDetails(pageId, { type: wanted.type, locked: wanted.locked });
    rewrite(scope, page, wanted.body);
    if (wanted.title !== page.title) renamePage(scope, page, wanted.title);
    pageChanged(scope, page);
    return DONE;
  },
);

/** Into the bin. The pages inside it move up until it is restored. */
export const deletePage = verb(z.object({ pageId: id }), (user, { pageId }) => {
  const { scope, page } = openPage(user, pageId, "gm");
  binPage(scope, page);
  return DONE;
});

export const restorePage = verb(z.object({ pageId: id }), (user, { pageId }) => {
  const page = found(pageEvenBinned(pageId));
  const scope = enterAsGm(user, page.campaignId);
  db().update(scenes).set({ deletedAt: null }).where(eq(scenes.id, pageId)).run();
  pageChanged(scope, page);
  return DONE;
});

import * as z from "zod";
import type { BattleSetup } from "@/lib/rules/core/battle/types";
import type { CargoItem } from "@/lib/rules/core/cargo";
import { must } from "@/lib/rules/core/json";
import type { Sheet } from "@/lib/rules/core/sheet";
import type { Facts } from "@/lib/rules/core/world";
import { RARITIES } from "@/lib/rules/encounters/area";
import { areaRecord } from "@/lib/rules/encounters/areas";
import { creaturesMet } from "@/lib/rules/encounters/meet";
import { plainName } from "@/lib/rules/faces/plain";
import { linkTo, rewriteLinks } from "@/lib/rules/world/links";
import { id } from "../../core/ids";
import { HOUR, LIMITS, throttle } from "../../core/limits";
import { stop } from "../../core/refused";
import { factsOf } from "../../engine/facts";
import { resolverFor } from "../../store/links";
import { knownPages, passagesOn, textOf, type Page } from "../../store/pages";
import { storedPortrait } from "../../store/pictures";
import { enter, type MemberScope } from "../../store/scope";
import { kindOf } from "../../store/sheets";
import { query } from "../verb";
import { fightsOn } from "./fights";
import { pinsOn, storedPagePicture } from "./maps";
import { MOST_IN_A_PACK, PACK_TOO_LARGE, sealPack, type Pack, type PackContents } from "./pack-format";
import { seenParents, treeOf } from "./tree";

const isNpc = (sheet: Sheet | undefined): sheet is Sheet =>
  sheet?.ownerId === null && sheet.status === "approved";

/** What can go into a pack. */
export const readPackable = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId, "gm");
  const facts = factsOf(scope);
  const { cargo } = scope.game;
  const met = creaturesMet(facts);
  return {
    pages: treeOf(scope),
    npcs: facts
      .sheets()
      .filter((sheet) => isNpc(sheet) && sheet.parentId === null && !met.includes(sheet.id))
      .map((sheet) => ({ id: sheet.id, name: sheet.data.name })),
    cargo: cargo
      ? { label: cargo.label, items: cargo.list(facts).map((item) => ({ id: item.id, name: item.name })) }
      : null,
  };
});

/** The players' sheets stay behind, which leaves their side to the next party. */
function withoutPlayers(setup: BattleSetup, facts: Facts): BattleSetup[] {
  const stripped = setup.sides.map((side) => ({
    ...side,
    entries: side.entries.filter(({ sheetId }) => isNpc(facts.sheet(sheetId))),
  }));
  const party = stripped.findIndex(({ entries }) => entries.length === 0);
  const sides = stripped.filter(({ entries }, index) => entries.length > 0 || index === party);
  return sides.length < 2 ? [] : [{ ...setup, sides }];
}

/** The chosen NPCs and those that the pages need, each with its whole household, leaders first. */
function npcsFor(wanted: string[], facts: Facts): Sheet[] {
  const named = wanted.map((each) => facts.sheet(each)).filter(isNpc);
  const heads = named.map((sheet) => [facts.sheet(sheet.parentId ?? "")].find(isNpc) ?? sheet);
  const all = heads.flatMap((head) => [head, ...facts.children(head.id).filter(isNpc)]);
  return [...new Map(all.map((sheet) => [sheet.id, sheet])).values()];
}

function contentsOf(scope: MemberScope, pages: Page[], sheetIds: string[], cargoIds: string[]): PackContents {
  const { campaign, game, person } = scope;
  const facts = factsOf(scope);
  const resolve = resolverFor(scope);
  // Links that have outlived a rename are kept by this campaign alone, so a pack has today's names.
  const renamed = ({ id: source, body }: { id: string; body: string }): string =>
    rewriteLinks(body, ({ name, label }) => {
      const target = resolve(name, source);
      return target?.renamed
        ? linkTo(target.name)?.replace(/\]\]$/, () => (label ? `|${label}]]` : "]]"))
        : undefined;
    });
  const secretsOf = (subject: string): string[] => passagesOn(campaign.id, subject, person).map(renamed);
  let bytes = 0;
  const packed = (picture: Buffer | undefined): string | null => {
    bytes += ((picture?.length ?? 0) * 4) / 3;
    if (bytes > LIMITS.packBytes) stop("invalid", `${PACK_TOO_LARGE} Choose fewer pages with pictures.`);
    return picture?.toString("base64") ?? null;
  };
  const parents = seenParents(campaign.id, pages);
  const packedPages = pages.map((page) => {
    const area = areaRecord.get(facts, page.id);
    return {
      id: page.id,
      title: page.title,
      type: page.type,
      parent: parents.get(page.id) ?? null,
      body: renamed(textOf(page)),
      secrets: secretsOf(page.id),
      picture: packed(storedPagePicture(page.id)),
      pins: pinsOn(scope, page.id).flatMap(({ pageId, x, y }) =>
        parents.has(pageId) ? { target: pageId, x, y } : [],
      ),
      quest: page.quest && {
        steps: page.quest.steps.map((step) => ({ ...step, done: false })),
        reward: page.quest.reward,
      },
      table: area ? { common: area.common, uncommon: area.uncommon, rare: area.rare, wild: area.wild } : null,
      fights: fightsOn(scope, page.id).flatMap(({ setup }) => withoutPlayers(setup, facts)),
    };
  });
  const dwellers = packedPages.flatMap(({ table }) => RARITIES.flatMap((rarity) => table?.[rarity] ?? []));
  const wild = packedPages.flatMap(({ table }) => table?.wild ?? []).map(({ kind }) => plainName(kind));
  const fighters = packedPages.flatMap(({ fights }) =>
    fights.flatMap(({ sides }) => sides.flatMap(({ entries }) => entries)),
  );
  const npcs = npcsFor([...sheetIds, ...dwellers, ...fighters.map(({ sheetId }) => sheetId)], facts);
  const needed = (item: CargoItem): boolean =>
    [...cargoIds, ...dwellers].includes(item.id) ||
    wild.includes(plainName(item.name)) ||
    npcs.some((sheet) => must(game.cargo).neededBy(sheet, item));
  return {
    pages: packedPages,
    npcs: npcs.map(({ id: sheetId, kind, parentId, data }) => ({
      id: sheetId,
      kind,
      parent: npcs.some((each) => each.id === parentId) ? parentId : null,
      version: kindOf(scope, kind).version,
      data,
      secrets: secretsOf(sheetId),
      picture: packed(storedPortrait(campaign.id, sheetId)?.bytes),
    })),
    cargo: game.cargo?.list(facts).filter(needed) ?? [],
  };
}

const TOO_MANY = `A pack holds at most ${MOST_IN_A_PACK} pages and ${MOST_IN_A_PACK} NPCs.`;
const chosen = z.array(id).max(MOST_IN_A_PACK, TOO_MANY).default([]);

/** A page brings its picture, pins, secrets, table and fights, and those bring the NPCs and species that they need. */
export const savePack = query(
  z.object({ campaignId: id, pageIds: chosen, sheetIds: chosen, cargoIds: chosen }),
  (user, input): Pack => {
    const scope = enter(user, input.campaignId, "gm");
    throttle(`export:${user.id}`, LIMITS.exportsAnHour, HOUR, "That is a lot of exports.");
    const pages = knownPages(input.campaignId, scope.person).filter((page) =>
      input.pageIds.includes(page.id),
    );
    const contents = contentsOf(scope, pages, input.sheetIds, input.cargoIds);
    if (Object.values(contents).every((list) => list.length === 0))
      stop("invalid", "Choose something to put in the pack.");
    if (contents.npcs.length > MOST_IN_A_PACK) stop("invalid", TOO_MANY);
    const pack = sealPack(scope.game, contents);
    return Buffer.byteLength(JSON.stringify(pack)) > LIMITS.packBytes
      ? stop("invalid", `${PACK_TOO_LARGE} Choose less.`)
      : pack;
  },
);

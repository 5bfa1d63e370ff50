import { decodeBuffer } from "encoding-sniffer";
import * as z from "zod";
import { fights, passages, pins } from "@/db/schema";
import type { Unpacked } from "@/lib/rules/core/cargo";
import { swapIds, type Swap } from "@/lib/rules/core/ids";
import { must } from "@/lib/rules/core/json";
import { RARITIES } from "@/lib/rules/encounters/area";
import { areaEffect, MOST_OF_A_RARITY } from "@/lib/rules/encounters/areas";
import { checkRange, kindCalled, npcSheet } from "@/lib/rules/play/opponents";
import { ancestorsOf } from "@/lib/rules/world/page";
import { db } from "../../core/hall";
import { id, newId } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import { pagePictureFrom, type SizedPicture } from "../../core/pictures/page-pictures";
import { portraitFrom } from "../../core/pictures/uploads";
import { accepted, refusalIn, stop } from "../../core/refused";
import { addSheet, applyEffects } from "../../engine/commit";
import { factsOf } from "../../engine/facts";
import { addPage, checkRoomForPages, putPagePicture } from "../../engine/pages";
import { worldOf } from "../../engine/world";
import { putPortrait } from "../../store/pictures";
import { enter, type MemberScope } from "../../store/scope";
import { dataOf } from "../../store/sheets";
import { slowVerb } from "../slow-verb";
import { checkedSetup } from "./fights";
import { damagedPack, openPack, PACK_TOO_LARGE, parsePack, type PackContents } from "./pack-format";
import { checkReward } from "./quests";

type PackedPage = PackContents["pages"][number];

interface Opened {
  contents: PackContents;
  pictures: Map<string, SizedPicture>;
  portraits: Map<string, Buffer>;
}

/** Each picture is decoded and made again, as an upload is. */
async function unwrap(scope: MemberScope, given: unknown): Promise<Opened> {
  if (given instanceof Blob && given.size > LIMITS.packBytes) stop("invalid", PACK_TOO_LARGE);
  // An editor may have saved it again with a byte-order mark, which then names the encoding.
  const read = async (blob: Blob): Promise<string> =>
    decodeBuffer(Buffer.from(await blob.arrayBuffer()), { transportLayerEncodingLabel: "utf-8" });
  const pack = given instanceof Blob ? parsePack(await read(given)) : given;
  const opened: Opened = { contents: openPack(scope.game, pack), pictures: new Map(), portraits: new Map() };
  const file = (base64: string): Blob => new Blob([Buffer.from(base64, "base64")]);
  try {
    for (const { id: key, picture } of opened.contents.pages)
      if (picture) opened.pictures.set(key, await pagePictureFrom(file(picture)));
    for (const { id: key, picture } of opened.contents.npcs)
      if (picture) opened.portraits.set(key, await portraitFrom(file(picture), { x: 0.5, y: 0, zoom: 1 }));
  } catch (error) {
    if (!refusalIn(error)) throw error;
    damagedPack("a picture in it can't be read");
  }
  return opened;
}

function loadCargo(scope: MemberScope, items: PackContents["cargo"]): Unpacked {
  if (items.length === 0) return { effects: [], kept: [] };
  const cargo = scope.game.cargo ?? damagedPack(`it holds something that ${scope.game.name} doesn't have`);
  const checked = items.map((item) => ({
    ...item,
    data: cargo.schema.safeParse(item.data).data ?? damagedPack(`“${item.name}” can't be read`),
  }));
  const unpacked = accepted(cargo.unpack(checked, worldOf(scope)));
  applyEffects(scope, unpacked.effects);
  return unpacked;
}

function addSecrets({ campaign }: MemberScope, subject: string, bodies: string[]): void {
  for (const body of bodies)
    db().insert(passages).values({ id: newId(), campaignId: campaign.id, subject, body, audience: [] }).run();
}

function loadNpcs(scope: MemberScope, { contents: { npcs }, portraits }: Opened, swap: Swap): void {
  for (const npc of npcs) {
    const kind =
      scope.game.sheetKinds.find((each) => each.id === npc.kind) ?? damagedPack("an NPC is of no known kind");
    if (npc.version > kind.version)
      stop("invalid", "This pack comes from a newer Tamerhall. Upgrade this site, then load it.");
    const data = kind.schema.safeParse(dataOf(kind, npc)).data;
    if (!data?.name.trim()) damagedPack("an NPC can't be read");
    const leader = npcs.find((each) => each.id === npc.parent);
    if (npc.parent !== null && !kind.parentKinds?.includes(leader?.kind ?? ""))
      damagedPack(`${data.name}'s leader isn't in it`);
    const build = { kind: kind.id, data: swapIds(data, kind.ids ?? [], swap) };
    const row = addSheet(
      scope,
      npcSheet(swap(npc.id), build, leader ? swap(leader.id) : null),
      "From a pack",
    );
    putPortrait(row.campaignId, row.id, portraits.get(npc.id) ?? null);
    addSecrets(scope, row.id, npc.secrets);
  }
}

function loadTable(scope: MemberScope, { id: key, title, table }: PackedPage, swap: Swap): void {
  const [{ wildlife }, facts] = [scope.game, factsOf(scope)];
  if (!table || !wildlife) return;
  if (RARITIES.some((rarity) => table[rarity].length > MOST_OF_A_RARITY))
    damagedPack(`the table of “${title}” is too long`);
  const wild = (table.wild ?? []).slice(0, RARITIES.length * MOST_OF_A_RARITY).map((entry) => {
    const opponents = wildlife.opponents ?? damagedPack(`the table of “${title}” can't be read`);
    accepted(checkRange(opponents, entry, facts));
    return { ...entry, kind: accepted(kindCalled(opponents, entry.kind, facts)) };
  });
  const area = swapIds({ ...table, wild, name: title }, [...RARITIES, "wild.id"], swap);
  applyEffects(scope, [areaEffect({ ...area, id: swap(key) })]);
}

function loadPages(scope: MemberScope, { contents: { pages }, pictures }: Opened, swap: Swap): void {
  checkRoomForPages(scope, pages.length);
  const parents = new Map(pages.map((page) => [page.id, page.parent]));
  const inPack = (key: string): string =>
    parents.has(key) ? swap(key) : damagedPack("a page that it refers to isn't in it");
  for (const page of pages) {
    const { title, type, body, parent, quest } = page;
    if (parent && [parent, ...ancestorsOf(parent, (each) => parents.get(each))].includes(page.id))
      damagedPack(`“${title}” is inside itself`);
    if (quest) checkReward(scope.game, quest.reward);
    const details = {
      type,
      parent: parent && inPack(parent),
      locked: true,
      quest: quest && { ...quest, completedAt: null },
    };
    const { id: sceneId } = addPage(scope, { id: swap(page.id), title, body, gmOnly: true, ...details });
    addSecrets(scope, sceneId, page.secrets);
    putPagePicture(scope, sceneId, pictures.get(page.id) ?? null);
    for (const { target, x, y } of page.pins)
      db()
        .insert(pins)
        .values({ id: newId(), sceneId, target: inPack(target), x, y, found: false })
        .run();
    for (const setup of page.fights) {
      const readable =
        scope.game.battle.setup.safeParse(setup).data ?? damagedPack(`a fight at “${title}” can't be read`);
      db()
        .insert(fights)
        .values({
          id: newId(),
          sceneId,
          setup: checkedSetup(scope, swapIds(readable, ["sides.entries.sheetId"], swap)),
        })
        .run();
    }
    loadTable(scope, page, swap);
  }
}

/** Whole or not at all. Everything arrives hidden. `pack` is the file, or for a program what that holds. */
export const loadPack = slowVerb(z.object({ campaignId: id, pack: z.unknown() }), {
  limit: "fitsAMinute",
  allow: (user, { campaignId }) => enter(user, campaignId, "gm"),
  prepare: (scope, { pack }) => unwrap(scope, pack),
  store(scope, opened) {
    const { pages, npcs, cargo } = opened.contents;
    const { ids = {}, kept } = loadCargo(scope, cargo);
    const wildlings = pages.flatMap(({ table }) => table?.wild ?? []);
    const fresh = new Map([
      ...Object.entries(ids),
      ...[...pages, ...npcs].map((each) => [each.id, newId()] as const),
    ]);
    for (const entry of wildlings) fresh.set(entry.id, newId());
    // Any other id names nothing here. A word, such as that for “something new”, stays.
    const swap: Swap = (old) => fresh.get(old) ?? (/^[0-9a-z]{16}$/.test(old) ? newId() : old);
    loadNpcs(scope, opened, swap);
    loadPages(scope, opened, swap);
    return {
      pageIds: pages.map((page) => must(fresh.get(page.id))),
      sheetIds: npcs.map((npc) => must(fresh.get(npc.id))),
      added: cargo.length - kept.length,
      kept,
    };
  },
});

import { eq, sql } from "drizzle-orm";
import * as z from "zod";
import { pagePictures, pins } from "@/db/schema";
import { isGm, type Person } from "@/lib/rules/core/people";
import type { PageType, Spot } from "@/lib/rules/world/page";
import { db } from "../../core/hall";
import { id, newId } from "../../core/ids";
import type { Picture } from "../../core/pictures/draw";
import { pagePictureFrom } from "../../core/pictures/page-pictures";
import { found, stop } from "../../core/refused";
import { addPage, checkRoomForPages, pageChanged, putPagePicture, worldChanged } from "../../engine/pages";
import { mayKnow, pageRow, putDetails, type Page } from "../../store/pages";
import type { MemberScope } from "../../store/scope";
import type { User } from "../../store/users";
import { slowVerb } from "../slow-verb";
import { DONE, query, verb } from "../verb";
import { spot, title } from "./fields";
import { checkRoomOn, enterAsGm, openPage } from "./open";
import { cardScene, setAudience, tellOf } from "./reveal";

type PinRow = typeof pins.$inferSelect;

export interface PictureView {
  address: string;
  width: number;
  height: number;
}

export interface PinView extends Spot {
  id: string;
  pageId: string;
  title: string;
  type: PageType;
  found: boolean;
}

export function pictureOf(pageId: string): PictureView | undefined {
  const { width, height, at } = pagePictures;
  const row = db()
    .select({ width, height, at })
    .from(pagePictures)
    .where(eq(pagePictures.sceneId, pageId))
    .get();
  return row && { address: `/api/page-pictures/${pageId}?v=${row.at}`, width: row.width, height: row.height };
}

export function storedPagePicture(pageId: string): Buffer | undefined {
  return db().select().from(pagePictures).where(eq(pagePictures.sceneId, pageId)).get()?.image;
}

/** Besides the map, a player must know of the pin and of its page. */
const sees = (person: Person, pin: PinRow, target: Page | undefined): boolean =>
  target !== undefined && (isGm(person) || (pin.found && mayKnow(person, target)));

export function pinsOn({ person }: MemberScope, mapId: string): PinView[] {
  const rows = db()
    .select()
    .from(pins)
    .where(eq(pins.sceneId, mapId))
    .orderBy(sql`rowid`)
    .all();
  return rows.flatMap((pin) => {
    const target = pageRow(pin.target);
    if (!target || !sees(person, pin, target)) return [];
    return {
      id: pin.id,
      pageId: target.id,
      title: target.title,
      type: target.type,
      x: pin.x,
      y: pin.y,
      found: pin.found,
    };
  });
}

export function mapsPinning({ person }: MemberScope, pageId: string): string[] {
  const rows = db()
    .select()
    .from(pins)
    .where(eq(pins.target, pageId))
    .orderBy(sql`rowid`)
    .all();
  return rows.filter((pin) => sees(person, pin, pageRow(pageId))).map((pin) => pin.sceneId);
}

export const readPagePicture = query(z.object({ pageId: id }), (user, { pageId }): Picture => {
  openPage(user, pageId);
  return { type: "image/webp", bytes: found(storedPagePicture(pageId)) };
});

/** For programs, which speak JSON alone. */
export const readPagePictureData = query(z.object({ pageId: id }), (user, { pageId }) => {
  openPage(user, pageId);
  return { type: "image/webp", base64: found(storedPagePicture(pageId)).toString("base64") };
});

/** A page sends a file, and a program its bytes in base64. Null removes the picture, and keeps its pins for the next. */
export const setPagePicture = slowVerb(
  z.object({
    pageId: id,
    file: z
      .union([z.base64("Send the picture in base64."), z.custom<Blob>((value) => value instanceof Blob)])
      .nullable(),
  }),
  {
    limit: "uploadsAMinute",
    allow: (user, { pageId }) => openPage(user, pageId, "gm"),
    prepare: async (_allowed, { file }) =>
      file === null
        ? null
        : pagePictureFrom(typeof file === "string" ? new Blob([Buffer.from(file, "base64")]) : file),
    store({ scope, page }, picture) {
      putPagePicture(scope, page.id, picture);
      pageChanged(scope, page);
      return DONE;
    },
  },
);

function openMap(user: User, pageId: string): { scope: MemberScope; page: Page } {
  const open = openPage(user, pageId, "gm");
  return pictureOf(pageId) ? open : stop("invalid", "Give this page a picture first.");
}

/** It pins the page `targetId`, or else a new place of this `title`. A pin starts hidden. */
export const addPin = verb(
  spot.extend({ pageId: id, targetId: id.optional(), title: title.optional() }),
  (user, input) => {
    const { scope, page } = openMap(user, input.pageId);
    checkRoomOn(pins.sceneId, page.id, "pins");
    const newPlace = (): Page => {
      checkRoomForPages(scope);
      const name = input.title ?? stop("invalid", "Pick the page to pin, or name a new place.");
      return addPage(scope, { title: name, type: "place", parent: page.id, gmOnly: true, locked: true });
    };
    const target = input.targetId === undefined ? newPlace() : found(pageRow(input.targetId));
    found(target.campaignId === page.campaignId);
    const pinId = newId();
    db()
      .insert(pins)
      .values({ id: pinId, sceneId: page.id, target: target.id, x: input.x, y: input.y, found: false })
      .run();
    worldChanged(scope);
    return { pinId, targetId: target.id };
  },
);

function openPin(user: User, pinId: string) {
  const pin = found(db().select().from(pins).where(eq(pins.id, pinId)).get());
  const [map, target] = [found(pageRow(pin.sceneId)), found(pageRow(pin.target))];
  const scope = enterAsGm(user, map.campaignId);
  const seenBy = (person: Person): boolean => mayKnow(person, map) && sees(person, pin, target);
  return { scope, pin, map, target, seenBy };
}

export const movePin = verb(spot.extend({ pinId: id }), (user, { pinId, x, y }) => {
  const { scope, seenBy } = openPin(user, pinId);
  db().update(pins).set({ x, y }).where(eq(pins.id, pinId)).run();
  worldChanged(scope, seenBy);
  return DONE;
});

export const deletePin = verb(z.object({ pinId: id }), (user, { pinId }) => {
  const { scope, seenBy } = openPin(user, pinId);
  db().delete(pins).where(eq(pins.id, pinId)).run();
  worldChanged(scope, seenBy);
  return DONE;
});

/** Finding a pin also shows its page to whoever has the map. Hiding it again leaves the page as it is. */
export const findPin = verb(
  z.object({ pinId: id, found: z.boolean().default(true), sceneId: cardScene }),
  (user, input) => {
    const { scope, pin, map, target, seenBy } = openPin(user, input.pinId);
    db().update(pins).set({ found: input.found }).where(eq(pins.id, pin.id)).run();
    const both =
      map.audience === "all" || target.audience === "all" ? "all" : [...map.audience, ...target.audience];
    if (input.found) setAudience(scope, target, both);
    return tellOf(scope, {
      subject: { id: target.id, name: target.title, path: `world/${target.id}` },
      before: seenBy,
      after: (person) => isGm(person) || (input.found && mayKnow(person, map)),
      toAll: map.audience === "all",
      words: (name) => `You find ${name} on the map.`,
      sceneId: input.sceneId,
    });
  },
);

/** Null takes the party off this map. */
export const placeParty = verb(z.object({ pageId: id, at: spot.nullable() }), (user, { pageId, at }) => {
  const { scope, page } = openMap(user, pageId);
  putDetails(pageId, { party: at });
  pageChanged(scope, page);
  return DONE;
});

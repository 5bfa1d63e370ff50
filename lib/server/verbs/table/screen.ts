import { eq } from "drizzle-orm";
import { tableViews } from "@/db/schema";
import type { Roll } from "@/lib/rules/core/dice";
import type { Options } from "@/lib/rules/core/options";
import { decline, isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { maySee } from "@/lib/rules/core/sheet";
import type { Spotlight } from "@/lib/rules/core/spotlight";
import { postHtml } from "@/lib/rules/text/post-html";
import type { Spot } from "@/lib/rules/world/page";
import { answering } from "../../core/answering";
import { tidyCode } from "../../core/codes";
import { db } from "../../core/hall";
import { hashToken } from "../../core/ids";
import type { Picture } from "../../core/pictures/draw";
import { found, stop } from "../../core/refused";
import { formOnBoard, nobodysFace, sheetFace } from "../../engine/faces";
import { passagesOn, textOf, type Page } from "../../store/pages";
import { backdropsOf, storedBackdrop, type BackdropEntry } from "../../store/pictures";
import { scopeOf, type MemberScope } from "../../store/scope";
import { sheetRowEvenBinned } from "../../store/sheets";
import { activityRows } from "../campaigns/overview";
import { rollRows } from "../journal/roll-log";
import { battleOf, ONLOOKER, viewOf, type SharedBattle } from "../publish/read";
import { linkerFor } from "../world/links";
import { pictureOf, pinsOn, storedPagePicture } from "../world/maps";
import { nowShowing, type Shown } from "./showing";

const STEPS_SENT = 20;
const MOST_ROLLS = 4;

export interface ShownPage {
  title: string;
  html: string;
  map: {
    address: string;
    width: number;
    height: number;
    pins: (Spot & { id: string; title: string })[];
    party: Spot | null;
  } | null;
}

type Subject =
  | { battle: SharedBattle; id: string; backdrops: BackdropEntry[] }
  | { page: ShownPage }
  | { spotlight: Spotlight; serial: number };

export interface TableScreen {
  /** Changes with anything else here. */
  version: string;
  campaign: { id: string; name: string; game: string; options: Options };
  subject: Subject | null;
  /** The rolls that were last made together. */
  dice: { id: string; roll: Roll }[];
  news: string | null;
}

const NO_SUCH_VIEW = decline(
  "notFound",
  "No table view has that code. It may have been ended. The GM finds the code under More, At the table.",
);

/** Whoever has the code stands in the campaign as a spectator who sees only what is being shown. */
function openScreen(code: string): { scope: MemberScope; shown: Shown | undefined } {
  const view = db()
    .select()
    .from(tableViews)
    .where(eq(tableViews.code, tidyCode(code)))
    .get();
  const scope = view && answering(() => scopeOf(view.campaignId));
  if (!view || !scope || isRefusal(scope)) stop(NO_SUCH_VIEW);
  return { scope: { ...scope, person: ONLOOKER }, shown: nowShowing(scope, view) };
}

function pageShown(scope: MemberScope, page: Page, code: string): ShownPage {
  const link = linkerFor(scope);
  const texts = [textOf(page), ...passagesOn(page.campaignId, page.id, scope.person)];
  const picture = pictureOf(page.id);
  return {
    title: page.title,
    html: texts.map(({ id, body }) => (body ? link(postHtml({ body, rolls: [] }), id) : "")).join(""),
    map: picture
      ? {
          ...picture,
          address: `/api/table/${tidyCode(code)}/picture?v=${hashToken(picture.address).slice(0, 12)}`,
          pins: pinsOn(scope, page.id).map(({ id, title, x, y }) => ({ id, title, x, y })),
          party: page.party,
        }
      : null,
  };
}

function subjectOf(scope: MemberScope, shown: Shown, code: string): Subject {
  if ("page" in shown) return { page: pageShown(scope, shown.page, code) };
  if ("spotlight" in shown) return { spotlight: shown.spotlight, serial: shown.serial };
  const { id, lastStep } = shown.battle;
  return { id, battle: battleOf(scope, shown.battle, lastStep - STEPS_SENT), backdrops: backdropsOf(id) };
}

function latestDice(scope: MemberScope): TableScreen["dice"] {
  const rows = rollRows(scope).limit(MOST_ROLLS).all();
  return rows
    .filter(
      ({ row, struck }) => !struck && row.byId === rows[0]?.row.byId && (rows[0]?.row.at ?? 0) - row.at < 100,
    )
    .map(({ row }) => ({ id: row.id, roll: row.roll }))
    .toReversed();
}

export function readTableScreen(code: string): TableScreen | Refusal {
  return answering(() => {
    const { scope, shown } = openScreen(code);
    const { id, name, game } = scope.campaign;
    const screen = {
      campaign: { id, name, game, options: scope.options },
      subject: shown ? subjectOf(scope, shown, code) : null,
      dice: latestDice(scope),
      news: activityRows(scope).limit(1).get()?.text ?? null,
    };
    return { version: hashToken(JSON.stringify(screen)).slice(0, 16), ...screen };
  });
}

/** Of a sheet that a spectator may see, or that stands on the board being shown. */
export function readTablePortrait(code: string, sheetId: string, form?: string): Picture | Refusal {
  return answering(() => {
    const { scope, shown } = openScreen(code);
    const tokens = shown && "battle" in shown ? viewOf(scope, shown.battle).tokens : [];
    const row = sheetRowEvenBinned(sheetId);
    const met = tokens.some((token) => token.sheetId === sheetId);
    if (row?.campaignId !== scope.campaign.id || !(met || maySee(scope.person, row)))
      return nobodysFace(sheetId);
    return sheetFace(scope, row, true, formOnBoard(tokens, sheetId, form));
  });
}

/** The picture of the page being shown, or a backdrop of the battle. */
export function readTablePicture(code: string, field = ""): Picture | Refusal {
  return answering(() => {
    const { shown } = openScreen(code);
    if (shown && "battle" in shown) return found(storedBackdrop(shown.battle.id, field));
    return { type: "image/webp", bytes: found(shown && "page" in shown && storedPagePicture(shown.page.id)) };
  });
}

import { createHash } from "node:crypto";
import * as z from "zod";
import type { Game } from "@/lib/rules/core/game";
import { areaSchema } from "@/lib/rules/encounters/areas";
import { findGame } from "@/lib/rules/registry";
import { PAGE_TYPES } from "@/lib/rules/world/page";
import { rewardSchema, stepsSchema } from "@/lib/rules/world/quest";
import { id } from "../../core/ids";
import { checkDepth, LIMITS } from "../../core/limits";
import { stop } from "../../core/refused";
import { pageText, passageText, spot, title } from "./fields";

// A pack is one JSON document: { format, version, game, contents, sha256 }. The checksum is of `contents`.

export const PACK_FORMAT = "tamerhall-pack";
export const PACK_VERSION = 1;
/** Of pages, and of NPCs. */
export const MOST_IN_A_PACK = 500;

const some = <Item extends z.ZodType>(item: Item, most: number = LIMITS.onAPage) => z.array(item).max(most);
const picture = z.base64().nullable();

const contentsSchema = z.object({
  pages: some(
    z.object({
      id,
      title,
      type: z.enum(PAGE_TYPES),
      parent: id.nullable(),
      body: pageText,
      secrets: some(passageText),
      picture,
      pins: some(spot.extend({ target: id })),
      quest: z.object({ steps: stepsSchema, reward: rewardSchema }).nullable(),
      table: areaSchema.omit({ name: true }).nullable(),
      fights: some(z.unknown()),
    }),
    MOST_IN_A_PACK,
  ),
  npcs: some(
    z.object({
      id,
      kind: id,
      parent: id.nullable(),
      version: z.int(),
      data: z.unknown(),
      secrets: some(passageText),
      picture,
    }),
    MOST_IN_A_PACK,
  ),
  cargo: some(z.object({ id, name: z.string().max(100), data: z.unknown() }), MOST_IN_A_PACK),
});
export type PackContents = z.infer<typeof contentsSchema>;

export interface Pack {
  format: string;
  version: number;
  game: string;
  contents: PackContents;
  sha256: string;
}

const checksum = (contents: unknown): string =>
  createHash("sha256")
    .update(JSON.stringify(contents ?? null))
    .digest("hex");

export const PACK_TOO_LARGE = `A pack can be at most ${LIMITS.packBytes / 2 ** 20} MB.`;

export function sealPack(game: Game, contents: PackContents): Pack {
  return { format: PACK_FORMAT, version: PACK_VERSION, game: game.id, contents, sha256: checksum(contents) };
}

export function damagedPack(how: string): never {
  return stop("invalid", `This pack is damaged, so nothing was loaded: ${how}.`);
}

const notAPack = (): never => stop("invalid", "That file isn't a Tamerhall pack.");

export function parsePack(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text.slice(0, 200).includes(PACK_FORMAT) ? damagedPack("it is cut short or corrupt") : notAPack();
  }
}

const head = z.object({
  format: z.string(),
  version: z.number(),
  game: z.string(),
  contents: z.unknown(),
  sha256: z.unknown(),
});

export function openPack(game: Game, given: unknown): PackContents {
  if (z.object({ format: z.literal("tamerhall-campaign") }).safeParse(given).success)
    stop("invalid", "That is a whole campaign's export, not a pack. Import it from your home page.");
  if (!z.object({ format: z.literal(PACK_FORMAT) }).safeParse(given).success) notAPack();
  const pack = head.safeParse(given).data ?? damagedPack("a part of it is missing");
  if (pack.version > PACK_VERSION)
    stop("invalid", "This pack comes from a newer Tamerhall. Upgrade this site, then load it.");
  if (pack.game !== game.id)
    stop(
      "invalid",
      `This pack is for ${findGame(pack.game)?.name ?? "another game"}, and this campaign plays ${game.name}. Nothing was loaded.`,
    );
  checkDepth(pack.contents);
  if (pack.sha256 !== checksum(pack.contents)) damagedPack("its contents don't match its checksum");
  const { data, error } = contentsSchema.safeParse(pack.contents);
  if (!data)
    damagedPack(
      `it has a wrong “${error.issues[0]?.path.findLast((part) => typeof part === "string") ?? "contents"}”`,
    );
  const ids = [...data.pages, ...data.npcs].map((each) => each.id);
  return new Set(ids).size === ids.length ? data : damagedPack("two things in it have the same id");
}

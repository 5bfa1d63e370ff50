import { playersSheet } from "./deeds";
import { offerGift } from "./server";

const SCRIPTS = import.meta.glob("../*/random-play.ts", { eager: true });

/** What `tests/server/<game>/random-play.ts` exports: `openings`, and perhaps a `cast`. */
export const scriptOf = (game) => SCRIPTS[`../${game.id}/random-play.ts`] ?? {};

function gift(club) {
  const kind = club.pick(club.game.sheetKinds.filter((each) => each.giftable || each.items));
  const from = playersSheet(club, kind.id);
  const to = playersSheet(club, kind.giftable ? kind.parentKinds[0] : kind.id);
  if (!from || !to) return undefined;
  const item = kind.giftable ? null : (club.pick(kind.items.list(from.data)) ?? "Nothing");
  return offerGift(club.ownerOf(from), { sheetId: from.id, item, toId: to.id });
}

/**
 * By kind of procedure, battles aside: tries to start one.
 * It gives the server's answer, or nothing if no sheet is fit for it.
 */
export function openingsOf(game) {
  const { openings = {} } = scriptOf(game);
  const lacking = game.procedures.find(({ id }) => !openings[id]);
  if (lacking) throw new Error(`tests/server/${game.id}/random-play.ts has no opening for “${lacking.id}”.`);
  return game.sheetKinds.some((kind) => kind.giftable || kind.items) ? { ...openings, gift } : openings;
}

import * as z from "zod";
import { defineApproval } from "../core/approval";
import { changeData, type Effect } from "../core/effect";
import type { Game } from "../core/game";
import type { Procedure } from "../core/procedure";
import { decline, refuse, type Refusal } from "../core/refusal";
import { isAbandoned, type Facts } from "../core/world";

export const GIFT = "gift";

/** One of a character's items, or with no `item` the monster itself, goes to another character. */
const request = z.object({
  by: z.string(),
  sheetId: z.string(),
  item: z.string().nullable(),
  toId: z.string(),
});
type Gift = z.infer<typeof request>;

function giftText({ sheetId, item, toId }: Gift, facts: Facts): string {
  const [from, to] = [sheetId, toId].map((id) => facts.sheet(id)?.data.name);
  return item === null ? `${from} goes to ${to}` : `${from} gives ${item} to ${to}`;
}

function grant(game: Game, gift: Gift, facts: Facts): Effect[] | Refusal {
  const [from, to] = [facts.sheet(gift.sheetId), facts.sheet(gift.toId)];
  const kind = game.sheetKinds.find(({ id }) => id === from?.kind);
  if (!kind || from?.status !== "approved" || to?.status !== "approved" || to.ownerId === null || to.hidden) {
    return refuse(null, "A gift goes from one player's sheet in play to another's.");
  }
  if (isAbandoned(facts, to)) return refuse(null, `${to.data.name}'s player no longer plays here.`);
  const giver = facts.people().find(({ id }) => id === gift.by);
  if (from.ownerId !== gift.by && giver?.role !== "gm" && giver?.role !== "cogm") {
    return decline("stale", `${from.data.name} no longer belongs to the one who offered this.`);
  }
  if (from.id === to.id || from.parentId === to.id)
    return refuse(null, "Pick another character to give it to.");
  const busy = [from, to].find((sheet) => facts.engagedIn(sheet.id));
  if (busy) return refuse("table.sides", `${busy.data.name} is in a battle. Gifts wait until it is over.`);
  const note = giftText(gift, facts);
  const news: Effect[] = [
    { type: "announce", text: `${note}.`, link: { sheet: to.id }, gmOnly: from.hidden },
    { type: "notify", people: [to.ownerId], text: `${note}.`, link: { sheet: to.id } },
  ];
  if (gift.item === null) {
    if (!kind.giftable || !kind.parentKinds?.includes(to.kind)) {
      return refuse(null, `${from.data.name} can't be given to ${to.data.name}.`);
    }
    return [
      { type: "changeSheet", id: from.id, change: { ownerId: to.ownerId, parentId: to.id }, note },
      ...news,
    ];
  }
  const index = kind.items?.list(from.data).indexOf(gift.item) ?? -1;
  if (!kind.items || index < 0) return refuse(null, `${from.data.name} doesn't have ${gift.item}.`);
  if (to.kind !== from.kind) return refuse(null, `${to.data.name} can't carry items.`);
  const [giverData, takerData] = kind.items.give(from.data, to.data, index);
  if (!kind.schema.safeParse(takerData).success) return refuse(null, `${to.data.name} can't carry any more.`);
  return [changeData(from, giverData, note), changeData(to, takerData, note), ...news];
}

export function giftApproval(game: Game): Procedure {
  return defineApproval<Gift, string>({
    id: GIFT,
    label: "Gift",
    rule: null,
    request,
    ids: ["by", "sheetId", "toId"],
    present: (gift, facts) => ({ title: `Gift: ${giftText(gift, facts)}`, lines: [] }),
    needs: ({ sheetId, toId }) => [sheetId, toId],
    grant: (gift, world) => grant(game, gift, world),
  });
}

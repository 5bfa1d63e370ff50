import { pickOne, seededDice } from "@/lib/rules/core/dice";
import { isRefusal } from "@/lib/rules/core/refusal";
import { ok, openHall } from "../../support/server";
import { scriptOf } from "./openings";
import { db, setSheetHidden } from "./server";

/** In the name of an NPC that stays hidden, so no player may ever read it. */
export const HIDDEN_NAME = "Unseen Lurker";

function castEveryone(campaign, players, game) {
  const [character] = game.sheetKinds;
  const followers = game.sheetKinds.filter((kind) => kind.parentKinds?.includes(character.id));
  for (const player of players)
    for (const kind of [character, ...followers]) campaign.sheet(player, kind.id, {}, { reason: "Cast" });
}

/** A game's sample with four players, a spectator and two more NPCs, and the tools to play it at random. */
export function openClub(game, seed) {
  const hall = openHall({ dice: seededDice(seed) });
  const campaign = hall.sample(game.id);
  const { gm } = campaign;
  const dice = seededDice(seed + 1_000_000);
  const join = (name, role) => {
    // Ids are random, so members who joined at the same moment would be listed in no fixed order.
    hall.wait(1000);
    return campaign.join(name, role);
  };
  const players = ["Ana", "Ben", "Cai", "Dee"].map((name) => join(name, "player"));
  const users = [gm, ...players, join("Eli", "spectator")];
  (scriptOf(game).cast ?? castEveryone)(campaign, players, game);
  const npcKind = campaign
    .facts()
    .sheets()
    .find(({ ownerId }) => ownerId === null).kind;
  const npc = (data) => campaign.sheet(null, npcKind, data, { veteran: true, reason: "Cast" });
  const hiddenId = npc({ name: HIDDEN_NAME });
  ok(setSheetHidden(gm, { sheetId: npc({}), hidden: false }));

  const rows = (sql, ...values) =>
    db()
      .$client.prepare(sql)
      .all(...values);
  const club = {
    ...campaign,
    ...{ hall, game, dice, players, users, rows },
    /** What was done, a line each, for the report of a failure. */
    story: [],
    chance: (oneIn) => dice.below(oneIn) === 0,
    pick: (list) => (list.length > 0 ? pickOne(dice, list) : undefined),
    roleOf: (user) =>
      campaign
        .facts()
        .people()
        .find(({ id }) => id === user.id)?.role,
    sheets: (kind) =>
      campaign
        .facts()
        .sheets(kind)
        .filter(({ id }) => id !== hiddenId),
    inPlay: (kind) => club.sheets(kind).filter(({ status }) => status === "approved"),
    ownerOf: (sheet) => users.find(({ id }) => id === sheet.ownerId) ?? gm,
    openProcedures: () =>
      rows("select id, kind, private from procedures where outcome is null order by rowid"),
    /** Notes a try in the story. Being refused is part of random play. */
    note(what, result) {
      club.story.push(isRefusal(result) ? `${what}: refused, ${result.refused}` : what);
      return !isRefusal(result);
    },
  };
  return club;
}

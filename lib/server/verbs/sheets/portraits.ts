import * as z from "zod";
import type { BattleState, BattleView, Combatant, Token } from "@/lib/rules/core/battle/types";
import { maySee } from "@/lib/rules/core/sheet";
import { COLOUR_NAMES } from "@/lib/rules/faces/colours";
import { MOST_ZOOM } from "@/lib/rules/faces/uploads";
import { id } from "../../core/ids";
import { drawEmblem, type Picture } from "../../core/pictures/draw";
import { isIcon } from "../../core/pictures/icons";
import { portraitFrom, portraitOf } from "../../core/pictures/uploads";
import { found, stop } from "../../core/refused";
import {
  campaignOfRecord,
  formOnBoard,
  guestFace,
  isGuest,
  nobodysFace,
  recordFace,
  renewFaces,
  sheetFace,
  sheetsWearing,
} from "../../engine/faces";
import { factsOf } from "../../engine/facts";
import { happen } from "../../engine/happenings";
import { partIn } from "../../store/parts";
import { putPortrait, renewPortrait } from "../../store/pictures";
import { mayWatch, procedureRow, rulesOf, stateOf } from "../../store/procedures";
import { asPerson, demand, enter, type MemberScope } from "../../store/scope";
import { openSheet, sheetRow, sheetRowEvenBinned } from "../../store/sheets";
import { guestUser } from "../../store/users";
import { uploadVerb } from "../faces/upload";
import { DONE, query } from "../verb";

const share = z.number().min(0).max(1);

/** For a sheet, a guest, or one of the game's records. With neither a file nor an emblem, it gets its default picture back. */
export const setPortrait = uploadVerb(
  z.object({
    campaignId: id,
    sheetId: id,
    file: z.instanceof(Blob).nullable(),
    crop: z.object({ x: share, y: share, zoom: z.number().min(1).max(MOST_ZOOM) }).optional(),
    emblem: z.object({ name: z.string().max(100), colour: z.enum(COLOUR_NAMES) }).optional(),
  }),
  {
    allow(user, { campaignId, sheetId }) {
      const scope = enter(user, campaignId, "player");
      if (sheetRow(sheetId)?.campaignId === campaignId)
        return { scope, row: openSheet(user, sheetId, "control").row };
      if (isGuest(scope, sheetId)) demand(scope.person, sheetId === user.id ? "player" : "gm");
      else found(scope.game.mayPicture?.(sheetId, asPerson(scope.person), factsOf(scope)));
      return { scope, row: undefined };
    },
    async convert({ file, crop, emblem }) {
      if (file && emblem) stop("invalid", "Send a file or an emblem, not both.");
      if (!emblem) return file && portraitFrom(file, crop);
      if (!isIcon(emblem.name)) stop("invalid", `There is no emblem called “${emblem.name}”.`);
      return portraitOf(drawEmblem(emblem.name, emblem.colour));
    },
    store({ scope, row }, image, { campaignId, sheetId }) {
      putPortrait(campaignId, sheetId, image);
      if (row) renewPortrait(sheetId);
      else renewFaces(scope, [{ id: sheetId }, ...sheetsWearing(scope, sheetId)]);
      happen({ type: "pictureChanged", scope, row });
      return DONE;
    },
  },
);

/** Those who stand on this battle's board as the member sees it, and those who have left it. */
function castOf(scope: MemberScope, procedureId: string | undefined): { tokens: Token[]; gone: Combatant[] } {
  const row = procedureId ? procedureRow(procedureId) : undefined;
  if (row?.campaignId !== scope.campaign.id || row.kind !== scope.game.battle.id || !mayWatch(scope, row))
    return { tokens: [], gone: [] };
  const state = stateOf(scope, row) as BattleState;
  const { viewer } = partIn(scope, row, state);
  const { tokens } = rulesOf(scope, row.kind).view(state, viewer, factsOf(scope)) as BattleView;
  return { tokens, gone: state.combatants.filter(({ gone }) => gone) };
}

/**
 * For the campaign's members. A hidden sheet's id reaches a player when it speaks in a scene or stands on a board.
 * Only a board tells them what it is, so they are shown its species only if they name that `battle`.
 */
export const readPortrait = query(
  z.object({ sheetId: id, battle: id.optional(), form: z.string().max(200).optional() }),
  (user, { sheetId, battle, form }): Picture => {
    const row = sheetRowEvenBinned(sheetId);
    const campaignId = row?.campaignId ?? campaignOfRecord(sheetId) ?? guestUser(sheetId)?.guest.campaignId;
    if (!campaignId) {
      if (user.guest) enter(user, user.guest.campaignId);
      return nobodysFace(sheetId);
    }
    const scope = enter(user, campaignId);
    if (!row) return isGuest(scope, sheetId) ? guestFace(scope, sheetId) : recordFace(scope, sheetId);
    const seen = maySee(scope.person, row);
    if (seen && !form) return sheetFace(scope, row, true);
    const { tokens, gone } = castOf(scope, battle);
    const met = seen || [...tokens, ...gone].some((each) => each.sheetId === sheetId);
    return sheetFace(scope, row, met, formOnBoard(tokens, sheetId, form));
  },
);

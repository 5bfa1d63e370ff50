import * as z from "zod";
import { isGm } from "@/lib/rules/core/people";
import { id } from "../../core/ids";
import { accepted } from "../../core/refused";
import { castOf } from "../../store/posts";
import { approvedSheets } from "../../store/sheets";
import { readSheet } from "../sheets/read";
import { query } from "../verb";
import { openToPlay } from "./open";

/** The sheets whose panels a member can use in a scene: their own, or for a GM the cast's. `open` is one of them. */
export const readSceneSheets = query(
  z.object({ sceneId: id, sheetId: id.optional() }),
  (user, { sceneId, sheetId }) => {
    const { scope, scene } = openToPlay(user, sceneId);
    const kinds = scope.game.sheetKinds.flatMap((kind) => (kind.panel ? kind.id : []));
    const owners = new Set([
      user.id,
      ...(isGm(scope.person) ? castOf(scope.people, scene).map((each) => each.id) : []),
    ]);
    const list = [...owners]
      .flatMap((ownerId) => approvedSheets(scope, kinds, ownerId))
      .map((row) => ({ id: row.id, name: row.name }));
    const picked = list.find((each) => each.id === sheetId) ?? list[0];
    return { list, open: picked ? accepted(readSheet(user, { sheetId: picked.id })) : null };
  },
);

import * as z from "zod";
import { AUDIENCES } from "@/lib/rules/core/story";
import { id } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import { putDraft } from "../../store/drafts";
import { query, verb } from "../verb";
import { draftFor } from "./frame";
import { openScene } from "./open";
import { memberIds } from "./readers";

/** A text that is too long to post is still worth keeping while it is being split. */
const MOST_CHARACTERS = 3 * LIMITS.postCharacters;

export const readDraft = query(z.object({ sceneId: id }), (user, { sceneId }) => {
  const { scope, scene } = openScene(user, sceneId, "player");
  return draftFor(scope, scene);
});

/** Answers with the draft as it is stored. It isn't `saved` over words from another device that `revision` hadn't seen. */
export const saveDraft = verb(
  z.object({
    sceneId: id,
    revision: z.int(),
    draft: z.object({
      body: z
        .string()
        .max(MOST_CHARACTERS, `A draft can have at most ${MOST_CHARACTERS.toLocaleString("en")} characters.`),
      sheetId: id,
      audience: z.enum(AUDIENCES),
      whisperTo: memberIds,
      replyTo: id.nullable(),
    }),
  }),
  (user, { sceneId, revision, draft }) => {
    const { scope, scene } = openScene(user, sceneId, "player");
    const stored = draftFor(scope, scene);
    const unseen = stored.revision !== revision && !draft.body.includes(stored.draft.body.trim());
    return unseen ? { saved: false, ...stored } : { saved: true, ...putDraft(sceneId, user.id, draft) };
  },
);

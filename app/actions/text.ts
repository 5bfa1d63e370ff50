"use server";

import { readLink, setPublished } from "@/lib/server/verbs/publish/links";
import { copyProcedure, copySheet } from "@/lib/server/verbs/text/copy";
import { previewPaste, savePaste } from "@/lib/server/verbs/text/paste";
import { asUser } from "./as-user";

export const copySheetAction = asUser(copySheet);
export const copyProcedureAction = asUser(copyProcedure);
export const previewPasteAction = asUser(previewPaste);
export const savePasteAction = asUser(savePaste);
export const readLinkAction = asUser(readLink);
export const setPublishedAction = asUser(setPublished);

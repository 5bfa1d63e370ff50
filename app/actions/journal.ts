"use server";

import { readPostEdits } from "@/lib/server/verbs/journal/read";
import { createScene, deleteScene, updateScene } from "@/lib/server/verbs/journal/scenes";
import { listSpeakers } from "@/lib/server/verbs/journal/speakers";
import { editPost, markRead, writePost } from "@/lib/server/verbs/journal/write";
import { asUser, refreshing } from "./as-user";

export const createSceneAction = asUser(createScene);
export const updateSceneAction = refreshing(updateScene);
export const deleteSceneAction = asUser(deleteScene);
export const writePostAction = refreshing(writePost);
export const editPostAction = refreshing(editPost);
export const markReadAction = asUser(markRead);
export const readPostEditsAction = asUser(readPostEdits);
export const listSpeakersAction = asUser(listSpeakers);

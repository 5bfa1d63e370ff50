"use server";

import { readBackdropFields, setBackdrop } from "@/lib/server/verbs/faces/backdrops";
import { searchEmblems } from "@/lib/server/verbs/faces/emblems";
import { setPictures } from "@/lib/server/verbs/faces/many";
import { asUser, refreshing } from "./as-user";

export const searchEmblemsAction = asUser(searchEmblems);
export const setPicturesAction = asUser(setPictures);
export const readBackdropFieldsAction = asUser(readBackdropFields);
export const setBackdropAction = refreshing(setBackdrop);

import { isNotNull } from "drizzle-orm";
import * as z from "zod";
import { users } from "@/db/schema";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { found } from "../../core/refused";
import { putSetting, setting } from "../../core/settings";
import { asUser, userById } from "../../store/users";
import { DONE, query, verb } from "../verb";
import { issueResetLink } from "./change-password";

export const readSite = query(z.object({}), (user) => {
  found(user.admin);
  return {
    openSignUp: setting("openSignUp") ?? false,
    lastBackup: setting("lastBackup") ?? null,
    users: db().select().from(users).where(isNotNull(users.nameKey)).orderBy(users.nameKey).all().map(asUser),
  };
});

export const setOpenSignUp = verb(z.object({ open: z.boolean() }), (user, { open }) => {
  found(user.admin);
  putSetting("openSignUp", open);
  return DONE;
});

export const makeResetLink = verb(z.object({ userId: id }), (user, { userId }) => {
  found(user.admin && userById(userId)?.nameKey);
  return { path: issueResetLink(userId) };
});

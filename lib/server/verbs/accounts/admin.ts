import { eq, isNotNull } from "drizzle-orm";
import * as z from "zod";
import { campaigns, users } from "@/db/schema";
import { failures } from "../../core/failures";
import { db, hall } from "../../core/hall";
import { id } from "../../core/ids";
import { found } from "../../core/refused";
import { putSetting, setting } from "../../core/settings";
import { asUser, userById } from "../../store/users";
import { DONE, query, verb } from "../verb";
import { issueResetLink } from "./change-password";

const pragma = (name: string): number => Number(db().$client.pragma(name, { simple: true }));

function campaignName(campaignId: string | null): string | null {
  if (campaignId === null) return null;
  return (
    db().select({ name: campaigns.name }).from(campaigns).where(eq(campaigns.id, campaignId)).get()?.name ??
    null
  );
}

export const readSite = query(z.object({}), (user) => {
  found(user.admin);
  return {
    openSignUp: setting("openSignUp") ?? false,
    lastBackup: setting("lastBackup") ?? null,
    backingUp: hall().backingUp !== undefined,
    databaseBytes: pragma("page_count") * pragma("page_size"),
    failing: failures().map(({ job, campaignId, cause, since }) => ({
      job,
      cause,
      since,
      campaign: campaignName(campaignId),
    })),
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

import { eq } from "drizzle-orm";
import * as z from "zod";
import { noticeSettings } from "@/db/schema";
import { mergeEdit } from "@/lib/rules/core/edit";
import { db } from "../../core/hall";
import { accepted, stop } from "../../core/refused";
import { noticeSettingsOf } from "../../store/notice-settings";
import { DONE, verb } from "../verb";

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const time = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, "Give both times of your quiet hours, such as 22:00.");

const fields = z.object({
  dm: z.boolean(),
  push: z.boolean(),
  mention: z.boolean(),
  quiet: z.boolean(),
  quietFrom: time,
  quietUntil: time,
  timeZone: z.string().max(100).refine(isTimeZone, "Pick a time zone from the list."),
});

export const setNoticeSettings = verb(
  fields.extend({ seen: fields.optional() }),
  (user, { seen, ...edited }) => {
    const settings = accepted(mergeEdit(seen, edited, noticeSettingsOf(user.id)));
    if (settings.quiet && settings.quietFrom === settings.quietUntil)
      stop(
        "invalid",
        "Quiet hours must end at another time than they begin. To hear nothing at all, untick every way.",
      );
    db().delete(noticeSettings).where(eq(noticeSettings.userId, user.id)).run();
    db()
      .insert(noticeSettings)
      .values({ ...settings, userId: user.id })
      .run();
    return DONE;
  },
);

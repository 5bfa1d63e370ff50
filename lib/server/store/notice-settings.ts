import { eq } from "drizzle-orm";
import { Temporal } from "temporal-polyfill";
import { noticeSettings } from "@/db/schema";
import { placeholder, prepared } from "../core/prepared";

export type NoticeSettings = Omit<typeof noticeSettings.$inferSelect, "userId">;

const DEFAULTS: NoticeSettings = {
  dm: true,
  push: true,
  mention: true,
  quiet: false,
  quietFrom: "22:00",
  quietUntil: "08:00",
  timeZone: "UTC",
};

const byUser = prepared((database) =>
  database
    .select()
    .from(noticeSettings)
    .where(eq(noticeSettings.userId, placeholder("userId"))),
);

export function noticeSettingsOf(userId: string): NoticeSettings {
  const { userId: _userId, ...settings } = byUser().get({ userId }) ?? { userId, ...DEFAULTS };
  return settings;
}

export function isQuietFor(userId: string, at: number): boolean {
  const { quiet, quietFrom, quietUntil, timeZone } = noticeSettingsOf(userId);
  if (!quiet) return false;
  const time = Temporal.Instant.fromEpochMilliseconds(at)
    .toZonedDateTimeISO(timeZone)
    .toPlainTime()
    .toString({ smallestUnit: "minute" });
  const [begun, ended] = [time >= quietFrom, time >= quietUntil];
  return quietFrom < quietUntil ? begun && !ended : begun || !ended;
}

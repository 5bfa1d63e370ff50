import { eq } from "drizzle-orm";
import { pushSubscriptions } from "@/db/schema";
import { placeholder, prepared } from "../../core/prepared";
import { hasBot, linkOf } from "../../store/discord";
import { noticeSettingsOf } from "../../store/notice-settings";
import { userById } from "../../store/users";

export type Way =
  | { by: "dm" }
  | { by: "push"; endpoints: string[] }
  /** It serves only for what the whole table may read, in a campaign that has a channel. */
  | { by: "mention"; discordId: string };

const devicesOf = prepared((database) =>
  database
    .select()
    .from(pushSubscriptions)
    .where(eq(pushSubscriptions.userId, placeholder("userId"))),
);

/** The first of a user's ways that can reach them. Using no other is what keeps them from being told twice. */
export function wayTo(userId: string): Way | undefined {
  const wanted = noticeSettingsOf(userId);
  const link = linkOf(userId);
  if (wanted.dm && link && !link.dmClosed && hasBot()) return { by: "dm" };
  const devices = wanted.push ? devicesOf().all({ userId }) : [];
  if (devices.length > 0) return { by: "push", endpoints: devices.map(({ endpoint }) => endpoint) };
  const discordId = wanted.mention && (link?.discordId ?? userById(userId)?.discordId);
  return discordId ? { by: "mention", discordId } : undefined;
}

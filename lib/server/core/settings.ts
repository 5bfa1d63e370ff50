import { eq } from "drizzle-orm";
import { settings } from "@/db/schema";
import { db } from "./hall";

interface Settings {
  openSignUp: boolean;
  /** When the server was last known to be running. */
  heartbeat: number;
  lastBackup: number;
  lastHousekeeping: number;
  /** The secret is only for signing in with Discord. */
  discordBot: { token: string; secret: string | null; applicationId: string } | null;
  pushKeys: { publicKey: string; privateKey: string };
}

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] | undefined {
  return db().select().from(settings).where(eq(settings.key, key)).get()?.value as Settings[Key] | undefined;
}

export function putSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): void {
  if (value === null) return void db().delete(settings).where(eq(settings.key, key)).run();
  db()
    .insert(settings)
    .values({ key, value })
    .onConflictDoUpdate({ target: settings.key, set: { value } })
    .run();
}

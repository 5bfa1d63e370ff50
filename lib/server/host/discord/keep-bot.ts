import { hall } from "../../core/hall";
import { discordOrigin } from "../../core/outside";
import { setting } from "../../core/settings";

const TIMEOUT_MS = 10_000;

/** Keeps the running bot in step with the admin's token. Its code and Discord's libraries load only once there is one. */
export async function keepBot(timeoutMs = TIMEOUT_MS): Promise<void> {
  const [home, origin] = [hall(), discordOrigin()];
  const token = origin ? setting("discordBot")?.token : undefined;
  if (home.bot && home.bot.token !== token) {
    home.bot.stop();
    home.bot = undefined;
  }
  if (!origin || !token) return;
  if (!home.bot) {
    const { makeBot } = await import("./bot");
    home.bot = makeBot({ token, origin, timeoutMs });
  }
  await home.bot.tend();
}

export async function updateBotMessages(): Promise<void> {
  await hall().bot?.catchUp();
}

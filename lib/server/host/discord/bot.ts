import type { REST } from "@discordjs/rest";
import { GatewayCloseCodes, Routes, type APIApplication } from "discord-api-types/v10";
import { watched } from "../../core/failures";
import { now } from "../../core/hall";
import { MINUTE } from "../../core/limits";
import { log } from "../../core/log";
import type { Bot } from "../../core/outside";
import { putSetting, setting } from "../../core/settings";
import { makeChange } from "../../relay/relay";
import { hurryRetries } from "../../store/discord";
import { commandDefinitions } from "./commands";
import { openSocket } from "./gateway";
import { answerInteraction } from "./interactions";
import { catchUp } from "./kept/catch-up";
import { answerTo, isBadToken, makeRest, send, type Connection } from "./rest";

const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 10 * MINUTE;
/** A socket that has lasted this long ends a run of failures. */
const SOUND_AFTER_MS = 5 * MINUTE;

const BAD_TOKEN = "Discord doesn't know this token. It may have been reset: paste a new one.";
const HAS_ENDPOINT =
  "The application has an Interactions Endpoint URL, so Discord sends presses there and not here. Clear it, on the application's General Information page.";

async function introduce(rest: REST): Promise<APIApplication> {
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  if (!application.interactions_endpoint_url)
    await rest.put(Routes.applicationCommands(application.id), { body: commandDefinitions() });
  return application;
}

/** An old application's id isn't its bot's, which is all that the token tells. */
function noteApplication(token: string, applicationId: string): void {
  const stored = setting("discordBot");
  if (stored?.token === token && stored.applicationId !== applicationId)
    makeChange(() => putSetting("discordBot", { ...stored, applicationId }));
}

export function makeBot(connection: Connection): Bot {
  const { token } = connection;
  const rest = makeRest(connection);
  const session = { current: null };
  let closeSocket: (() => void) | null = null;
  let [stopped, introduced] = [false, false];
  let [failures, lostAt, pause, connectedAt] = [0, 0, 0, 0];

  function lose(problem: string, state: Bot["state"] = "retrying", atLeast = 0): void {
    if (stopped || bot.state === "refused") return;
    if (bot.state === "connected" && now() - connectedAt >= SOUND_AFTER_MS) failures = 0;
    if (bot.problem !== problem) log.warn({ problem }, "The Discord bot isn't connected");
    Object.assign(bot, { state, problem });
    closeSocket?.();
    closeSocket = null;
    lostAt = now();
    pause = Math.max(
      atLeast,
      failures === 0 ? 0 : Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS),
    );
    failures += 1;
  }

  async function connect(): Promise<void> {
    bot.state = "connecting";
    if (!introduced) {
      const { id, name, interactions_endpoint_url: endpoint } = await introduce(rest);
      if (stopped) return;
      noteApplication(token, id);
      bot.name = name;
      if (endpoint) return lose(HAS_ENDPOINT);
      introduced = true;
    }
    closeSocket = await openSocket(token, rest, {
      session,
      onReady() {
        Object.assign(bot, { state: "connected", problem: null });
        connectedAt = now();
        void watched("Waking the Discord bot's queue", () => makeChange(hurryRetries));
      },
      onInteraction: (interaction) =>
        void watched("Answering Discord", () => answerInteraction(rest, interaction)),
      onLost: (code) =>
        code === GatewayCloseCodes.AuthenticationFailed
          ? lose(BAD_TOKEN, "refused")
          : lose("The connection to Discord was lost."),
    });
    if (stopped) closeSocket?.();
    else if (!closeSocket)
      lose(
        "The bot has connected too often today, and waits so that Discord doesn't reset its token.",
        "retrying",
        LONGEST_PAUSE_MS,
      );
  }

  const bot: Bot = {
    token,
    state: "connecting",
    problem: null,
    name: null,
    request: (request) =>
      send(rest, request).catch((error: unknown) => {
        if (isBadToken(error)) lose(BAD_TOKEN, "refused");
        return answerTo(error);
      }),
    async tend() {
      if (stopped || closeSocket || bot.state === "refused" || Math.abs(now() - lostAt) < pause) return;
      await connect().catch((error: unknown) => {
        const answer = answerTo(error);
        if (isBadToken(error)) lose(BAD_TOKEN, "refused");
        else if (answer.kind === "wait")
          lose("Discord has asked the bot to wait.", "retrying", answer.milliseconds);
        else if (answer.kind !== "sent") lose(answer.failure);
      });
    },
    catchUp: async () => (stopped || bot.state === "refused" ? undefined : catchUp(bot)),
    stop() {
      stopped = true;
      closeSocket?.();
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    },
  };
  return bot;
}

import type { REST } from "@discordjs/rest";
import {
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  Routes,
  type APIInteraction,
  type APIModalSubmitInteraction,
} from "discord-api-types/v10";
import { isRefusal } from "@/lib/rules/core/refusal";
import { answering } from "../../core/answering";
import { log } from "../../core/log";
import { runCommand, suggestFor } from "./commands";
import { senderOf, userBehind } from "./commands/call";
import { answerPress } from "./presses";
import { handedBack, refusalReply, type Reply } from "./reply";
import { answerTo } from "./rest";

const NO_PINGS = { parse: [] };
/** Discord lets an interaction be followed up only a few times where the bot isn't a member. */
const MOST_FOLLOW_UPS = 5;

function textsIn({ data }: APIModalSubmitInteraction): string[] {
  const inputs = data.components.flatMap((each) =>
    "component" in each ? [each.component] : "components" in each ? each.components : [],
  );
  return inputs
    .flatMap((input) =>
      "value" in input && typeof input.value === "string"
        ? { at: Number(input.custom_id), text: input.value }
        : [],
    )
    .toSorted((a, b) => a.at - b.at)
    .map(({ text }) => text);
}

function replyTo(interaction: APIInteraction): { reply: Reply; inPlace: boolean } {
  const typed = interaction.type === InteractionType.ModalSubmit ? textsIn(interaction) : [];
  const answered = answering(() => {
    if (interaction.type === InteractionType.ApplicationCommand)
      return { reply: runCommand(interaction), inPlace: false };
    if (
      interaction.type !== InteractionType.MessageComponent &&
      interaction.type !== InteractionType.ModalSubmit
    )
      return { reply: { content: "The bot doesn't know what that is." }, inPlace: false };
    const { data } = interaction;
    const values = "values" in data ? data.values : typed;
    return answerPress(userBehind(senderOf(interaction)), { customId: data.custom_id, values });
  });
  if (!isRefusal(answered)) return answered;
  return { reply: { ...refusalReply(answered), more: handedBack(typed.filter(Boolean)) }, inPlace: false };
}

/** The first answer, which Discord wants within three seconds, and the messages that follow it. */
function responseTo(interaction: APIInteraction): { first: object; later: object[] } {
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    const choices = answering(() => suggestFor(interaction));
    const data = { choices: isRefusal(choices) ? [] : choices };
    return { first: { type: InteractionResponseType.ApplicationCommandAutocompleteResult, data }, later: [] };
  }
  const { reply, inPlace } = replyTo(interaction);
  if ("modal" in reply)
    return { first: { type: InteractionResponseType.Modal, data: reply.modal }, later: [] };
  const { content, components = [], more = [], aloud } = reply;
  const flags = MessageFlags.SuppressEmbeds | (aloud ? 0 : MessageFlags.Ephemeral);
  const data = { content, components, allowed_mentions: NO_PINGS };
  const cutShort = "-# The rest is too long for Discord. It is on the site.";
  const parts = more.length > MOST_FOLLOW_UPS ? [...more.slice(0, MOST_FOLLOW_UPS - 1), cutShort] : more;
  return {
    // A private screen must never be written over a message that others can see.
    first:
      inPlace && Number(interaction.message?.flags) & MessageFlags.Ephemeral
        ? { type: InteractionResponseType.UpdateMessage, data }
        : { type: InteractionResponseType.ChannelMessageWithSource, data: { ...data, flags } },
    later: parts.map((part) => ({ content: part, flags, allowed_mentions: NO_PINGS })),
  };
}

/** What a press changes is stored before Discord is answered, so a lost answer loses no turn. */
export async function answerInteraction(rest: REST, interaction: APIInteraction): Promise<void> {
  const { id, token, application_id: applicationId } = interaction;
  const { first, later } = responseTo(interaction);
  try {
    await rest.post(Routes.interactionCallback(id, token), { body: first, auth: false });
    for (const body of later) await rest.post(Routes.webhook(applicationId, token), { body, auth: false });
  } catch (error) {
    log.warn({ answer: answerTo(error) }, "Discord didn't take the answer to a press or a command");
  }
}

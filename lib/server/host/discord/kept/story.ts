import { MessageFlags } from "discord-api-types/v10";
import { must } from "@/lib/rules/core/json";
import { COLOURS } from "@/lib/rules/faces/colours";
import { clip, discordParts } from "@/lib/rules/text/discord";
import { htmlToDiscord } from "@/lib/rules/text/html-to-discord";
import { colourOf } from "../../../core/pictures/draw";
import type { Mirror } from "../../../store/discord";
import { mayRead, postRow, sceneRow } from "../../../store/posts";
import type { Scope } from "../../../store/scope";
import { postViews, type PostView } from "../../../verbs/journal/views";
import { ONLOOKER } from "../../../verbs/publish/read";
import { bold, say, siteLink } from "../words";
import type { Wanted } from "./wanted";

/** Of the 4,096 characters that an embed holds. */
const PART_LENGTH = 3800;
const MOST_PARTS = 4;

export function headingFor({ sceneId, campaignId, shownAs }: Mirror): Wanted {
  const link = siteLink("Read it on the site", `/c/${campaignId}/journal/${sceneId}`);
  const content =
    shownAs === null
      ? "This scene is no longer shown."
      : [
          `📖 ${bold(shownAs)} is mirrored in this thread. Write in it with /post: other messages stay on Discord.`,
          ...link,
        ].join(" ");
  return { body: { content, flags: MessageFlags.SuppressEmbeds } };
}

function speakerOf({ voice, speaker, author }: PostView, { game }: Scope): string {
  return {
    character: String(speaker),
    narrator: "Narrator",
    table: `${author}, out of character`,
    game: game.name,
  }[voice];
}

/** A battle's own message is in the channel, so its place in the story only names it. */
function linesIn({ html, card, replyTo }: PostView): string[] {
  if (card?.type === "procedure") return [`${say(card.label)}: ${bold(card.title)}`];
  return [...(replyTo ? [`-# In reply to ${say(replyTo.by)}`] : []), ...htmlToDiscord(html)];
}

/** None for a post that a spectator can't read. The speaker's name is the embed's own, so no text can pose as it. */
export function messagesFor(scope: Scope, postId: string): Wanted[] {
  const post = postRow(postId);
  const scene = post && sceneRow(post.sceneId);
  if (!post || !scene || post.withdrawnAt !== null || !mayRead(ONLOOKER, scene, post)) return [];
  const view = must(postViews({ ...scope, person: ONLOOKER }, scene, [post])[0]);
  const parts = discordParts(linesIn(view), PART_LENGTH);
  const [link = "The rest is on the site."] = siteLink(
    "Read the rest on the site",
    `/c/${scene.campaignId}/journal/${scene.id}`,
  );
  const name = clip(speakerOf(view, scope), 200);
  const color = post.sheetId ? parseInt(COLOURS[colourOf(post.sheetId)].top.slice(1), 16) : undefined;
  return parts.slice(0, MOST_PARTS).map((part, index) => {
    const description = index === MOST_PARTS - 1 && parts.length > MOST_PARTS ? `${part}\n\n${link}` : part;
    return {
      body: {
        content: "",
        embeds: [{ author: { name: index > 0 ? `${name} (continued)` : name }, description, color }],
      },
    };
  });
}

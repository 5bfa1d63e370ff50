import { eq } from "drizzle-orm";
import { MessageFlags } from "discord-api-types/v10";
import { posts } from "@/db/schema";
import { COLOURS } from "@/lib/rules/faces/colours";
import { clip, discordParts } from "@/lib/rules/text/discord";
import { htmlToDiscord } from "@/lib/rules/text/html-to-discord";
import { renderMarkdown } from "@/lib/rules/text/markdown";
import { db } from "../../../core/hall";
import { colourOf } from "../../../core/pictures/draw";
import type { Mirror } from "../../../store/discord";
import { mayRead, sceneRow, type PostRow } from "../../../store/posts";
import { namer, type Scope } from "../../../store/scope";
import { ONLOOKER } from "../../../verbs/publish/read";
import { bold, siteLink } from "../words";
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

function speakerOf(scope: Scope, { speaker, narrator, authorId }: PostRow): string {
  if (speaker) return speaker;
  if (narrator) return "Narrator";
  return authorId ? `${namer(scope)(authorId)}, out of character` : scope.game.name;
}

/** None for a post that a spectator can't read. The speaker's name is the embed's own, so no text can pose as it. */
export function messagesFor(scope: Scope, postId: string): Wanted[] {
  const post = db().select().from(posts).where(eq(posts.id, postId)).get();
  const scene = post && sceneRow(post.sceneId);
  if (!post || !scene || post.withdrawnAt !== null || !mayRead(ONLOOKER, scene, post)) return [];
  const parts = discordParts(htmlToDiscord(renderMarkdown(post.body).html ?? ""), PART_LENGTH);
  const [link = "The rest is on the site."] = siteLink(
    "Read the rest on the site",
    `/c/${scene.campaignId}/journal/${scene.id}`,
  );
  const name = clip(speakerOf(scope, post), 200);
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

import * as z from "zod";
import { defineDeed } from "../../core/deed";
import { refuse } from "../../core/refusal";
import { countWords } from "../../text/count-words";
import { points } from "../vocabulary";
import { HALF_WORDS } from "./story-award";
import { earnerOf } from "./wages";

const RULE = "spheres.writing-reward";
const TITLE_WORDS = 8;

function titleOf(body: string): string {
  const words = body
    .slice(0, 2000)
    .replace(/\[[^\]]*\]+(\([^)]*\))?|[#*_>`~]/g, " ")
    .trim()
    .split(/\s+/);
  return `${[...words.slice(0, TITLE_WORDS).join(" ")].slice(0, 45).join("")}…`;
}

/** Sends a post in for writing points, and leaves it where it is. */
export const submitPost = defineDeed({
  id: "submitPost",
  by: "player",
  input: z.object({ postId: z.string(), characterId: z.string().optional() }),
  run({ postId, characterId = "" }, person, world) {
    const post = world.post(postId);
    if (post?.authorId !== person.id)
      return refuse(RULE, "Send in a post of your own that everyone can read.");
    const character = earnerOf(world, { authorId: person.id, characterId });
    if (!character)
      return refuse(RULE, "A story's points go to your character, so it must be in play first.");
    const words = countWords(post.body);
    if (words < HALF_WORDS)
      return refuse(
        RULE,
        `This post has ${points(words, "word")} that count, and half a point takes ${HALF_WORDS}.`,
      );
    const setup = {
      authorId: person.id,
      characterId: character.id,
      title: titleOf(post.body),
      body: post.body,
      postId,
    };
    return {
      effects: [{ type: "start", id: world.newId(), kind: "story", setup }],
      message: "Your post is with the referee.",
    };
  },
});

import * as z from "zod";
import { wasTurnedDown } from "../../core/approval";
import { defineDeed } from "../../core/deed";
import { defineRecord } from "../../core/record";
import { refuse } from "../../core/refusal";
import type { Facts } from "../../core/world";
import type { StoryState } from "./stories";

/** Kept under the id of a declined or withdrawn story, once its author has sent it again or thrown it away. */
export const clearedStoryRecord = defineRecord({
  kind: "cleared-story",
  version: 1,
  key: "id",
  schema: z.literal(true),
  ids: [],
});

export interface ReturnedStory {
  id: string;
  title: string;
  body: string;
  outcome: string;
}

/** The author's declined and withdrawn stories, newest first. A post is still in its scene. */
export function returnedStories(facts: Facts, authorId: string): ReturnedStory[] {
  return facts
    .closedProcedures("story")
    .filter(({ id, outcome }) => wasTurnedDown(outcome) && !clearedStoryRecord.get(facts, id))
    .flatMap(({ id, outcome }) => {
      const state = facts.procedure(id)?.state as StoryState;
      return state.authorId === authorId && !state.postId
        ? { id, title: state.title, body: state.body, outcome }
        : [];
    });
}

export const discardStory = defineDeed({
  id: "discardStory",
  by: "player",
  input: z.object({ storyId: z.string() }),
  run({ storyId }, person, world) {
    const story = returnedStories(world, person.id).find(({ id }) => id === storyId);
    if (!story)
      return refuse("spheres.writing-reward", "That isn't one of the stories that came back to you.");
    return { effects: [clearedStoryRecord.put(storyId, true)], message: `“${story.title}” is thrown away.` };
  },
});

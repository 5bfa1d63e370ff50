import * as z from "zod";
import { pick, type Choice } from "../../core/choice";
import { defineDeed } from "../../core/deed";
import { idsIn } from "../../core/ids";
import type { Procedure, ProcedureState, Viewer } from "../../core/procedure";
import { defineRecord } from "../../core/record";
import { isRefusal, refuse } from "../../core/refusal";
import { nameOf } from "../../core/world";
import { countWords } from "../../text/count-words";
import { renderMarkdown } from "../../text/markdown";
import { ownSheet } from "../sheets/purchases";
import { points } from "../vocabulary";
import { note, type Note } from "./note";
import { clearedStoryRecord, returnedStories } from "./returned-stories";
import { awardText, halvesFor, MOST_CHARACTERS } from "./story-award";
import { earnerOf, keepWages, wages } from "./wages";

const RULE = "spheres.writing-reward";
const KEPT = ", kept for its author's next character";

const postedSchema = z.object({
  title: z.string(),
  authorId: z.string(),
  words: z.number(),
  halves: z.number(),
  at: z.number(),
});
export type PostedStory = z.infer<typeof postedSchema>;

/** Kept under its fingerprint. */
export const storyRecord = defineRecord({
  kind: "story",
  version: 1,
  key: "name",
  schema: postedSchema,
  ids: ["authorId"],
});

/** The halves that a post in a scene has earned, kept under its id. */
export const paidPostRecord = defineRecord({
  kind: "paidPost",
  version: 1,
  key: "id",
  schema: z.number(),
  ids: [],
});

/** The same words make the same story, whatever their markup, spacing or case. */
function fingerprint(body: string): string {
  const letters = body.toLowerCase().replace(/\[\/?[a-z]+\]|[^\p{L}\p{N}]/gu, "");
  let [first, second] = [0x811c9dc5, 0x1b873593];
  for (let index = 0; index < letters.length; index++) {
    first = Math.imul(first ^ letters.charCodeAt(index), 0x01000193);
    second = Math.imul(second ^ letters.charCodeAt(index), 0x5bd1e995) ^ (second >>> 15);
  }
  return [letters.length, first >>> 0, second >>> 0].join("-");
}

const submission = z.object({
  characterId: z.string(),
  title: z.string().trim().max(100),
  body: z.string().trim(),
});
const setup = submission.extend({
  authorId: z.string(),
  /** Of a post that is in a scene already. */
  postId: z.string().optional(),
});
type Setup = z.infer<typeof setup>;

export interface StoryState extends ProcedureState, Setup {
  words: number;
  print: string;
  outcome: string | null;
}

export interface StoryView {
  viewer: Viewer;
  body: string;
  words: number;
  open: boolean;
  /** Its author has no character in play. */
  kept: boolean;
  /** It stands in a scene already. */
  posted: boolean;
}

const commands = z.discriminatedUnion("type", [
  z.object({ type: z.literal("approve") }),
  z.object({ type: z.literal("award"), halves: z.string() }),
  z.object({ type: z.literal("decline"), reason: z.string() }),
  z.object({ type: z.literal("withdraw") }),
]);

function choices({ viewer, words, open, kept, posted }: StoryView): Choice[] {
  const answer = { seat: null, decision: "approval", group: "Answer" };
  const awards = [0, 1, 2, 3, 4, 5, 6].map((halves) => ({ value: String(halves), label: awardText(halves) }));
  const all: Choice[] = [
    {
      ...answer,
      command: { type: "approve" },
      label: posted ? "Approve" : "Approve and post",
      detail: `Pays ${awardText(halvesFor(words))}${kept ? KEPT : ""}`,
    },
    {
      ...answer,
      command: { type: "award" },
      label: "Approve with another award",
      fields: () => [pick("halves", "Award", awards)],
    },
    {
      ...answer,
      command: { type: "decline" },
      label: "Decline",
      fields: () => [{ kind: "text", name: "reason", label: "Reason", maxLength: 500 }],
    },
    { command: { type: "withdraw" }, seat: "author", decision: null, group: "Answer", label: "Withdraw" },
  ];
  return all.filter(({ seat }) => open && (seat === null ? viewer.gm : viewer.seats.includes(seat)));
}

export const story: Procedure<Setup, StoryState, StoryView, z.infer<typeof commands>, Note> & {
  id: "story";
} = {
  id: "story",
  ids: { state: idsIn<StoryState>("authorId", "characterId", "postId") },
  label: "Story",
  private: true,
  version: 1,
  setup,
  commands,
  choices,
  start(given, { world, emit }) {
    const words = countWords(given.body);
    const print = fingerprint(given.body);
    if (!given.title) return refuse(RULE, "Give the story a title.");
    if (words === 0) return refuse(RULE, "The story has no words of your own yet.");
    if (given.body.length > MOST_CHARACTERS) {
      return refuse(RULE, `A story holds at most ${points(MOST_CHARACTERS, "character")}. Send it in parts.`);
    }
    const { excess } = renderMarkdown(given.body);
    if (excess) return refuse(RULE, excess);
    const waiting = world.openProcedures("story").some(({ state }) => {
      const other = state as StoryState;
      return other.print === print || (given.postId !== undefined && other.postId === given.postId);
    });
    // An edit changes a post's words, but not the post.
    if (given.postId && paidPostRecord.get(world, given.postId))
      return refuse(RULE, "A post earns once, and this one has.");
    if (waiting || storyRecord.get(world, print)) {
      return refuse(
        RULE,
        `A post earns once, and this story ${waiting ? "is already with the referee" : "has been posted"}.`,
      );
    }
    const name = nameOf(world, given.authorId);
    emit(note(`${name} sends in ${points(words, "word")}.`, RULE));
    const seats = [{ id: "author", name, holder: given.authorId }];
    return { ...given, version: 1, sealed: {}, seats, words, print, outcome: null };
  },
  title: ({ title, seats }) => `“${title}”, by ${seats[0]?.name}`,
  status: ({ outcome }) =>
    outcome
      ? { outcome }
      : { waitingOn: [{ id: "approval", seat: null, prompt: "Read and approve a story" }] },
  view: (state, viewer, facts) => ({
    viewer,
    body: state.body,
    words: state.words,
    open: state.outcome === null,
    posted: state.postId !== undefined,
    kept: state.outcome === null && !earnerOf(facts, state),
  }),
  apply(state, _actor, command, { world, emit, effect }) {
    const { title, authorId, words } = state;
    if (command.type === "withdraw") state.outcome = "Withdrawn.";
    else if (command.type === "decline") state.outcome = `Declined: ${command.reason}`;
    else {
      const earner = earnerOf(world, state);
      const halves = command.type === "award" ? Number(command.halves) : halvesFor(words);
      const posted: PostedStory = { title, authorId, words, halves, at: world.now };
      effect(
        state.postId
          ? paidPostRecord.put(state.postId, halves)
          : { type: "post", scene: "Stories", authorId, body: `## ${title}\n\n${state.body}` },
      );
      effect(storyRecord.put(state.print, posted));
      const reason = `Story: ${title}`;
      if (earner) wages(world, earner.id, halves, reason).forEach(effect);
      else effect(keepWages(authorId, halves, reason));
      state.outcome = `${state.postId ? "Approved" : "Posted"}, and paid ${awardText(halves)}${earner || halves === 0 ? "" : KEPT}.`;
    }
    emit(note(state.outcome, RULE));
    if (command.type !== "withdraw")
      effect({
        type: "notify",
        people: [authorId],
        text: `“${title}”: ${state.outcome}`,
        link: { page: "stories" },
      });
  },
  describe: ({ text }) => ({ text }),
};

export const submitStory = defineDeed({
  id: "submitStory",
  by: "player",
  input: submission.extend({
    /** The returned story that this one replaces. */
    mends: z.string().optional(),
  }),
  run({ mends, ...input }, person, world) {
    const character = ownSheet(world, person, input.characterId);
    if (isRefusal(character) || character.kind !== "character" || character.ownerId === null) {
      return refuse(RULE, "A story's points go to your character, so it must be in play first.");
    }
    const mended = returnedStories(world, person.id).filter(({ id }) => id === mends);
    return {
      effects: [
        ...mended.map(({ id }) => clearedStoryRecord.put(id, true)),
        { type: "start", id: world.newId(), kind: "story", setup: { ...input, authorId: character.ownerId } },
      ],
      message: "Your story is with the referee.",
    };
  },
});

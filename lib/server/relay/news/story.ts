import { notices } from "@/db/schema";
import { listOf } from "@/lib/rules/core/words";
import { mentioned } from "@/lib/rules/text/mentions";
import { db } from "../../core/hall";
import type { CampaignHappening } from "../../engine/happenings";
import { playersFor } from "../../store/parts";
import { mayRead, postPath, postRow, scenePath, type PostRow, type SceneRow } from "../../store/posts";
import { followsOf, noticesAt } from "../../store/reading";
import { answerersOfWait } from "../../store/scene-waits";
import { gmIds, namer, type Scope } from "../../store/scope";
import type { NewsItem } from "./item";

/** Some members are called to a scene. None of its words quote a post, which may yet be withdrawn. */
export interface StoryCall {
  people: string[];
  text: string;
  path: string;
  /** The same for a channel that the whole table reads, unless it is secret. */
  aloud?: string;
}

const namesOf = (scope: Scope, ids: string[]): string => listOf(ids.flatMap((id) => namer(scope)(id) ?? []));

const readersOf = (scope: Scope, scene: SceneRow, post: PostRow): string[] =>
  post.withdrawnAt === null
    ? scope.people.flatMap((person) => (mayRead(person, scene, post) ? person.id : []))
    : [];

/** Each reader is called once, for the strongest reason. `told` are those who have been called to it before. */
function callsToPost(
  scope: Scope,
  scene: SceneRow,
  post: PostRow,
  asked: string[],
  told: string[],
): StoryCall[] {
  const by = namer(scope)(post.authorId);
  const where = `in “${scene.title}”`;
  const left = new Set(
    readersOf(scope, scene, post).filter((id) => id !== post.authorId && !told.includes(id)),
  );
  const call = (ids: string[], text: string, aloud?: (names: string) => string): StoryCall[] => {
    const people = ids.filter((id) => left.delete(id));
    const open = post.audience === "all" && !scene.gmOnly;
    return people.length > 0
      ? [{ people, text, path: postPath(post), aloud: open ? aloud?.(namesOf(scope, people)) : undefined }]
      : [];
  };
  const answered = post.replyTo ? postRow(post.replyTo)?.authorId : null;
  return [
    ...call(
      asked.flatMap((id) => playersFor(scope, id)),
      `${by} waits for your post ${where}.`,
      (names) => `“${scene.title}” waits for ${names}.`,
    ),
    ...call(
      mentioned(post.mentions),
      `${by} mentioned you ${where}.`,
      (names) => `${by} mentioned ${names} ${where}.`,
    ),
    ...call(
      mentioned(post.mentions).flatMap((id) => playersFor(scope, id)),
      `${by} mentioned someone you stand in for ${where}.`,
    ),
    ...call(post.authorId === null ? [] : post.whisperTo, `${by} whispered to you ${where}.`),
    ...call(answered ? [answered] : [], `${by} replied to you ${where}.`),
  ];
}

export function storyCalls(happening: CampaignHappening): StoryCall[] {
  const { scope } = happening;
  if (happening.type === "postWritten")
    return callsToPost(scope, happening.scene, happening.post, happening.asked, []);
  if (happening.type === "postEdited") {
    const { scene, post, before } = happening;
    const called = [
      ...mentioned(before.mentions).flatMap((id) => [id, ...playersFor(scope, id)]),
      ...before.whisperTo,
    ];
    const told = readersOf(scope, scene, before).filter((id) => called.includes(id));
    // Whoever makes the change is the one who calls.
    return callsToPost(
      scope,
      scene,
      { ...post, replyTo: null, authorId: scope.person?.id ?? null },
      [],
      told,
    );
  }
  if (happening.type !== "sceneCalled") return [];
  const { scene, waits, why } = happening;
  const title = `“${scene.title}”`;
  const who = listOf(waits.map(({ userId }) => namer(scope)(userId) ?? "the GM"));
  const [text, aloud] = {
    asked: [`${title} waits for your post.`, `${title} waits for ${who}.`],
    answered: [
      `Everyone has answered in ${title}.`,
      `Everyone has answered in ${title}. It waits for the GM.`,
    ],
    nudged: [
      `${scope.person?.name} nudges you: ${title} waits for your post.`,
      `${scope.person?.name} nudges ${who} in ${title}.`,
    ],
    near: [
      `Time is running out in ${title}: post or pass.`,
      `Time is running out. ${title} waits for ${who}.`,
    ],
    missed: [`${who}'s time ran out in ${title}.`, `${who}'s time ran out in ${title}.`],
  }[why] as [string, string];
  const people = [
    ...waits.flatMap((wait) => answerersOfWait(scope, wait)),
    ...(why === "missed" ? gmIds(scope) : []),
  ];
  return [
    {
      people: [...new Set(people)],
      text,
      path: scenePath(scene.id),
      aloud: scene.gmOnly ? undefined : aloud,
    },
  ];
}

/** A follower is told of the first new post, and of no more until they have looked. */
function toFollowers(scope: Scope, scene: SceneRow, post: PostRow, called: string[]): NewsItem[] {
  const [follows, path] = [followsOf(scene.id), scenePath(scene.id)];
  const people = readersOf(scope, scene, post)
    .filter((id) => follows.get(id) === "follow" && id !== post.authorId && !called.includes(id))
    .filter(
      (id) =>
        !db()
          .select({ id: notices.id })
          .from(notices)
          .where(noticesAt(id, [path]))
          .get(),
    );
  return people.length > 0 ? [[people, `There is something new in “${scene.title}”.`, path]] : [];
}

export function newsOfStory(happening: CampaignHappening): NewsItem[] {
  const calls = storyCalls(happening);
  const items = calls.map(({ people, text, path }): NewsItem => [people, text, path]);
  if (happening.type !== "postWritten") return items;
  const called = calls.flatMap(({ people }) => people);
  return [...items, ...toFollowers(happening.scope, happening.scene, happening.post, called)];
}

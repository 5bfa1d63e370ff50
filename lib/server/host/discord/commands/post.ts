import { and, desc, eq, isNull } from "drizzle-orm";
import { scenes } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { isRefusal } from "@/lib/rules/core/refusal";
import { NARRATOR } from "@/lib/rules/core/story";
import { answering } from "../../../core/answering";
import { db } from "../../../core/hall";
import { accepted } from "../../../core/refused";
import { linkedUser, mirrorAt } from "../../../store/discord";
import { openableScenes } from "../../../store/posts";
import { enter } from "../../../store/scope";
import type { User } from "../../../store/users";
import { ownCharacter } from "../../../store/voices";
import { openScene, openToPlay } from "../../../verbs/journal/open";
import { listSpeakers } from "../../../verbs/journal/speakers";
import { writePost } from "../../../verbs/journal/write";
import type { Voice } from "../controls";
import { handedBack, refusalReply, type Reply } from "../reply";
import { onScreen } from "../screens";
import { bold, siteLink } from "../words";
import { fromEach, theOnly, type Call, type Candidate, type Command } from "./call";

const OUT_OF_CHARACTER = "ooc";
const LONGEST_OPTION = 6000;

function scenesHere(call: Call): Candidate[] {
  return fromEach(call, (campaignId) =>
    db()
      .select({ id: scenes.id, name: scenes.title })
      .from(scenes)
      .where(
        and(
          openableScenes(campaignId, enter(call.user(), campaignId).person),
          eq(scenes.kind, "scene"),
          isNull(scenes.closedAt),
        ),
      )
      .orderBy(desc(scenes.activeAt))
      .all(),
  );
}

function sceneOf(call: Call): string {
  return (
    call.picked("scene")?.id ??
    mirrorAt(call.interaction.channel?.id ?? "")?.sceneId ??
    theOnly(scenesHere(call), "Name an open scene with the scene option, or use /post in its thread.").id
  );
}

/** The first is the one that they have unless they say otherwise. */
function voicesIn(user: User, sceneId: string): Candidate[] {
  const { scope } = openScene(user, sceneId, "player");
  const own = isGm(scope.person) ? { id: NARRATOR, name: "Narrator" } : ownCharacter(scope);
  const others = accepted(listSpeakers(user, { sceneId })).filter(({ id }) => id !== own?.id);
  return [...(own ? [own] : []), { id: OUT_OF_CHARACTER, name: "Out of character" }, ...others].map(
    ({ id, name }) => ({ id, name }),
  );
}

function voiceName(user: User, { sceneId, as }: Voice): string {
  return voicesIn(user, sceneId).find(({ id }) => id === as)?.name ?? user.name;
}

const usualVoice = (user: User, sceneId: string): string =>
  voicesIn(user, sceneId)[0]?.id ?? OUT_OF_CHARACTER;

export function postForm(user: User, sceneId: string, as = usualVoice(user, sceneId)): Reply {
  const { scene } = openToPlay(user, sceneId);
  const voice = { sceneId, as };
  const input = {
    label: `As ${voiceName(user, voice)}`,
    hint: "Roll with [[2d6+1]].",
    value: "",
    maxLength: LONGEST_OPTION,
    long: true,
  };
  return onScreen(user, (screen) => screen.modal(scene.title, [input], { kind: "post", voice }));
}

/** Discord sends a mention as an id, and a server's own emoji as its name and an id. */
function asOnSite(text: string): string {
  return text
    .replace(
      /<@!?(\d{15,22})>/g,
      (_mention, discordId: string) => `@${linkedUser(discordId)?.name ?? "someone"}`,
    )
    .replace(/<a?(:\w{1,40}:)\d{15,22}>/g, "$1");
}

export function sendPost(
  user: User,
  voice: Voice,
  text: string,
  key: string,
): { reply: Reply; posted: boolean } {
  const { sceneId, as } = voice;
  const sheetId = as === NARRATOR || as === OUT_OF_CHARACTER ? null : as;
  const written = writePost(user, { sceneId, sheetId, narrator: as === NARRATOR, body: asOnSite(text), key });
  if (isRefusal(written))
    return { posted: false, reply: { ...refusalReply(written), more: handedBack([text]) } };
  const { scene } = openScene(user, sceneId);
  const link = siteLink(
    "Read it on the site",
    `/c/${scene.campaignId}/journal/${sceneId}?post=${written.postId}#${written.postId}`,
  );
  return {
    posted: true,
    reply: {
      content: [`✅ Posted in ${bold(scene.title)} as ${bold(voiceName(user, voice))}.`, ...link].join(" "),
    },
  };
}

export const post: Command = {
  name: "post",
  description: "Post to a scene as your character",
  options: [
    { name: "text", description: "Leave it out for a larger box to write in", maxLength: LONGEST_OPTION },
    { name: "scene", description: "This thread's, if left out", candidates: scenesHere },
    {
      name: "as",
      description: "Your character, if left out",
      candidates: (call) => voicesIn(call.user(), sceneOf(call)),
    },
  ],
  run(call) {
    const text = call.text("text");
    const reply = answering(() => {
      const [user, sceneId] = [call.user(), sceneOf(call)];
      const as = call.picked("as")?.id ?? usualVoice(user, sceneId);
      return text
        ? sendPost(user, { sceneId, as }, text, call.interaction.id).reply
        : postForm(user, sceneId, as);
    });
    return isRefusal(reply) ? { ...refusalReply(reply), more: handedBack(text ? [text] : []) } : reply;
  },
};

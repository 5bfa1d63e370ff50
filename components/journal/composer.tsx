"use client";

import clsx from "clsx";
import { CornerUpLeft, Lock, X } from "lucide-react";
import { useImperativeHandle, useState, type ReactNode, type Ref } from "react";
import { listSpeakersAction, writePostAction } from "@/app/actions/journal";
import { NARRATOR } from "@/lib/rules/core/story";
import { listOf } from "@/lib/rules/core/words";
import type { StoredDraft } from "@/lib/server/store/drafts";
import type { Speakers } from "@/lib/server/verbs/journal/speakers";
import type { PostView } from "@/lib/server/verbs/journal/views";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { CheckField, SelectField } from "../ui/fields";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";
import { useFetched } from "../ui/use-fetched";
import { useScene } from "./context";
import { Editor } from "./editor";
import { AudienceField, WhisperField } from "./readers";
import { readersText } from "./secret";
import { TextStatus } from "./text-status";
import { useSceneDraft, type SceneDraft } from "./use-scene-draft";

export interface ComposerHandle {
  answer(post: PostView, quoted?: string): void;
}

interface Props {
  ref: Ref<ComposerHandle>;
  stored: StoredDraft;
  speakers: Speakers;
  /** The writer may make the scene wait. */
  manages: boolean;
  gmOnly: boolean;
  /** Whose post this is a reply to, if the page holds that post. */
  nameOfPost(postId: string): string | undefined;
}

function Rival({ draft: { rival, value, settle } }: { draft: SceneDraft }): ReactNode {
  if (rival === null) return null;
  return (
    <Notice>
      <p className="font-semibold">You also have this draft, from another device:</p>
      <p className="max-h-32 overflow-y-auto whitespace-pre-wrap">{rival}</p>
      <div className="mt-2 flex flex-wrap gap-1.5">
        <Button small onClick={() => settle(`${rival}\n\n${value.body}`.trimEnd())}>
          Keep both
        </Button>
        <Button small onClick={() => settle(rival)}>
          Use that one
        </Button>
        <Button small onClick={() => settle(value.body)}>
          Use this one
        </Button>
      </div>
    </Notice>
  );
}

export function Composer({ ref, stored, speakers: first, manages, gmOnly, nameOfPost }: Props): ReactNode {
  const { gm, me, people } = useCampaign();
  const { sceneId, reload } = useScene();
  const action = useAction();
  const draft = useSceneDraft(sceneId, stored, action.busy);
  const { body, audience, replyTo } = draft.value;
  const [waits, setWaits] = useState(gm);
  const all = useFetched(first.more ? sceneId : null, () => listSpeakersAction({ sceneId }));
  const voices = [
    ...(gm ? [{ value: NARRATOR, label: "The Narrator" }] : []),
    ...(Array.isArray(all) ? all : first.list).map(({ id, name }) => ({ value: id, label: name })),
    { value: "", label: "Myself (OOC)" },
  ];
  const gone =
    (!first.more || Array.isArray(all)) && !voices.some(({ value }) => value === draft.value.sheetId);
  const voice = gone ? "" : draft.value.sheetId;
  const listeners = people.filter(({ id }) => id !== me.id && draft.value.whisperTo.includes(id));
  const secret = audience !== "all";
  const mayWait = manages && !gmOnly && audience !== "gm" && /@\S/.test(body);

  useImperativeHandle(ref, () => ({
    answer(post, quoted) {
      const author = people.flatMap(({ id, name }) => (name === post.author ? id : []));
      // An answer to a secret is for those who know it.
      const readers = post.audience !== "all" && {
        audience: post.audience,
        whisperTo: [...post.whisperIds, ...author],
      };
      const quotation = quoted ? { body: `${body && `${body.trimEnd()}\n\n`}> ${quoted}\n\n` } : {};
      draft.set({ replyTo: post.id, ...readers, ...quotation });
    },
  }));
  const post = async (): Promise<void> => {
    const sent = draft.value;
    const done = await action.run((key) =>
      writePostAction({
        ...sent,
        sceneId,
        sheetId: voice === NARRATOR ? null : voice || null,
        narrator: voice === NARRATOR,
        whisperTo: listeners.map(({ id }) => id),
        waitForMentioned: mayWait && waits,
        fromDraft: true,
        key,
      }),
    );
    if (!done?.draft) return;
    draft.posted(sent, done.draft);
    if (done.untold.length > 0)
      toast(`Posted. ${listOf(done.untold)} can't read it, and so won't hear of the mention.`);
    await reload();
  };
  return (
    <section
      aria-label="Write"
      data-steady={body === "" ? "idle" : "in use"}
      className={clsx(
        "overflow-hidden rounded-2xl border-2 bg-surface shadow-xs print:hidden",
        secret && "border-dashed border-warn",
      )}
    >
      {secret && (
        <p
          role="status"
          className="flex items-center gap-1.5 bg-warn px-3 py-1.5 text-sm font-bold text-on-accent"
        >
          <Lock size={16} aria-hidden /> Secret.{" "}
          {readersText(
            audience,
            listeners.map(({ name }) => name),
          )}
        </p>
      )}
      <div className="p-2.5">
        <Form
          action={action}
          submit={secret ? "Post in secret" : "Post"}
          onSubmit={post}
          className="space-y-2!"
          buttons={
            <TextStatus
              sceneId={sceneId}
              text={body}
              note={draft.saved ? "draft saved" : "draft on this device"}
            />
          }
        >
          <div className="grid grid-cols-2 gap-2">
            <SelectField
              label="Write as"
              hideLabel
              options={voices}
              value={voice}
              onChange={(sheetId) => draft.set({ sheetId })}
            />
            <AudienceField value={draft.value} onChange={draft.set} />
          </div>
          <WhisperField value={draft.value} onChange={draft.set} />
          {replyTo && (
            <p className="flex items-center gap-1.5 rounded-lg bg-sunken pl-2.5 text-sm">
              <CornerUpLeft size={14} aria-hidden />
              <span className="flex-1 truncate">In reply to {nameOfPost(replyTo) ?? "an earlier post"}</span>
              <Button
                small
                tone="quiet"
                aria-label="Not a reply"
                onClick={() => draft.set({ replyTo: null })}
              >
                <X size={16} />
              </Button>
            </p>
          )}
          <Rival draft={draft} />
          <Editor
            label="Your post"
            sceneId={sceneId}
            placeholder={
              voice === NARRATOR
                ? "What happens? @ calls on a player."
                : voice
                  ? "What do you do? Roll with [[2d6+1]]."
                  : "Say something to the table."
            }
            value={body}
            onChange={(text) => draft.set({ body: text })}
          />
          {mayWait && <CheckField label="Wait for those I mention" value={waits} onChange={setWaits} />}
        </Form>
      </div>
    </section>
  );
}

"use client";

import { useState, type ReactNode } from "react";
import { editPostAction } from "@/app/actions/journal";
import type { PostView } from "@/lib/server/verbs/journal/views";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import type { Keep } from "../ui/use-kept";
import { useScene } from "./context";
import { Editor } from "./editor";
import { TextStatus } from "./text-status";

export interface Version {
  body: string;
  revision: number;
}

interface Props {
  post: Pick<PostView, "id" | "body" | "revision">;
  edit: Version;
  keep: Keep<Version>;
}

export default function PostEdit({ post, edit, keep }: Props): ReactNode {
  const { sceneId, reload } = useScene();
  const action = useAction();
  // What the server said is stored, in case this page hasn't heard of it.
  const [answered, setAnswered] = useState<Version | null>(null);
  const stored = answered && answered.revision > post.revision ? answered : post;
  const clashing =
    stored.revision > edit.revision && stored.body !== edit.body && stored.body !== "" && !action.busy;
  const saveOver = async (revision: number): Promise<void> => {
    const { body } = edit;
    const saved = await action.run(async (key) => {
      const result = await editPostAction({ postId: post.id, body, revision, key });
      await reload();
      return result;
    });
    if (!saved) return;
    if (saved.theirs !== null) return setAnswered({ body: saved.theirs, revision: saved.revision });
    keep((now) => (now && now.body !== body ? { body: now.body, revision: saved.revision } : null));
  };
  return (
    <div data-steady className="text-base text-ink">
      <Form
        action={action}
        submit="Save"
        onSubmit={() => saveOver(edit.revision)}
        buttons={
          <>
            <Button onClick={() => keep(() => null)}>Discard my changes</Button>
            <TextStatus sceneId={sceneId} text={edit.body} />
          </>
        }
      >
        <Editor
          label="Text"
          sceneId={sceneId}
          value={edit.body}
          onChange={(body) => keep((now) => ({ ...(now ?? edit), body }))}
        />
        {clashing && (
          <Notice tone="bad">
            <p className="font-semibold">Someone else saved this first. Their version:</p>
            <p className="whitespace-pre-wrap">{stored.body}</p>
            <Button small className="mt-2" onClick={() => saveOver(stored.revision)}>
              Save mine over theirs
            </Button>
          </Notice>
        )}
      </Form>
    </div>
  );
}

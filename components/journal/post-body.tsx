"use client";

import { Pencil } from "lucide-react";
import { useState, type ReactNode } from "react";
import { editPostAction } from "@/app/actions/journal";
import type { PostView } from "@/lib/server/verbs/journal/read";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { useKept } from "../ui/use-kept";
import { EditHistory } from "./edit-history";
import { Editor } from "./editor";

interface Version {
  body: string;
  revision: number;
}

interface Props {
  post: Pick<PostView, "id" | "body" | "revision" | "editable" | "editedAt">;
  /** The post as it reads. */
  children: ReactNode;
}

/** A post's text, or the form that edits it. */
export function PostBody({ post, children }: Props): ReactNode {
  const action = useAction();
  const [draft, keep] = useKept<Version>(`post:${post.id}`);
  // What the server said is stored, in case this page hasn't heard of it.
  const [answered, setAnswered] = useState<Version | null>(null);
  const editing = post.editable
    ? (draft ?? (post.body ? null : { body: "", revision: post.revision }))
    : null;
  if (!editing) {
    return (
      <>
        {children}
        <div className="-mb-2 flex justify-end gap-1 empty:hidden">
          {post.editedAt !== null && <EditHistory postId={post.id} />}
          {post.editable && (
            <Button
              small
              tone="quiet"
              onClick={() => keep(() => ({ body: post.body, revision: post.revision }))}
            >
              <Pencil size={14} aria-hidden /> Edit
            </Button>
          )}
        </div>
      </>
    );
  }
  const stored = answered && answered.revision > post.revision ? answered : post;
  const clashing = stored.revision > editing.revision && stored.body !== editing.body && !action.busy;
  const saveOver = async (revision: number): Promise<void> => {
    const { body } = editing;
    const saved = await action.run((key) => editPostAction({ postId: post.id, body, revision, key }));
    if (!saved) return;
    if (saved.theirs !== null) return setAnswered({ body: saved.theirs, revision: saved.revision });
    keep((now) => (now && now.body !== body ? { body: now.body, revision: saved.revision } : null));
  };
  return (
    <Form
      action={action}
      submit="Save"
      onSubmit={() => saveOver(editing.revision)}
      buttons={post.body && <Button onClick={() => keep(() => null)}>Discard my changes</Button>}
    >
      <Editor
        label="Text"
        value={editing.body}
        onChange={(body) => keep((now) => ({ ...(now ?? editing), body }))}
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
  );
}

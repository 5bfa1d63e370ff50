"use client";

import { Pencil } from "lucide-react";
import { useState, type ReactNode } from "react";
import { editPostAction } from "@/app/actions/journal";
import type { PostView } from "@/lib/server/verbs/journal/read";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { EditHistory } from "./edit-history";
import { Editor } from "./editor";
import { useKept } from "./use-kept";

interface Props {
  post: Pick<PostView, "id" | "body" | "revision" | "editable" | "editedAt">;
  /** The post as it reads. */
  children: ReactNode;
}

/** A post's text, or the form that edits it. */
export function PostBody({ post, children }: Props): ReactNode {
  const action = useAction();
  const [draft, keep] = useKept<{ body: string; revision: number }>(`post:${post.id}`);
  const [theirs, setTheirs] = useState<string | null>(null);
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
            <Button small tone="quiet" onClick={() => keep({ body: post.body, revision: post.revision })}>
              <Pencil size={14} aria-hidden /> Edit
            </Button>
          )}
        </div>
      </>
    );
  }
  const save = async (): Promise<void> => {
    const saved = await action.run((key) => editPostAction({ postId: post.id, ...editing, key }));
    if (!saved) return;
    setTheirs(saved.theirs);
    keep(saved.theirs === null ? null : { ...editing, revision: saved.revision });
  };
  const discard = (): void => {
    setTheirs(null);
    keep(null);
  };
  return (
    <Form
      action={action}
      submit={theirs === null ? "Save" : "Save mine over theirs"}
      onSubmit={save}
      buttons={post.body && <Button onClick={discard}>Discard my changes</Button>}
    >
      <Editor label="Text" value={editing.body} onChange={(body) => keep({ ...editing, body })} />
      {theirs !== null && (
        <Notice tone="bad">
          <p className="font-semibold">Someone else saved this first. Their version:</p>
          <p className="whitespace-pre-wrap">{theirs}</p>
        </Notice>
      )}
    </Form>
  );
}

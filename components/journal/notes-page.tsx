"use client";

import { Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { PostView } from "@/lib/server/verbs/journal/views";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Dialog } from "../ui/dialog";
import { useKept } from "../ui/use-kept";
import { SceneContext } from "./context";
import { EditHistory } from "./edit-history";
import PostEdit, { type Version } from "./post-edit";

/** The one post of a notes page. */
export default function NotesPage({ sceneId, post }: { sceneId: string; post: PostView }): ReactNode {
  const router = useRouter();
  const [kept, keep] = useKept<Version>(`post:${post.id}`);
  const edit = post.editable ? (kept ?? (post.body ? null : post)) : null;
  return (
    <SceneContext
      value={{ sceneId, writes: false, reload: async () => router.refresh(), goTo() {}, answer() {} }}
    >
      <Card role="article" className="space-y-2">
        {edit ? (
          <PostEdit post={post} edit={{ body: edit.body, revision: edit.revision }} keep={keep} />
        ) : (
          <>
            <div className="markdown" dangerouslySetInnerHTML={{ __html: post.html }} />
            <div className="flex justify-end gap-1">
              {post.editedAt !== null && (
                <Dialog
                  title="Earlier versions"
                  trigger={
                    <Button small tone="quiet">
                      Edited
                    </Button>
                  }
                >
                  {() => <EditHistory postId={post.id} />}
                </Dialog>
              )}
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
        )}
      </Card>
    </SceneContext>
  );
}

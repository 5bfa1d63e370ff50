"use client";

import { Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { SceneFrame } from "@/lib/server/verbs/journal/frame";
import type { PostView } from "@/lib/server/verbs/journal/views";
import { BelongsTo } from "../campaign/navigation";
import { Button } from "../ui/button";
import { Card, PageHeader } from "../ui/card";
import { Dialog } from "../ui/dialog";
import { useKept } from "../ui/use-kept";
import { SceneContext } from "./context";
import { EditHistory } from "./edit-history";
import PostEdit, { type Version } from "./post-edit";
import { SceneSettings } from "./scene-forms";

function Text({ sceneId, post }: { sceneId: string; post: PostView }): ReactNode {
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

/** A notes page has one post. */
export default function NotesPage({
  scene,
  manages,
  posts,
}: Pick<SceneFrame, "scene" | "manages"> & { posts: PostView[] }): ReactNode {
  return (
    <div className="mx-auto max-w-3xl space-y-3">
      <BelongsTo path="/journal?kind=notes" />
      <PageHeader
        title={scene.title}
        note={scene.gmOnly && "Only the GMs can see this."}
        aside={manages && <SceneSettings {...scene} />}
      />
      {posts.map((post) => (
        <Text key={post.id} sceneId={scene.id} post={post} />
      ))}
    </div>
  );
}

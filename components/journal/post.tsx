import clsx from "clsx";
import { Ear, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { listOf } from "@/lib/rules/core/words";
import type { PostView } from "@/lib/server/verbs/journal/read";
import { ProcedureCard } from "../procedure/procedure-card";
import { Badge } from "../ui/badge";
import { Contained } from "../ui/contained";
import { Portrait } from "../ui/portrait";
import { Ago } from "../ui/time";
import { PostBody } from "./post-body";
import { PostText } from "./post-text";
import { NewMark } from "./read-marks";

/** `bare` leaves out who wrote it, as on a notes page. */
export function Post({ post, bare }: { post: PostView; bare?: boolean }): ReactNode {
  const { id, body, revision, editable, editedAt, audience, speaker, author } = post;
  if (post.procedure) return <ProcedureCard id={post.procedure.id} initial={post.procedure} />;
  if (author === null) {
    return (
      <p id={id} className="rounded-xl bg-sunken px-4 py-2 text-sm">
        {audience === "gm" && <Badge tone="warn">GMs only</Badge>} {body}
      </p>
    );
  }
  return (
    <article
      id={id}
      className={clsx(
        "scroll-mt-4 space-y-2 rounded-2xl border bg-surface p-4 shadow-xs target:ring-2 target:ring-accent",
        audience !== "all" && "border-dashed border-warn",
      )}
    >
      {!bare && (
        <header className="flex flex-wrap items-center gap-2 text-sm">
          {post.sheetId && <Portrait sheetId={post.sheetId} size={36} />}
          <strong>{speaker ?? author}</strong>
          <span className="text-xs text-muted">
            {speaker ? author : "out of character"} · <Ago at={post.at} />
          </span>
          <NewMark unread={post.unread} />
          {audience !== "all" && (
            <Badge tone="warn">
              {audience === "gm" ? <Lock size={12} aria-hidden /> : <Ear size={12} aria-hidden />}
              {audience === "gm" ? "GMs only" : `Whisper to ${listOf([...post.whisperTo, "the GMs"])}`}
            </Badge>
          )}
        </header>
      )}
      <PostBody post={{ id, body, revision, editable, editedAt }}>
        <Contained what="post">
          <PostText body={body || "*Nothing has been written here yet.*"} rolls={post.rolls} />
        </Contained>
      </PostBody>
    </article>
  );
}

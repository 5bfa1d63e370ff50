"use client";

import clsx from "clsx";
import { CornerUpLeft, Ellipsis } from "lucide-react";
import { memo, Suspense, useState, type ReactNode } from "react";
import type { PostView } from "@/lib/server/verbs/journal/views";
import { Button } from "../ui/button";
import { Drawer } from "../ui/drawer";
import { useHydrated } from "../ui/form";
import { Portrait } from "../ui/portrait";
import { Ago } from "../ui/time";
import { useKept } from "../ui/use-kept";
import { onDemand } from "../ui/on-demand";
import { useScene } from "./context";
import { GamePost } from "./game-post";
import type { Version } from "./post-edit";
import { Reactions } from "./reactions";
import { SecretBadge } from "./secret";

const PostMenu = onDemand(() => import("./post-menu"));
const PostEdit = onDemand(() => import("./post-edit"));

const VOICES = {
  narrator: "text-[1.0625rem]",
  character: "",
  table: "ml-4 border-l-2 border-dotted border-edge pl-3 text-sm text-muted sm:ml-13",
  game: "",
};

export function Prose({ html }: { html: string }): ReactNode {
  return <div data-prose className="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}

function RepliedTo({ id, by, words }: NonNullable<PostView["replyTo"]>): ReactNode {
  const { goTo } = useScene();
  return (
    <button
      type="button"
      onClick={() => goTo(id)}
      className="flex max-w-full items-center gap-1 text-xs text-muted hover:text-ink touch:min-h-11"
    >
      <CornerUpLeft size={14} aria-label="In reply to" />
      <span className="truncate">
        <strong>{by}</strong> {words}
      </span>
    </button>
  );
}

function Written({ post }: { post: PostView }): ReactNode {
  const { voice, speaker, author, card, withdrawn } = post;
  const [menu, setMenu] = useState<{ selected: string } | null>(null);
  const [edit, keepEdit] = useKept<Version>(`post:${post.id}`);
  const name = speaker ?? (voice === "narrator" ? "Narrator" : author);
  return (
    <article
      aria-label={name ?? undefined}
      className={clsx(
        "group/post flex gap-3",
        VOICES[voice],
        post.audience !== "all" && "rounded-xl border-2! border-dashed! border-warn! bg-warn/5 p-2.5",
      )}
    >
      {voice === "character" && post.sheetId && (
        <Portrait sheetId={post.sheetId} size={40} className="mt-0.5" />
      )}
      <div className="flex-1 space-y-1">
        <header className="flex items-start gap-2">
          <p className="flex flex-1 flex-wrap items-baseline gap-x-2 text-xs text-muted">
            <strong className={clsx(voice === "narrator" ? "eyebrow" : "text-sm text-ink")}>{name}</strong>
            <span>
              {voice === "table" ? "out of character · " : voice === "character" && `${author} · `}
              <Ago at={post.at} />
              {post.editedAt !== null && " · edited"}
            </span>
            <SecretBadge audience={post.audience} names={post.whisperTo} />
          </p>
          <Button
            tone="quiet"
            small
            aria-label="Post menu"
            disabled={!useHydrated()}
            className="-my-1.5 -mr-1 px-1.5! touch:-my-3 touch:-mr-2"
            onClick={() => setMenu({ selected: String(getSelection() ?? "") })}
          >
            <Ellipsis size={18} />
          </Button>
        </header>
        {post.replyTo && <RepliedTo {...post.replyTo} />}
        {withdrawn && (
          <p className="text-sm text-muted italic">
            Withdrawn.{post.rolls.length > 0 && " Its rolls stand."}
          </p>
        )}
        {edit && (post.editable || withdrawn) ? (
          <Suspense fallback={<Prose html={post.html} />}>
            <PostEdit post={post} edit={edit} keep={keepEdit} />
          </Suspense>
        ) : (
          <Prose html={post.html} />
        )}
        {card?.type === "narration" && card.action && (
          <p className="border-l-2 border-accent pl-2 text-xs text-muted">{card.action}</p>
        )}
        {!withdrawn && <Reactions post={post} />}
      </div>
      {menu && (
        <Drawer title={`${name}'s post`} onClose={() => setMenu(null)}>
          <PostMenu
            post={post}
            selected={menu.selected}
            close={() => setMenu(null)}
            edit={() => keepEdit((now) => now ?? { body: post.body, revision: post.revision })}
          />
        </Drawer>
      )}
    </article>
  );
}

export const Post = memo(function Post({ post }: { post: PostView }): ReactNode {
  return post.voice === "game" ? <GamePost post={post} /> : <Written post={post} />;
});

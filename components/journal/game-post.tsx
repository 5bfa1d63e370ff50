"use client";

import { Eye, Footprints, History, Swords } from "lucide-react";
import { Suspense, useState, type ReactNode } from "react";
import type { CardView, PostView } from "@/lib/server/verbs/journal/views";
import { useCampaign } from "../campaign/context";
import { ButtonLink } from "../ui/button";
import { Link } from "../ui/link";
import { Portrait } from "../ui/portrait";
import { onDemand } from "../ui/on-demand";
import { useScene } from "./context";
import { FightButton } from "./fight-button";
import { SecretBadge } from "./secret";

const ProcedureCard = onDemand(async () => ({
  default: (await import("../procedure/procedure-card")).ProcedureCard,
}));

type Card<Type extends CardView["type"]> = Extract<CardView, { type: Type }>;

function Line({ children }: { children: ReactNode }): ReactNode {
  return <p className="mx-auto max-w-xl px-4 text-center text-sm text-muted italic">{children}</p>;
}

/** Live if it was open when the reader came, so that they see it end. A battle is played at the scene's foot. */
function Procedure({ card: { id, title, label, board, outcome } }: { card: Card<"procedure"> }): ReactNode {
  const { href } = useCampaign();
  const [wasOpen] = useState(outcome === null);
  const folded = (
    <div
      role="group"
      aria-label={board ? `${label} begins: ${title}` : title}
      className="rounded-xl bg-sunken px-3 py-1.5 text-center text-sm"
    >
      <Link href={`${href}/p/${id}`} className="tappable gap-1.5 font-semibold hover:underline">
        {board && <Swords size={16} aria-hidden className="text-accent" />}
        {board ? `${label}: ${title}` : title}
      </Link>
      {!board && <p className="pb-1 text-muted">{outcome ?? "Loading…"}</p>}
    </div>
  );
  if (board || !wasOpen) return folded;
  return (
    <div data-steady>
      <Suspense fallback={folded}>
        <ProcedureCard id={id} />
      </Suspense>
    </div>
  );
}

function Encounter({ text, card: { note, foes } }: { text: string; card: Card<"encounter"> }): ReactNode {
  const { writes } = useScene();
  const [first] = foes;
  return (
    <div
      role="group"
      aria-label="Encounter"
      className="flex flex-wrap items-center gap-3 rounded-2xl border bg-surface p-3 shadow-xs"
    >
      {first ? (
        <Portrait sheetId={first.id} size={56} />
      ) : (
        <Footprints size={20} aria-hidden className="text-accent" />
      )}
      <div className="flex-1 basis-40">
        <p className="font-medium">{text}</p>
        {note && <p className="text-xs text-muted">For the GMs: {note}</p>}
      </div>
      {first && writes && (
        <FightButton tone="primary" foes={foes} className="max-sm:w-full">
          Fight
        </FightButton>
      )}
    </div>
  );
}

function Recap({ card: { procedureId, title, result, blows, rewards } }: { card: Card<"recap"> }): ReactNode {
  const { href } = useCampaign();
  return (
    <div
      role="group"
      aria-label={`Recap of ${title}`}
      data-recap={procedureId}
      className="space-y-1.5 rounded-2xl border bg-surface p-3 text-sm shadow-xs"
    >
      <div className="flex items-center gap-2.5">
        <Swords size={20} aria-hidden className="text-accent" />
        <p className="flex-1 leading-tight">
          <strong className="block text-base">{result}</strong>
          <span className="text-muted">{title}</span>
        </p>
        <ButtonLink
          small
          tone="quiet"
          href={`${href}/p/${procedureId}/replay`}
          aria-label={`Replay ${title}`}
        >
          <History size={18} aria-hidden /> <span className="max-sm:hidden">Replay</span>
        </ButtonLink>
      </div>
      {blows.length > 0 && (
        <ul aria-label="Key blows" className="list-disc pl-5">
          {blows.map((blow, index) => (
            <li key={index}>{blow}</li>
          ))}
        </ul>
      )}
      {rewards.length > 0 && <p className="font-semibold text-good">{rewards.join(" · ")}</p>}
    </div>
  );
}

function Reveal({
  post,
  card: { path, picture, html },
}: {
  post: PostView;
  card: Card<"reveal">;
}): ReactNode {
  const { href } = useCampaign();
  return (
    <div role="group" aria-label="Revealed" className="space-y-2 rounded-2xl border bg-surface p-3 shadow-xs">
      <Link href={`${href}/${path}`} className="tappable gap-3 font-medium hover:underline">
        {picture ? (
          <img
            src={picture}
            alt=""
            loading="lazy"
            className="size-14 shrink-0 rounded-xl bg-sunken object-cover"
          />
        ) : (
          <Eye size={20} aria-hidden className="text-accent" />
        )}
        {post.body}
      </Link>{" "}
      <SecretBadge audience={post.audience} />
      {html && <div className="markdown" dangerouslySetInnerHTML={{ __html: html }} />}
    </div>
  );
}

/** What the game itself has set into the story. */
export function GamePost({ post }: { post: PostView }): ReactNode {
  const { card, body, audience } = post;
  if (card?.type === "reveal") return <Reveal post={post} card={card} />;
  if (card?.type === "procedure") return <Procedure card={card} />;
  if (card?.type === "encounter") return <Encounter text={body} card={card} />;
  if (card?.type === "recap") return <Recap card={card} />;
  return (
    <Line>
      {audience !== "all" && (
        <>
          <SecretBadge audience={audience} />{" "}
        </>
      )}
      {body}
    </Line>
  );
}

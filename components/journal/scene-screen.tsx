"use client";

import clsx from "clsx";
import { ArrowUp } from "lucide-react";
import { Suspense, useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from "react";
import type { ScenePage } from "@/lib/server/verbs/journal/story";
import { useCampaign } from "../campaign/context";
import { useLive } from "../live/use-live";
import { Button } from "../ui/button";
import { Empty } from "../ui/card";
import { Contained } from "../ui/contained";
import { useHydrated } from "../ui/form";
import { Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import { useKept } from "../ui/use-kept";
import { onDemand } from "../ui/on-demand";
import { LinkPreviews } from "../world/link-previews";
import { Composer, type ComposerHandle } from "./composer";
import { SceneContext, type SceneHandle } from "./context";
import { SceneBar } from "./scene-bar";
import { SceneTools } from "./scene-tools";
import { Stream } from "./stream";
import { useAnchor } from "./use-anchor";
import { useSeen } from "./use-seen";
import { useStretch } from "./use-stretch";
import { Waiting } from "./waiting";

const SceneMenu = onDemand(() => import("./scene-menu"));
const BattleCard = onDemand(() => import("../battle/battle-card"));

/** A post, the "end", the "battle", the composer's "box", or the "newest" post. */
interface Destination {
  place: string;
}

function show(root: HTMLElement, { place }: Destination, arriving: boolean): void {
  const box = root.querySelector<HTMLTextAreaElement>("[aria-label=Write] textarea");
  const battle = root.querySelector("[data-battle]:not(:has(~ [data-battle]))");
  if (place === "newest")
    return [...root.querySelectorAll("[data-post]")].at(-1)?.scrollIntoView({ block: "nearest" });
  if (place === "battle" || (place === "end" && battle)) return battle?.scrollIntoView();
  if (place === "end" || place === "box") {
    root.querySelector("[data-foot]")?.scrollIntoView({ block: arriving ? "nearest" : "end" });
    if (place === "box") box?.focus();
    return box?.setSelectionRange(box.value.length, box.value.length);
  }
  const post = document.getElementById(place);
  // The top of a short scene needs no scrolling to.
  if (
    post &&
    !(arriving && post.getBoundingClientRect().top < window.innerHeight / 2 && window.scrollY === 0)
  )
    post.scrollIntoView();
}

interface Props {
  page: ScenePage;
  linked: boolean;
  hint: ReactNode;
}

/** A scene: its posts from the reader's place on, and at its foot whatever is being played and the box to write in. */
export function SceneScreen({ page, linked, hint }: Props): ReactNode {
  const { scene, speakers, draft, waiting, running, battles } = page;
  const { id: campaignId } = useCampaign();
  const root = useRef<HTMLDivElement>(null);
  const composer = useRef<ComposerHandle>(null);
  const hydrated = useHydrated();
  const [stretch, loader] = useStretch(scene.id, page.stretch);
  const [arrival] = useState({ place: page.landing ?? "end", newFrom: page.stretch.firstUnread });
  const [destination, setDestination] = useState<Destination>(arrival);
  const [lit, setLit] = useState(linked ? page.landing : null);
  const [hideTableTalk, keepHidden] = useKept<true>("hide-table-talk");

  useAnchor(root);
  const reached = useRef<Destination>(null);
  useEffect(() => {
    const toCome = destination.place === "battle" && battles.length === 0;
    if (!root.current || reached.current === destination || toCome) return;
    reached.current = destination;
    show(root.current, destination, destination === arrival);
  }, [destination, arrival, battles.length]);
  const unread = useSeen(root, scene.id, stretch);
  useLive(
    (event) =>
      void (
        (event.type === "hello" || (event.type === "campaign" && event.campaignId === campaignId)) &&
        loader.reload()
      ),
  );
  // The browser's Back button brings the page as it was drawn.
  const catchUp = useEffectEvent(() => void (hydrated && loader.reload()));
  useEffect(() => catchUp(), []);

  const writes = speakers !== null;
  const handle = useMemo((): SceneHandle => {
    const travel = async (postId: string, place = postId): Promise<void> => {
      if (await loader.reach(postId)) setDestination({ place });
      else toast("The server didn't answer. Try again.");
    };
    return {
      sceneId: scene.id,
      writes,
      reload: async () => void (await loader.reload()),
      goTo(postId) {
        setLit(postId);
        void travel(postId === "battle" ? "end" : postId, postId);
      },
      answer(post, quoted) {
        composer.current?.answer(post, quoted);
        void travel("end", "box");
      },
    };
  }, [scene.id, writes, loader]);
  const showNewest = async (): Promise<void> => {
    await loader.reach("end");
    await loader.reload();
    setDestination({ place: "newest" });
  };
  const nameOfPost = (postId: string): string | undefined => {
    const post = stretch.posts.find(({ id }) => id === postId);
    return post?.voice === "narrator" ? "the Narrator" : (post?.speaker ?? post?.author ?? undefined);
  };
  const farAbove = running.filter(
    ({ board, postId }) =>
      !board && !stretch.posts.slice(battles.length > 0 ? Infinity : -2).some(({ id }) => id === postId),
  );

  return (
    <SceneContext value={handle}>
      <div
        ref={root}
        className="-mt-4 grid items-start gap-x-8 gap-y-3 [overflow-anchor:none] sm:-mt-6 lg:grid-cols-[minmax(0,44rem)_20rem] lg:justify-center"
      >
        <div>
          <SceneBar
            frame={page}
            {...unread}
            menu={(close) => (
              <SceneMenu
                frame={page}
                unread={unread.unread}
                hideTableTalk={hideTableTalk !== null}
                setHideTableTalk={(on) => keepHidden(() => on || null)}
                close={close}
              />
            )}
          />
          <Stream
            {...{ stretch, loader, lit }}
            newFrom={arrival.newFrom}
            hideTableTalk={hideTableTalk !== null}
            battleIds={battles.map(({ id }) => id)}
          />
          <div
            data-foot
            hidden={stretch.later}
            className="scroll-mt-14 scroll-mb-16 space-y-2 pt-2.5 md:scroll-mb-3"
          >
            {page.missing && <Notice>The post that the link led to is gone, or isn&apos;t for you.</Notice>}
            {stretch.posts.length === 0 && (
              <Empty>Nobody has written here yet.{writes && " Set the scene."}</Empty>
            )}
            {hint}
            {battles.map((battle) => (
              <div
                key={battle.id}
                data-battle={battle.id}
                data-steady
                className="h-[min(42rem,max(33rem,100dvh-6.75rem))] scroll-mt-12.5 overflow-hidden rounded-2xl border bg-page shadow-sm max-sm:-mx-2"
              >
                {/* The card stands for the line that announced it. */}
                <div
                  data-unread={
                    stretch.posts.find(
                      ({ unread, card }) => unread && card?.type === "procedure" && card.id === battle.id,
                    )?.id
                  }
                  className="relative top-1/2"
                />
                {hydrated && (
                  <Contained what="battle">
                    <Suspense>
                      <BattleCard {...battle} />
                    </Suspense>
                  </Contained>
                )}
              </div>
            ))}
            {farAbove.map(({ id, title, postId }) => (
              <Button key={id} className="w-full" onClick={() => postId && handle.goTo(postId)}>
                <ArrowUp size={16} aria-hidden /> <span className="truncate">Still open: {title}</span>
              </Button>
            ))}
            <Waiting waiting={waiting} />
            {speakers && draft && (
              <Composer
                ref={composer}
                stored={draft}
                speakers={speakers}
                manages={page.manages}
                gmOnly={scene.gmOnly}
                nameOfPost={nameOfPost}
              />
            )}
            {scene.closed && <Empty>This scene is closed.</Empty>}
          </div>
        </div>
        {writes && (
          <div
            className={clsx(
              "lg:sticky lg:top-0 lg:max-h-dvh lg:overflow-y-auto lg:px-1 lg:py-3",
              stretch.later && "max-lg:hidden",
            )}
          >
            <SceneTools
              fights={page.fights}
              panels={page.panels}
              battleLabel={page.battleLabel}
              done={showNewest}
            />
          </div>
        )}
      </div>
      <LinkPreviews />
    </SceneContext>
  );
}

"use client";

import clsx from "clsx";
import { ChevronLeft, ChevronsDown, Ellipsis } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { SceneFrame } from "@/lib/server/verbs/journal/frame";
import { useCampaign } from "../campaign/context";
import { Button, ButtonLink } from "../ui/button";
import { Drawer } from "../ui/drawer";
import { useHydrated } from "../ui/form";
import { useScene } from "./context";
import { waitingText } from "./waiting";

interface Props {
  frame: SceneFrame;
  unread: number;
  firstUnread: string | null;
  menu(close: () => void): ReactNode;
}

/** It stays at the top: the title, whose post it is, the way to what is new, and the menu. */
export function SceneBar({ frame: { scene, waiting, cast }, unread, firstUnread, menu }: Props): ReactNode {
  const { href, me } = useCampaign();
  const { goTo } = useScene();
  const hydrated = useHydrated();
  const [open, setOpen] = useState(false);
  const state = [
    scene.closed && "Closed",
    scene.gmOnly && "Only the GMs can see this",
    waitingText(waiting, me.id),
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <div className="sticky top-0 z-25 -mx-3 flex h-12 items-center border-b bg-page px-1 sm:mx-0 sm:px-0 print:hidden">
      <ButtonLink tone="quiet" href={`${href}/journal`} aria-label="All scenes" className="size-11 px-0!">
        <ChevronLeft size={22} />
      </ButtonLink>
      <div className="flex-1 leading-tight">
        <h1 className="truncate font-extrabold sm:text-lg sm:leading-6">{scene.title}</h1>
        <p
          className={clsx(
            "truncate text-xs",
            waiting.some(({ mine }) => mine) || scene.gmOnly ? "font-bold text-accent" : "text-muted",
          )}
        >
          {state || cast.people.map(({ name }) => name).join(", ")}
        </p>
      </div>
      {unread > 0 && (
        <Button
          small
          tone="primary"
          disabled={!hydrated}
          className="px-2!"
          onClick={() => goTo(firstUnread ?? "end")}
        >
          {unread} new
        </Button>
      )}
      <Button
        tone="quiet"
        aria-label="To the end"
        title="To the end"
        disabled={!hydrated}
        className="size-11 px-0!"
        onClick={() => goTo("end")}
      >
        <ChevronsDown size={22} />
      </Button>
      <Button
        tone="quiet"
        aria-label="Scene menu"
        disabled={!hydrated}
        className="size-11 px-0!"
        onClick={() => setOpen(true)}
      >
        <Ellipsis size={22} />
      </Button>
      {open && (
        <Drawer title={scene.title} onClose={() => setOpen(false)}>
          {menu(() => setOpen(false))}
        </Drawer>
      )}
    </div>
  );
}

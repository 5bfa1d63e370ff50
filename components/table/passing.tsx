"use client";

import clsx from "clsx";
import { use, useState, type ReactNode } from "react";
import { passDeviceAction } from "@/app/actions/table";
import { must } from "@/lib/rules/core/json";
import { isRefusal } from "@/lib/rules/core/refusal";
import type { Holder } from "@/lib/server/verbs/table/read";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { useHydrated } from "../ui/form";
import { RefusalNotice } from "../ui/notice";
import { useFetched } from "../ui/use-fetched";
import { Device } from "./device";
import { HolderFace } from "./holder-face";

function Faces({ label, current }: { label: string; current: string }): ReactNode {
  const { holders, pass } = must(use(Device));
  const hydrated = useHydrated();
  return (
    <div role="group" aria-label={label} className="flex max-w-full gap-1.5 overflow-x-auto p-1">
      {holders.map((holder) => (
        <button
          key={holder.id}
          type="button"
          disabled={!hydrated}
          aria-pressed={holder.id === current}
          onClick={() => holder.id === current || pass(holder.id)}
          className={clsx(
            "flex min-h-11 shrink-0 items-center gap-2 rounded-2xl border py-1 pr-3 pl-1 text-sm font-bold",
            holder.id === current ? "border-accent bg-accent text-on-accent" : "bg-surface hover:bg-sunken",
          )}
        >
          <HolderFace holder={holder} size={36} />
          {holder.name}
        </button>
      ))}
    </div>
  );
}

/** table.sealed: it hides the page until the server has drawn it for the next one, and they say that they have it. */
function Cover({ holder, done }: { holder: Holder; done(): void }): ReactNode {
  const { id: campaignId, me } = useCampaign();
  const [attempt, setAttempt] = useState(1);
  const answer = useFetched(String(attempt), () => passDeviceAction({ campaignId, to: holder.id }));
  const refusal = isRefusal(answer) ? answer : null;
  const arrived = me.id === holder.id;
  return (
    <div
      role="dialog"
      aria-modal
      aria-label={`Pass it to ${holder.name}`}
      className="fixed inset-0 z-50 flex flex-col items-center justify-center gap-5 overflow-y-auto bg-page p-4 text-center"
    >
      <h2 className="text-3xl font-black tracking-tight sm:text-5xl">Pass it to {holder.name}</h2>
      <button
        type="button"
        autoFocus
        aria-disabled={!arrived}
        onClick={() => arrived && done()}
        className="grid animate-rise justify-items-center gap-3 rounded-[2.5rem] border-b-8 border-black/25 bg-accent p-5 text-2xl font-extrabold text-on-accent transition aria-disabled:opacity-60"
      >
        <HolderFace holder={holder} size={200} />
        I&apos;m {holder.name}
      </button>
      <RefusalNotice refusal={refusal} />
      {refusal && <Button onClick={() => setAttempt(attempt + 1)}>Try again</Button>}
      <Faces label="Somebody else" current={holder.id} />
    </div>
  );
}

/** Those who share this device, as a row of faces, and the cover while it goes to one of them. */
export default function Passing({ to, done }: { to: string | null; done(): void }): ReactNode {
  const { holders } = must(use(Device));
  const { me } = useCampaign();
  // One who has just joined by phone is no longer among them.
  const holder = to === null ? null : must(holders.find(({ id }) => id === to) ?? holders[0]);
  return (
    <>
      <div data-chrome inert={holder !== null} className="border-b bg-sunken print:hidden">
        <div className="mx-auto max-w-6xl px-2 sm:px-3">
          <Faces label="Who has this device" current={me.id} />
        </div>
      </div>
      {holder && <Cover key={holder.id} holder={holder} done={done} />}
    </>
  );
}

"use client";

import { Bot, Undo2 } from "lucide-react";
import dynamic from "next/dynamic";
import { use, type ReactNode } from "react";
import {
  askTakeBackAction,
  declineTakeBackAction,
  setComputerSeatsAction,
  undoStepsAction,
} from "@/app/actions/procedures";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { Device } from "../table/device";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Late } from "../ui/late";
import type { LiveProcedure } from "./use-snapshot";

const PassAlong = dynamic(() => import("../table/pass-along"));

/** Undo for the referee; for a player, a way to ask for one. */
export function UndoButton({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { id: procedureId, log, host, seats, undoFloor, outcome, takeBack } = snapshot;
  const last = log.findLast(({ kind, struck, n }) => kind === "step" && !struck && n > undoFloor);
  if (outcome !== null || !last) return null;
  if (host) {
    return (
      <ActionButton small run={(key) => undoStepsAction({ procedureId, from: last.n, key })}>
        <Undo2 size={14} aria-hidden /> Undo
      </ActionButton>
    );
  }
  if (takeBack || !seats.some((seat) => seat.mine)) return null;
  return (
    <ActionButton small run={(key) => askTakeBackAction({ procedureId, key })}>
      <Undo2 size={14} aria-hidden /> Ask for a take-back
    </ActionButton>
  );
}

/** One low row, since on a phone it takes its room from the board. */
function Banner({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-11 items-center gap-1 rounded-xl bg-warn/10 pl-2.5 print:hidden">
      <p className="flex-1 text-xs leading-[1.15] font-medium sm:text-sm">{text}</p>
      {children}
    </div>
  );
}

/** What stands outside the game: a shared device, a borrowed view, a take-back, a paused computer player. */
export function Banners({ live }: { live: LiveProcedure }): ReactNode {
  const { id: procedureId, as, seats, takeBack, host, computerPaused, outcome } = live.snapshot;
  const computerSeats = seats.filter((seat) => seat.computer).map((seat) => seat.id);
  return (
    <>
      {use(Device) && as === null && (
        <Late>
          <PassAlong snapshot={live.snapshot} />
        </Late>
      )}
      {as !== null && (
        <Banner
          text={`You act as ${seats.find(({ id }) => id === as)?.name}. Their sealed choices stay hidden.`}
        >
          <Button small onClick={() => live.viewAs(null)}>
            GM&apos;s view
          </Button>
        </Banner>
      )}
      {takeBack && (
        <Banner text={`${takeBack.by} asks to take back their last step, and all since.`}>
          {host && (
            <>
              <ActionButton
                small
                tone="primary"
                run={(key) => undoStepsAction({ procedureId, from: takeBack.step, key })}
              >
                Grant
              </ActionButton>
              <ActionButton small run={(key) => declineTakeBackAction({ procedureId, key })}>
                Let it stand
              </ActionButton>
            </>
          )}
        </Banner>
      )}
      {host && computerPaused && outcome === null && (
        <Banner text="The computer player is paused.">
          <ActionButton
            small
            run={(key) => setComputerSeatsAction({ procedureId, seats: computerSeats, key })}
          >
            <Bot size={14} aria-hidden /> Let it play on
          </ActionButton>
        </Banner>
      )}
    </>
  );
}

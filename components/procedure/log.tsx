"use client";

import clsx from "clsx";
import { SendHorizontal } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { sendChatAction, undoStepsAction } from "@/app/actions/procedures";
import { isRefusal } from "@/lib/rules/core/refusal";
import { plural } from "@/lib/rules/core/words";
import { Button } from "../ui/button";
import { Panel } from "../ui/card";
import { Form, useHydrated } from "../ui/form";
import { useAction } from "../ui/use-action";
import { Unsent } from "../ui/unsent";
import { useLines } from "../ui/use-lines";
import { LogEntryView } from "./log-entry";
import type { LiveProcedure } from "./use-snapshot";

function Chat({ live }: { live: LiveProcedure }): ReactNode {
  const procedureId = live.snapshot.id;
  const lines = useLines(`chat:${procedureId}`, async (text, key) => {
    const sent = await sendChatAction({ procedureId, text, key });
    if (!isRefusal(sent)) live.catchUp(live.snapshot.step + 1);
    return sent;
  });
  return (
    <form
      className="space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        lines.send();
      }}
    >
      <div className="flex gap-1.5">
        <input
          className="input"
          aria-label="Chat"
          placeholder="Say something, or /roll 2d6+1"
          disabled={!useHydrated()}
          value={lines.text}
          onChange={(event) => lines.setText(event.target.value)}
        />
        <Button type="submit" aria-label="Send" className="px-3!">
          <SendHorizontal size={16} />
        </Button>
      </div>
      <Unsent lines={lines} />
    </form>
  );
}

interface Props {
  live: LiveProcedure;
  aside?: ReactNode;
  /** It takes the height that its column has left. */
  fills?: boolean;
}

/** What has happened, with chat in among it. It follows the newest line unless the reader has scrolled up. */
export function Log({ live, aside, fills }: Props): ReactNode {
  const { id: procedureId, log, logFrom, step, host, undoFloor, outcome, as } = live.snapshot;
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const undo = useAction();
  const [undoFrom, setUndoFrom] = useState<number | null>(null);
  useLayoutEffect(() => {
    if (following.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [step, as]);
  // A log that was out of sight had no height to scroll in.
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (following.current) entry?.target.scrollTo({ top: entry.target.scrollHeight });
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const undoable = log.filter(
    ({ kind, struck, n }) => host && outcome === null && kind === "step" && !struck && n > undoFloor,
  );
  const confirmUndo = async (from: number): Promise<void> => {
    if (await undo.run((key) => undoStepsAction({ procedureId, from, key }))) setUndoFrom(null);
  };
  return (
    <Panel title="Log" aside={aside} className={clsx(fills && "flex min-h-56 flex-1 flex-col p-3!")}>
      <div
        ref={box}
        role="log"
        aria-label="What has happened"
        tabIndex={0}
        onScroll={({ currentTarget: it }) =>
          (following.current = it.scrollHeight - it.scrollTop - it.clientHeight < 40)
        }
        className={clsx("relative overflow-y-auto text-sm", fills ? "min-h-0 flex-1 basis-0" : "max-h-80")}
      >
        {logFrom > 1 && (
          <Button small tone="quiet" onClick={live.loadEarlier}>
            Show earlier
          </Button>
        )}
        <ol>
          {log.map((entry) => (
            <LogEntryView
              key={entry.n}
              entry={entry}
              onUndo={undoable.includes(entry) ? setUndoFrom : undefined}
            />
          ))}
        </ol>
      </div>
      {undoFrom !== null && undoable.some(({ n }) => n === undoFrom) && (
        <Form
          action={undo}
          submit={`Undo ${plural(undoable.filter(({ n }) => n >= undoFrom).length, "step")}`}
          onSubmit={() => confirmUndo(undoFrom)}
          buttons={<Button onClick={() => setUndoFrom(null)}>Cancel</Button>}
        />
      )}
      <Chat live={live} />
    </Panel>
  );
}

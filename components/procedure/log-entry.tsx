"use client";

import clsx from "clsx";
import { ChevronRight, Undo2 } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { LogEntry } from "@/lib/server/engine/snapshot";
import { Badge } from "../ui/badge";
import { DiceFaces } from "../ui/die";
import { RuleLink } from "../ui/rule-link";
import { RollLine } from "./roll-line";

function LogLine({ line }: { line: LogEntry["lines"][number] }): ReactNode {
  if (line.heading) return <p className="eyebrow mt-2 border-b pb-0.5">{line.text}</p>;
  const said = (
    <span className="flex-1">
      {line.text}
      {line.dice?.map((dice, index) => (
        <span key={index} className="mt-0.5 block">
          <DiceFaces {...dice} />
        </span>
      ))}
    </span>
  );
  if (!line.detail?.length && line.rules.length === 0) return <p className="flex py-0.5 pl-4.5">{said}</p>;
  return (
    <details className="group">
      <summary className="flex gap-1 rounded py-0.5 hover:bg-sunken">
        <ChevronRight size={14} aria-hidden className="mt-0.75 text-muted transition group-open:rotate-90" />
        {said}
      </summary>
      <div className="mb-1 ml-4.5 rounded-lg bg-sunken px-2 py-1 text-xs">
        {line.detail?.map((step, index) => (
          <p key={index}>{step}</p>
        ))}
        <p className="flex flex-wrap gap-x-3">
          {[...new Set(line.rules)].map((rule) => (
            <RuleLink key={rule} rule={rule} />
          ))}
        </p>
      </div>
    </details>
  );
}

interface Props {
  entry: LogEntry;
  /** Given if the viewer may undo this step and all after it. */
  onUndo?(n: number): void;
}

export const LogEntryView = memo(function LogEntryView({ entry, onUndo }: Props): ReactNode {
  const drawn = entry.lines.some((line) => line.dice?.length);
  const rolls = entry.rolls
    .filter((roll) => !drawn || roll.secret)
    .map((roll, index) => <RollLine key={index} roll={roll} />);
  if (entry.kind === "chat") {
    return (
      <li className="my-1 space-y-1 rounded-xl bg-accent/10 px-2.5 py-1">
        <p>
          <strong>{entry.by}:</strong> {entry.text}
        </p>
        {rolls}
      </li>
    );
  }
  if (entry.kind !== "step") return <li className="py-0.5 pl-4.5 font-medium text-info">{entry.text}</li>;
  if (entry.lines.length + rolls.length === 0) return null;
  return (
    <li className="flex items-start gap-1">
      <div className={clsx("flex-1", entry.struck && "text-muted line-through **:[text-decoration:inherit]")}>
        {entry.struck && <span className="sr-only">Undone: </span>}
        {entry.text && <p className="pl-4.5 text-xs text-muted italic">{entry.text}</p>}
        {entry.narration?.map(({ by, text }, index) => (
          <p key={index} className="my-0.5 ml-4.5 border-l-2 border-accent pl-2 italic">
            {by && <strong className="not-italic">{by}: </strong>}
            {text}
          </p>
        ))}
        {entry.lines.map((line, index) => (
          <LogLine key={index} line={line} />
        ))}
        <div className="space-y-0.5 pl-4.5">
          {rolls}
          {drawn && entry.rolls.some((roll) => roll.typed) && <Badge tone="warn">Dice typed in</Badge>}
        </div>
      </div>
      {onUndo && (
        <button
          type="button"
          title="Undo from here"
          aria-label={`Undo from: ${entry.lines[0]?.text ?? "this step"}`}
          onClick={() => onUndo(entry.n)}
          className="grid size-6 shrink-0 place-items-center rounded text-muted hover:bg-sunken hover:text-ink"
        >
          <Undo2 size={14} />
        </button>
      )}
    </li>
  );
});

"use client";

import clsx from "clsx";
import { CircleCheck, CircleHelp, X } from "lucide-react";
import { useId, type ReactNode } from "react";
import type { Dropped, Planned } from "@/lib/rules/faces/plan";
import { Button } from "../ui/button";
import { FileImage } from "./file-image";

interface Props {
  dropped: Dropped<File>;
  planned: Planned;
  /** The id of the list of every target's label. */
  list: string;
  onType(text: string): void;
  onRemove(): void;
  onUnreadable(): void;
}

export function DroppedRow({
  dropped: { file, match, typed },
  planned,
  list,
  onType,
  onRemove,
  onUnreadable,
}: Props): ReactNode {
  const { target, problem, candidates } = planned;
  const noteId = useId();
  const Icon = target ? CircleCheck : CircleHelp;
  const ready = target?.pictured ? "Replaces its picture." : "Ready.";
  return (
    <li
      aria-label={file.name}
      className={clsx("space-y-2 rounded-2xl border bg-surface p-2", !target && "border-warn")}
    >
      <div className="flex items-center gap-2">
        <FileImage
          file={file}
          loading="lazy"
          onError={onUnreadable}
          className="size-16 shrink-0 rounded-[28%] bg-sunken object-cover object-top"
        />
        <div className="min-w-0 flex-1 text-sm">
          <p className="truncate font-bold">{file.name}</p>
          <p id={noteId} className={clsx("flex gap-1 wrap-anywhere", target ? "text-good" : "text-warn")}>
            <Icon size={16} aria-hidden className="mt-0.5 shrink-0" /> {problem ?? ready}
          </p>
        </div>
        <Button
          tone="quiet"
          aria-label={`Leave out ${file.name}`}
          className="size-11 px-0!"
          onClick={onRemove}
        >
          <X size={18} />
        </Button>
      </div>
      <input
        className="input"
        list={list}
        aria-label={`Whose picture is ${file.name}?`}
        aria-describedby={noteId}
        placeholder="Type a species or a sheet"
        value={typed ?? ("target" in match ? match.target.label : "")}
        onChange={(event) => onType(event.target.value)}
      />
      {candidates.length > 0 && (
        <div className="flex flex-wrap gap-1">
          {candidates.map(({ label }) => (
            <Button key={label} onClick={() => onType(label)}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}

"use client";

import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { ACCEPTED } from "@/lib/rules/faces/uploads";
import { useHydrated } from "../ui/form";

interface Props {
  label: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles(files: File[]): void;
  className?: string;
  children: ReactNode;
}

/** Somewhere to drop pictures, or to tap and choose them. */
export function DropZone({ label, multiple, disabled, onFiles, className, children }: Props): ReactNode {
  const [over, setOver] = useState(false);
  const off = !useHydrated() || disabled;
  const take = (list: FileList | null): void => {
    const files = [...(list ?? [])];
    if (files.length > 0 && !off) onFiles(files);
  };
  return (
    <div
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        take(event.dataTransfer.files);
      }}
      className={clsx(
        "relative flex min-h-11 items-center justify-center gap-2 overflow-hidden rounded-2xl border-2 border-dashed text-center text-sm font-semibold outline-offset-2 outline-accent transition hover:bg-sunken has-focus-visible:outline-2",
        over ? "border-accent bg-accent/10" : "border-edge",
        className,
      )}
    >
      {children}
      <input
        type="file"
        aria-label={label}
        accept={ACCEPTED}
        multiple={multiple}
        disabled={off}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          take(target.files);
          // So that the same file can be chosen again.
          target.value = "";
        }}
      />
    </div>
  );
}

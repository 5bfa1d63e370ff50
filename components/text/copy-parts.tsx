"use client";

import { Check, Copy } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import type { Format } from "@/lib/rules/text/rows";
import { Button } from "../ui/button";
import { keepDraft, keptDraft } from "../ui/kept-draft";
import { RefusalNotice } from "../ui/notice";
import { Segments } from "./segments";
import type { Reading } from "./use-reading";

const NAMES: Record<Format, string> = {
  bbcode: "BBCode",
  markdown: "Markdown",
  discord: "Discord",
  plain: "Plain",
};

/** A group posts in one place, so the browser remembers the format. */
export function useFormat(): [Format, (format: Format) => void] {
  const [format, setFormat] = useState<Format>(() => {
    const kept = keptDraft<Format>("text-format");
    return kept && kept in NAMES ? kept : "bbcode";
  });
  return [
    format,
    (next) => {
      keepDraft("text-format", next);
      setFormat(next);
    },
  ];
}

function Part({
  text,
  name,
  rows,
  stale,
}: {
  text: string;
  name: string;
  rows: number;
  stale: boolean;
}): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [tried, setTried] = useState<{ text: string; copied: boolean } | null>(null);
  const copy = async (): Promise<void> => {
    box.current?.select();
    // The clipboard is closed to pages on plain HTTP, such as on a home network.
    const written =
      window.isSecureContext &&
      (await navigator.clipboard.writeText(text).then(
        () => true,
        () => false,
      ));
    setTried({ text, copied: written || document.execCommand("copy") });
  };
  const copied = tried?.text === text ? tried.copied : null;
  return (
    <div className="space-y-1.5">
      <textarea
        ref={box}
        aria-label={`The ${name}`}
        readOnly
        rows={rows}
        value={text}
        className="input font-mono text-xs!"
      />
      <div className="flex flex-wrap items-center gap-2">
        <Button tone={copied ? "plain" : "primary"} disabled={stale} onClick={copy}>
          {copied ? <Check size={16} aria-hidden /> : <Copy size={16} aria-hidden />} Copy {name}
        </Button>
        <span role="status" className="text-sm text-muted">
          {copied === null
            ? ""
            : copied
              ? "Copied."
              : "The browser refused. The text is selected: copy it by hand."}
        </span>
        <span className="ml-auto text-xs text-muted tabular-nums">
          {text.length.toLocaleString("en")} characters
        </span>
      </div>
    </div>
  );
}

interface Props {
  format: Format;
  onFormat(format: Format): void;
  reading: Reading<{ parts: string[] }>;
}

export function CopyParts({ format, onFormat, reading: { value, refusal, stale } }: Props): ReactNode {
  const parts = value?.parts ?? (refusal ? [] : [""]);
  const several = parts.length > 1;
  return (
    <div className="space-y-3" aria-busy={stale}>
      <Segments label="Format" options={NAMES} value={format} onChange={onFormat} />
      <RefusalNotice refusal={refusal} />
      {several && (
        <p className="text-sm">
          Discord takes 2,000 characters at a time, so this is {parts.length} messages.
        </p>
      )}
      {parts.map((text, index) => (
        <Part
          key={index}
          text={text}
          stale={stale}
          rows={several ? 4 : 10}
          name={several ? `part ${index + 1}` : "text"}
        />
      ))}
    </div>
  );
}

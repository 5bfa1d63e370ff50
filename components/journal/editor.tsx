"use client";

import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import { Button } from "../ui/button";
import { TextArea } from "../ui/fields";

// Both need the parsers, which a page that is only read does without.
const Markdown = dynamic(async () => (await import("../ui/markdown")).Markdown, { ssr: false });
const WordCount = dynamic(async () => (await import("./word-count")).WordCount, { ssr: false });

interface Props {
  label: string;
  value: string;
  onChange(text: string): void;
}

/** A box for Markdown, with a preview and a count of its words. */
export function Editor({ label, value, onChange }: Props): ReactNode {
  const [previewing, setPreviewing] = useState(false);
  return (
    <div className="space-y-1">
      <TextArea
        label={label}
        hideLabel
        rows={6}
        placeholder="Markdown works here. Roll dice with [[2d6+1]]."
        value={value}
        onChange={onChange}
      />
      <div className="flex items-center justify-between text-xs text-muted">
        <span>
          {value ? <WordCount text={value} /> : "0 words"}
          {value && " · draft kept in this browser"}
        </span>
        <Button small tone="quiet" aria-pressed={previewing} onClick={() => setPreviewing(!previewing)}>
          Preview
        </Button>
      </div>
      {previewing && (
        <section aria-label="Preview" className="rounded-xl border border-dashed p-3">
          <Markdown>{value || "*Nothing to preview yet.*"}</Markdown>
        </section>
      )}
    </div>
  );
}

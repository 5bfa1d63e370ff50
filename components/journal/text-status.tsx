"use client";

import { Suspense, useState, type ReactNode } from "react";
import { Button } from "../ui/button";
import { Contained } from "../ui/contained";
import { onDemand } from "../ui/on-demand";

// Both need the parsers, which a page that is only read does without.
const Preview = onDemand(() => import("./preview"));
const WordCount = onDemand<{ text: string }>(() =>
  import("./word-count").catch(() => ({ default: () => null })),
);

/** Beside a form's buttons: the count of its text's words, and a preview. */
export function TextStatus({
  sceneId,
  text,
  note,
}: {
  sceneId: string;
  text: string;
  note?: string;
}): ReactNode {
  const [previewing, setPreviewing] = useState(false);
  if (!text) return null;
  return (
    <>
      <p className="flex-1 text-right text-xs leading-tight text-muted">
        <span className="block">
          <Suspense>
            <WordCount text={text} />
          </Suspense>
        </span>
        {note}
      </p>
      <Button small tone="quiet" aria-pressed={previewing} onClick={() => setPreviewing(!previewing)}>
        Preview
      </Button>
      {previewing && (
        <section aria-label="Preview" className="w-full rounded-xl border border-dashed p-3">
          <Contained what="preview">
            <Suspense>
              <Preview sceneId={sceneId} text={text} />
            </Suspense>
          </Contained>
        </section>
      )}
    </>
  );
}

"use client";

import { Feather } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { RefusalNotice } from "@/components/ui/notice";
import { awardText, HALF_WORDS, halvesFor } from "@/lib/rules/spheres/league/story-award";
import { points } from "@/lib/rules/spheres/vocabulary";
import { countWords } from "@/lib/rules/text/count-words";
import { useDeed } from "../tools";

/** spheres.writing-reward */
export default function SubmitPost({
  postId,
  body,
  close,
}: {
  postId: string;
  body: string;
  close(): void;
}): ReactNode {
  const submit = useDeed("submitPost");
  const words = countWords(body);
  const halves = halvesFor(words);
  if (halves === 0)
    return (
      <p className="text-xs text-muted">
        {points(words, "word")}. From {HALF_WORDS}, a post can be sent in for writing points.
      </p>
    );
  return (
    <>
      <Button
        className="w-full"
        aria-busy={submit.busy}
        onClick={async () => (await submit.run({ postId })) && close()}
      >
        <Feather size={16} aria-hidden /> Send in for {awardText(halves)}
      </Button>
      <RefusalNotice refusal={submit.refusal} />
    </>
  );
}

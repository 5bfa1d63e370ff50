import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Markdown } from "@/components/ui/markdown";
import type { StoryView } from "@/lib/rules/spheres/league/stories";
import { awardText, halvesFor } from "@/lib/rules/spheres/league/story-award";
import { points } from "@/lib/rules/spheres/vocabulary";

export default function Story({ view }: { view: StoryView }): ReactNode {
  return (
    <div className="space-y-2">
      <Badge tone="info">
        {points(view.words, "word")}: worth {awardText(halvesFor(view.words))}
      </Badge>
      <div
        role="group"
        aria-label="The story"
        tabIndex={0}
        className="max-h-96 overflow-y-auto rounded-xl bg-sunken p-3 text-sm"
      >
        <Markdown>{view.body}</Markdown>
      </div>
    </div>
  );
}

import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../ui/badge";

/** A condition: an icon on the token, and words in its details. */
export interface Mark {
  text: string;
  Icon: LucideIcon;
  tone: Tone;
}

export function marksAmong(all: [text: string | false | null | undefined, LucideIcon, Tone][]): Mark[] {
  return all.flatMap(([text, Icon, tone]) => (text ? { text, Icon, tone } : []));
}

const MOST_ICONS = 3;
const FILLS: Record<Tone, string> = {
  plain: "bg-ink",
  accent: "bg-accent",
  good: "bg-good",
  bad: "bg-bad",
  warn: "bg-warn",
  info: "bg-info",
};

export function MarkIcons({ marks }: { marks: Mark[] }): ReactNode {
  return (
    <span className="absolute top-0 right-0 z-[1] grid gap-px">
      {marks.slice(0, MOST_ICONS).map(({ text, Icon, tone }) => (
        <Icon
          key={text}
          aria-hidden
          strokeWidth={2.75}
          className={clsx("size-[1.5em] rounded-full p-[0.22em] text-page ring-1 ring-page", FILLS[tone])}
        />
      ))}
      <span className="sr-only">{marks.map(({ text }) => text).join(". ")}</span>
    </span>
  );
}

export function MarkList({ marks }: { marks: Mark[] }): ReactNode {
  return (
    <p className="flex flex-wrap gap-1.5 empty:hidden">
      {marks.map(({ text, Icon, tone }) => (
        <Badge key={text} tone={tone} className="rounded-lg">
          <Icon size={12} aria-hidden /> {text}
        </Badge>
      ))}
    </p>
  );
}

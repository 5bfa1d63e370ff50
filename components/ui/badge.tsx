import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

const TONES = {
  plain: "bg-sunken text-muted",
  accent: "bg-accent/10 text-accent",
  good: "bg-good/10 text-good",
  bad: "bg-bad/10 text-bad",
  warn: "bg-warn/10 text-warn",
  info: "bg-info/10 text-info",
};
export type Tone = keyof typeof TONES;

export function Badge({
  tone = "plain",
  className,
  ...rest
}: { tone?: Tone } & ComponentProps<"span">): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex max-w-full shrink-0 items-center gap-1 rounded-full px-2 py-0.5 text-xs font-semibold",
        TONES[tone],
        className,
      )}
      {...rest}
    />
  );
}

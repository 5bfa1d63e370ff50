import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "./link";

const TONES = {
  primary: "border-transparent bg-accent text-on-accent shadow-sm hover:brightness-110",
  plain: "bg-surface shadow-xs hover:bg-sunken",
  quiet: "border-transparent text-muted hover:bg-sunken hover:text-ink",
  danger: "border-bad/40 bg-surface text-bad hover:bg-bad/10",
};

interface Look {
  tone?: keyof typeof TONES;
  small?: boolean;
}

export function buttonClass({ tone = "plain", small }: Look = {}, more?: string): string {
  return clsx(
    "inline-flex max-w-full shrink-0 items-center justify-center gap-1.5 rounded-lg border text-sm font-semibold transition disabled:opacity-50 touch:min-h-11 touch:min-w-11 print:hidden",
    small ? "min-h-8 px-2.5" : "min-h-10 px-4",
    TONES[tone],
    more,
  );
}

export function Button({ tone, small, className, ...rest }: Look & ComponentProps<"button">): ReactNode {
  return <button type="button" className={buttonClass({ tone, small }, className)} {...rest} />;
}

export function ButtonLink({
  tone,
  small,
  className,
  ...rest
}: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link className={buttonClass({ tone, small }, className)} {...rest} />;
}

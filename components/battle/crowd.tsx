import clsx from "clsx";
import type { ComponentProps, CSSProperties, ReactNode } from "react";

/** Up to this many are always in view. More keep a size that can be tapped, and pan. */
export const ALWAYS_IN_VIEW = 6;

/** A token is this much taller than wide. */
const TALLNESS = 1.2;

/** The widest that a token can be, over every number of columns. The browser works it out from the box's size. */
function tokenWidth(count: number): string {
  const fits = Array.from({ length: Math.min(Math.max(count, 1), 16) }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(Math.max(count, 1) / columns);
    return `min(${Math.floor(99.5 / columns)}cqw, ${Math.floor(99.5 / rows / TALLNESS)}cqh)`;
  });
  return `clamp(${count > ALWAYS_IN_VIEW ? "2.75rem" : "0px"}, max(${fits.join(", ")}), var(--largest-token))`;
}

/** Fits `count` tokens into its box. The box takes its size from around it, so who stands in it never changes a board. */
export function Crowd({
  count,
  className,
  children,
  ...rest
}: { count: number } & ComponentProps<"div">): ReactNode {
  return (
    <div className={clsx("min-h-0 [container-type:size]", className)} {...rest}>
      <div
        style={{ "--token": tokenWidth(count) } as CSSProperties}
        className={clsx(
          "flex h-full flex-wrap content-center-safe justify-evenly",
          count > ALWAYS_IN_VIEW && "pointer-events-auto relative overflow-y-auto [scrollbar-width:thin]",
        )}
      >
        {children}
      </div>
    </div>
  );
}

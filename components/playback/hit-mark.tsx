import type { ReactNode } from "react";

export function HitMark(): ReactNode {
  return (
    <>
      <strong className="rounded bg-bad px-1 text-[0.6875rem] whitespace-nowrap text-page uppercase">
        Hit you
      </strong>{" "}
    </>
  );
}

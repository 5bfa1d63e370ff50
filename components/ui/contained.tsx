"use client";

import { catchError, type ErrorInfo } from "next/error";
import type { ReactNode } from "react";
import { Notice } from "./notice";

function Fallback({ what }: { what: string }, { retry }: ErrorInfo): ReactNode {
  return (
    <Notice tone="warn">
      This {what} couldn&apos;t be shown. Nothing was lost.{" "}
      <button type="button" className="link" onClick={() => retry()}>
        Try again
      </button>
    </Notice>
  );
}

/** If what it holds can't be drawn, a notice stands in its place and the rest of the page works. */
export const Contained = catchError(Fallback);

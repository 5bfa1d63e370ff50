"use client";

import { createContext, use, useEffect, type ReactNode } from "react";
import type { Problem } from "@/lib/rules/core/sheet";
import { ProblemsContext } from "../ui/problems";

/** How a game's builder tells the frame around it what is wrong. */
export const ReportContext = createContext<(problems: Problem[]) => void>(() => {});

/** Wraps a builder's fields: each shows the problems that name it, and the frame sums them up. */
export function Checked({ problems, children }: { problems: Problem[]; children: ReactNode }): ReactNode {
  const report = use(ReportContext);
  const text = JSON.stringify(problems);
  useEffect(() => report(JSON.parse(text) as Problem[]), [report, text]);
  return (
    <ProblemsContext value={problems}>
      <div className="space-y-4">{children}</div>
    </ProblemsContext>
  );
}

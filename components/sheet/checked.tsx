"use client";

import { createContext, use, useEffect, useState, type ReactNode } from "react";
import type { Problem } from "@/lib/rules/core/sheet";
import { ProblemsContext } from "../ui/problems";

/** How a game's builder tells the frame around it what is wrong. */
export const ReportContext = createContext<(problems: Problem[]) => void>(() => {});

/** While true, the fields don't complain of what was missing when the builder opened. */
export const PatientContext = createContext(false);

/** Wraps a builder's fields: each shows the problems that name it, and the frame sums them up. */
export function Checked({ problems, children }: { problems: Problem[]; children: ReactNode }): ReactNode {
  const report = use(ReportContext);
  const text = JSON.stringify(problems);
  useEffect(() => report(JSON.parse(text) as Problem[]), [report, text]);
  const [atFirst] = useState(problems);
  const isNew = ({ field, message }: Problem): boolean =>
    !atFirst.some((each) => each.severity === "error" && each.field === field && each.message === message);
  return (
    <ProblemsContext value={use(PatientContext) ? problems.filter(isNew) : problems}>
      <div className="space-y-4">{children}</div>
    </ProblemsContext>
  );
}

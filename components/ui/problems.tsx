"use client";

import clsx from "clsx";
import { CircleAlert, Lightbulb } from "lucide-react";
import { createContext, use, type ReactNode } from "react";
import type { Problem } from "@/lib/rules/core/sheet";
import { RuleLink } from "./rule-link";

/** The problems of the form around: each field shows those that name it. */
export const ProblemsContext = createContext<Problem[]>([]);

export function useProblems(field: string | undefined): Problem[] {
  return use(ProblemsContext).filter((problem) => problem.field === field);
}

export function ProblemList({ problems, id }: { problems: Problem[]; id?: string }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul id={id} className="space-y-0.5 text-sm">
      {problems.map(({ severity, message, rule }, index) => {
        const Icon = severity === "error" ? CircleAlert : Lightbulb;
        return (
          <li
            key={index}
            data-error={severity === "error" || undefined}
            className={clsx("flex gap-1.5", severity === "error" ? "text-bad" : "text-info")}
          >
            <Icon size={14} aria-hidden className="mt-1" />
            <span>
              <span className={severity === "error" ? "sr-only" : "font-semibold"}>
                {severity === "error" ? "Error: " : "Hint: "}
              </span>
              {message} <RuleLink rule={rule} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** The problems of something that is not one input, such as a block of stats. */
export function ProblemsFor({ field }: { field: string }): ReactNode {
  return <ProblemList problems={useProblems(field)} />;
}

import type { ReactNode } from "react";
import { LocalTime } from "@/components/ui/time";
import type { Mon } from "@/lib/rules/aspects/sheets";

export function History({ history }: Pick<Mon, "history">): ReactNode {
  if (history.length === 0)
    return <p className="text-sm text-muted">Its story starts with its first contest.</p>;
  return (
    <ol aria-label="History" className="space-y-1.5 border-l-2 border-accent/40 pl-3">
      {history.map(({ at, text }, index) => (
        <li key={index} className="text-sm">
          {text}{" "}
          <span className="block text-xs text-muted">
            <LocalTime at={at} />
          </span>
        </li>
      ))}
    </ol>
  );
}

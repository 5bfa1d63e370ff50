import type { ReactNode } from "react";

/** What was built, as rules text. */
export function ReadBack({ lines, children }: { lines: string[]; children?: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label="Reads as" className="space-y-2 rounded-xl bg-sunken p-3">
      <p className="eyebrow">Reads as</p>
      {lines.map((line, index) => (
        <p key={index} className="text-sm font-medium">
          {line}
        </p>
      ))}
      {children}
    </div>
  );
}

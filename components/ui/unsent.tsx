import type { ReactNode } from "react";
import { Button } from "./button";
import { Notice, RefusalNotice } from "./notice";
import type { Lines } from "./use-lines";

/** The lines of a box that haven't arrived. */
export function Unsent({ lines }: { lines: Lines }): ReactNode {
  const { sending, unsent, refusal } = lines;
  return (
    <div aria-busy={sending.length > 0} className="w-full space-y-2 empty:hidden">
      {sending.length > 0 && <p className="text-xs text-muted">Sending: {sending.join(" · ")}</p>}
      <RefusalNotice refusal={refusal} />
      {unsent.map((line) => (
        <Notice key={line.key} tone="bad">
          <p className="font-semibold">“{line.text}”</p>
          <p>{line.refusal?.refused ?? "The page was closed before the server answered."}</p>
          <div className="mt-2 flex gap-2">
            <Button small aria-label={`Try again: ${line.text}`} onClick={() => lines.retry(line)}>
              Try again
            </Button>
            <Button small aria-label={`Discard: ${line.text}`} onClick={() => lines.discard(line)}>
              Discard
            </Button>
          </div>
        </Notice>
      ))}
    </div>
  );
}

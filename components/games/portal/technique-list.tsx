import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Mode } from "@/lib/rules/portal/character";
import { moveText } from "@/lib/rules/portal/wording";

export function TechniqueList({ modes, inPlay }: { modes: Mode[]; inPlay: boolean }): ReactNode {
  const techniques = [...new Set(modes.map(({ technique }) => technique))];
  return (
    <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(14rem,100%),1fr))] gap-2 empty:hidden">
      {techniques.map((name) => (
        <li
          key={name}
          className="break-inside-avoid space-y-1.5 rounded-xl border border-l-4 border-l-accent p-2.5"
        >
          <p className="font-bold">{name}</p>
          {modes
            .filter(({ technique }) => technique === name)
            .map(({ mode, description, move }) => (
              <div key={mode} className="text-sm">
                <p>
                  <b>{mode}:</b> <span className="text-muted">{description}</span>
                </p>
                {move ? (
                  <p>{moveText(move)}</p>
                ) : (
                  inPlay && <Badge tone="warn">Waiting for the GM&apos;s translation</Badge>
                )}
              </div>
            ))}
        </li>
      ))}
    </ul>
  );
}

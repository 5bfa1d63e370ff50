import type { ReactNode } from "react";
import { PipDice } from "@/components/ui/pip-dice";
import type { Told } from "@/lib/rules/aspects/rolls";

export function ToldRoll({ told, children }: { told: Told; children?: ReactNode }): ReactNode {
  return (
    <div className="flex animate-rise flex-wrap items-center gap-3 rounded-2xl bg-sunken p-3">
      {told.dice.map(({ label, faces, hitOn }) => (
        <PipDice key={label} faces={faces} hitOn={hitOn} className="size-16 animate-pop" />
      ))}
      <div className="flex-1 basis-40">
        <p className="text-sm font-medium">{told.title}</p>
        <p className="text-xl leading-tight font-extrabold">{told.verdict}</p>
        <p className="text-xs text-muted">{told.working}</p>
      </div>
      {children}
    </div>
  );
}

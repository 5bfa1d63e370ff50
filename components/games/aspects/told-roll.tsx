import type { ReactNode } from "react";
import { DiceFaces } from "@/components/ui/die";
import type { Told } from "@/lib/rules/aspects/rolls";

export function ToldRoll({ told, children }: { told: Told; children?: ReactNode }): ReactNode {
  return (
    <div className="flex animate-rise flex-wrap items-center gap-3 rounded-2xl bg-sunken p-3">
      {told.dice.map(({ label, faces, hitOn }) => (
        <DiceFaces key={label} big faces={faces} hitOn={hitOn} />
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

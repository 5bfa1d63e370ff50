import type { ReactNode } from "react";
import type { Roll } from "@/lib/rules/core/dice";
import { Badge } from "../ui/badge";
import { DiceFaces } from "../ui/die";

export function RollLine({ roll }: { roll: Roll }): ReactNode {
  const label =
    roll.total === undefined ? `${roll.purpose} (${roll.faces.length}d${roll.sides})` : roll.purpose;
  return (
    <span className="flex flex-wrap items-center gap-1.5 text-sm">
      {roll.label && <span className="font-medium">{roll.label}</span>}
      <DiceFaces label={label} faces={roll.faces} hitOn={roll.hitOn} />
      {roll.total !== undefined && <strong>= {roll.total}</strong>}
      {roll.typed && <Badge tone="warn">Typed in</Badge>}
      {roll.late && <Badge tone="warn">Added by an edit</Badge>}
      {roll.secret && <Badge>Secret</Badge>}
    </span>
  );
}

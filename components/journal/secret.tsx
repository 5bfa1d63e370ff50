import { Ear, Lock } from "lucide-react";
import type { ReactNode } from "react";
import type { Audience } from "@/lib/rules/core/story";
import { listOf } from "@/lib/rules/core/words";
import { Badge } from "../ui/badge";

export const readersText = (audience: Audience, names: string[]): string =>
  audience === "gm" ? "GMs only" : `Whisper to ${listOf([...names, "the GMs"])}`;

export function SecretBadge({ audience, names = [] }: { audience: Audience; names?: string[] }): ReactNode {
  if (audience === "all") return null;
  return (
    <Badge tone="warn">
      {audience === "gm" ? <Lock size={12} aria-hidden /> : <Ear size={12} aria-hidden />}
      {readersText(audience, names)}
    </Badge>
  );
}

"use client";

import { Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { listOf } from "@/lib/rules/core/words";
import type { Audience } from "@/lib/rules/world/page";
import { useCampaign } from "../campaign/context";
import { Badge } from "../ui/badge";

export function AudienceBadge({ audience }: { audience: Audience }): ReactNode {
  const { people } = useCampaign();
  const names =
    audience === "all" ? ["all"] : people.filter(({ id }) => audience.includes(id)).map(({ name }) => name);
  if (names.length === 0)
    return (
      <Badge tone="warn">
        <EyeOff size={12} aria-hidden /> Hidden
      </Badge>
    );
  return (
    <Badge tone={audience === "all" ? "good" : "info"}>
      <Eye size={12} aria-hidden /> Shown to {names.length > 2 ? `${names.length} players` : listOf(names)}
    </Badge>
  );
}

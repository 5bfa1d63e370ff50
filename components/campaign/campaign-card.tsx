import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { ROLE_NAMES, type Person } from "@/lib/rules/core/people";
import { Badge } from "../ui/badge";
import { Link } from "../ui/link";

interface Props {
  id: string;
  name: string;
  game: string;
  gameName: string;
  role: Person["role"];
  /** How many things wait for the viewer there. */
  waiting: number;
}

export function CampaignCard({ id, name, game, gameName, role, waiting }: Props): ReactNode {
  return (
    <Link
      href={`/c/${id}`}
      data-game={game}
      className="flex items-center gap-2 rounded-2xl border border-l-8 border-l-accent bg-surface bg-linear-to-br from-accent/10 to-transparent to-60% p-4 shadow-xs transition hover:border-accent"
    >
      <div className="flex-1 space-y-2">
        <p className="truncate text-lg font-extrabold">{name}</p>
        <Badge tone="accent">{gameName}</Badge> <Badge>{ROLE_NAMES[role]}</Badge>{" "}
        {waiting > 0 && <Badge className="bg-accent! text-on-accent!">{waiting} waiting</Badge>}
      </div>
      <ChevronRight className="text-accent" aria-hidden />
    </Link>
  );
}

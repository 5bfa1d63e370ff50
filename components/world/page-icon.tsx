import { BookOpen, Flag, Map, MapPin, ScrollText, UserRound, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import type { PageType } from "@/lib/rules/world/page";

const ICONS = {
  place: MapPin,
  person: UserRound,
  group: UsersRound,
  lore: BookOpen,
  handout: ScrollText,
  quest: Flag,
  map: Map,
};

export function PageIcon({ type, size = 18 }: { type: PageType; size?: number }): ReactNode {
  const Icon = ICONS[type];
  return <Icon size={size} aria-hidden />;
}

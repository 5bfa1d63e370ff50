import type { ReactNode } from "react";
import type { CardProps } from "@/components/games/screens";
import type { Conker } from "../rules/sheet";

export default function Card({ sheet }: CardProps<Conker>): ReactNode {
  return <p className="text-sm">It breaks after {sheet.data.toughness} cracks.</p>;
}

import type { ReactNode } from "react";
import type { Partner } from "@/lib/rules/soakmod/sheets";
import type { CardProps } from "../screens";

export default function PartnerCard({ sheet }: CardProps<Partner>): ReactNode {
  const { notes } = sheet.data;
  if (!notes) return <p className="text-sm text-muted">There are no notes to show.</p>;
  return <p className="text-sm whitespace-pre-line">{notes}</p>;
}

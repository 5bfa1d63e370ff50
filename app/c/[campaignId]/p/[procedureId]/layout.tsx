import type { ReactNode } from "react";
import { BattleFaces } from "@/components/faces/battle-faces";

interface Props {
  params: Promise<{ procedureId: string }>;
  children: ReactNode;
}

export default async function ProcedureLayout({ params, children }: Props): Promise<ReactNode> {
  return <BattleFaces id={(await params).procedureId}>{children}</BattleFaces>;
}

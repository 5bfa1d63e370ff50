import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import type { Holder } from "@/lib/server/verbs/table/read";
import { Portrait, PortraitBattle } from "../ui/portrait";

export function HolderFace({ holder: { id, picture }, size }: { holder: Holder; size: number }): ReactNode {
  if (picture !== null) {
    return (
      <PortraitBattle value={null}>
        <Portrait sheetId={id} version={picture} size={size} />
      </PortraitBattle>
    );
  }
  return (
    <span
      style={{ width: size, height: size }}
      className="grid shrink-0 place-items-center rounded-[28%] bg-ink text-page"
    >
      <Crown size={size * 0.6} aria-hidden />
    </span>
  );
}

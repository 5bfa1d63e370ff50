"use client";

import type { ReactNode } from "react";
import { TokenCard } from "@/components/battle/token";
import type { BoardProps } from "@/components/games/screens";
import type { Ring } from "../rules/battle";

export default function Board({ view }: BoardProps<Ring>): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-2">
      {view.tokens.map(({ id }) => (
        <TokenCard key={id} view={view} id={id}>
          Toughness {view.board[id]}
        </TokenCard>
      ))}
    </div>
  );
}

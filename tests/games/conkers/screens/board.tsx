"use client";

import type { ReactNode } from "react";
import { Crowd } from "@/components/battle/crowd";
import { Token } from "@/components/battle/token";
import type { BoardProps } from "@/components/games/screens";
import type { Ring } from "../rules/battle";

export default function Board({ view }: BoardProps<Ring>): ReactNode {
  return (
    <Crowd count={view.tokens.length}>
      {view.tokens.map(({ id }) => (
        <Token key={id} view={view} id={id}>
          Toughness {view.board[id]}
        </Token>
      ))}
    </Crowd>
  );
}

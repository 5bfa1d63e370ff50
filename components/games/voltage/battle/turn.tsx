"use client";

import type { ReactNode } from "react";
import { TurnLayout } from "@/components/dock/layout";
import { openOptions, PlainTiles, QuickChoice, Tiles, usable, type Tile } from "@/components/dock/tiles";
import type { TurnProps } from "@/components/games/screens";
import { gistOf } from "@/lib/rules/voltage/battle/forecast";
import type { BoardView } from "@/lib/rules/voltage/battle/types";
import { moveLine } from "@/lib/rules/voltage/vocabulary";

/** The Moves that can be used. With none, the ways to get somewhere take their place. */
export default function Turn({ view, offers }: TurnProps<BoardView>): ReactNode {
  const { pokemon, turn } = view.board;
  const user = pokemon.find(({ id }) => id === turn?.who);
  const open = usable(offers);
  const ofType = (...types: string[]): typeof open =>
    open.filter(({ command }) => types.includes(command.type));
  const tiles = ofType("move").flatMap((offer): Tile | [] => {
    const move = user?.moves[Number(offer.command.move)];
    if (!user || !move) return [];
    const reached = openOptions(offer).flatMap(({ value }) => pokemon.find(({ id }) => id === value) ?? []);
    return { offer, tag: move.type, gist: gistOf(view, user, move, reached) ?? moveLine(move) };
  });
  if (tiles.length === 0) {
    return (
      <TurnLayout>
        <PlainTiles offers={offers} />
      </TurnLayout>
    );
  }
  const extras = ofType("wait", "prime", "unprime").filter(
    ({ command }) => command.type === "wait" || command.who === user?.id,
  );
  const quick = (
    <>
      <QuickChoice offer={ofType("shift", "cross")[0]} />
      <QuickChoice offer={ofType("pass")[0]} costly />
    </>
  );
  return (
    <TurnLayout quick={quick}>
      <Tiles
        tiles={[...tiles, ...extras.slice(0, Math.max(0, 4 - tiles.length)).map((offer) => ({ offer }))]}
      />
    </TurnLayout>
  );
}

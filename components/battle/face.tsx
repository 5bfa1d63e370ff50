import clsx from "clsx";
import type { ReactNode } from "react";
import type { BattleView, Token } from "@/lib/rules/core/battle/types";
import { Portrait } from "../ui/portrait";
import { sideLook } from "./sides";

/** A combatant's picture, in the colour and outline of its side. `className` gives it a height. */
export function Face({
  view,
  token,
  className,
}: {
  view: Pick<BattleView, "sides">;
  token: Token;
  className: string;
}): ReactNode {
  return (
    <span
      style={sideLook(view, token.side)}
      className={clsx("face block aspect-square shrink-0 overflow-hidden", className)}
    >
      <Portrait sheetId={token.sheetId} form={token.form} size={96} className="size-full! rounded-none!" />
    </span>
  );
}

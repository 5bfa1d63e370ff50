"use client";

import type { ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import type { LiveProcedure } from "../procedure/use-snapshot";
import { OrderStrip } from "./order-strip";

/** Who won, what each gained or lost, and what to do next. */
export function Ending({ live }: { live: LiveProcedure }): ReactNode {
  return <OrderStrip view={live.snapshot.view as BattleView} />;
}

import { and, eq, type SQL } from "drizzle-orm";
import { queuedCommands, waits } from "@/db/schema";
import { db } from "../core/hall";

export type Queued = typeof queuedCommands.$inferSelect;

export const queuedKey = ({ procedureId, seat }: Pick<Queued, "procedureId" | "seat">): SQL | undefined =>
  and(eq(queuedCommands.procedureId, procedureId), eq(queuedCommands.seat, seat));

/** The queued commands whose seat is now waited for. */
export function dueCommands(): { queued: Queued; campaignId: string }[] {
  return db()
    .selectDistinct({ queued: queuedCommands, campaignId: waits.campaignId })
    .from(queuedCommands)
    .innerJoin(
      waits,
      and(eq(waits.procedureId, queuedCommands.procedureId), eq(waits.seat, queuedCommands.seat)),
    )
    .all();
}

import { and, eq, gt, isNotNull, isNull, type SQL } from "drizzle-orm";
import { procedures, standingOrders } from "@/db/schema";
import { db } from "../core/hall";
import { placeholder, prepared } from "../core/prepared";

export type Orders = typeof standingOrders.$inferSelect;

export const ordersKey = ({ procedureId, seat }: Pick<Orders, "procedureId" | "seat">): SQL | undefined =>
  and(eq(standingOrders.procedureId, procedureId), eq(standingOrders.seat, seat));

const inProcedure = prepared((database) =>
  database
    .select()
    .from(standingOrders)
    .where(eq(standingOrders.procedureId, placeholder("procedureId"))),
);

export function ordersIn(procedureId: string): Orders[] {
  return inProcedure().all({ procedureId });
}

export function runningOrders(procedureId: string): Orders[] {
  return ordersIn(procedureId).filter(({ stopped }) => stopped === null);
}

export function updateOrders(orders: Orders, change: Partial<Orders>): void {
  db().update(standingOrders).set(change).where(ordersKey(orders)).run();
}

const stoppedOf = prepared((database) =>
  database
    .delete(standingOrders)
    .where(
      and(
        eq(standingOrders.procedureId, placeholder("procedureId")),
        eq(standingOrders.seat, placeholder("seat")),
        isNotNull(standingOrders.stopped),
      ),
    ),
);

/** Orders that have stopped are kept for the recap, until their player takes a turn. */
export function forgetStoppedOrders(procedureId: string, seat: string): void {
  stoppedOf().run({ procedureId, seat });
}

/** The procedures that have moved on since one of their plans last looked. */
export function proceduresWithDueOrders(): { procedureId: string; campaignId: string }[] {
  return db()
    .selectDistinct({ procedureId: procedures.id, campaignId: procedures.campaignId })
    .from(standingOrders)
    .innerJoin(procedures, eq(procedures.id, standingOrders.procedureId))
    .where(and(isNull(standingOrders.stopped), gt(procedures.lastStep, standingOrders.idleAt)))
    .all();
}

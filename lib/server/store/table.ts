import { eq, sql } from "drizzle-orm";
import { spotlights, tableViews } from "@/db/schema";
import type { Spotlight } from "@/lib/rules/core/spotlight";
import { db } from "../core/hall";
import { placeholder, prepared } from "../core/prepared";

export type TableViewRow = typeof tableViews.$inferSelect;

const viewOfCampaign = prepared((database) =>
  database
    .select()
    .from(tableViews)
    .where(eq(tableViews.campaignId, placeholder("campaignId"))),
);
const spotlightOfCampaign = prepared((database) =>
  database
    .select()
    .from(spotlights)
    .where(eq(spotlights.campaignId, placeholder("campaignId"))),
);

export function tableViewOf(campaignId: string): TableViewRow | undefined {
  return viewOfCampaign().get({ campaignId });
}

export function updateTableView(campaignId: string, change: Partial<TableViewRow>): void {
  db().update(tableViews).set(change).where(eq(tableViews.campaignId, campaignId)).run();
}

export function spotlightOf(campaignId: string): typeof spotlights.$inferSelect | undefined {
  return spotlightOfCampaign().get({ campaignId });
}

export function putSpotlight(campaignId: string, spotlight: Spotlight): void {
  db()
    .insert(spotlights)
    .values({ campaignId, serial: 1, spotlight })
    .onConflictDoUpdate({
      target: spotlights.campaignId,
      set: { spotlight, serial: sql`${spotlights.serial} + 1` },
    })
    .run();
}

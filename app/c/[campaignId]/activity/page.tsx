import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { ActivityList } from "@/components/campaign/activity-list";
import { Card, PageHeader } from "@/components/ui/card";
import { Pager } from "@/components/ui/rows";
import { readActivity } from "@/lib/server/verbs/campaigns/overview";

export const metadata = { title: "Activity" };

export default async function ActivityPage({ params, searchParams }: RouteProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { items, page, more } = await load(readActivity, { ...(await searchParams), campaignId });
  return (
    <>
      <PageHeader title="Activity" />
      <Card>
        <ActivityList href={`/c/${campaignId}`} items={items} />
      </Card>
      <Pager page={page} more={more} />
    </>
  );
}

import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { SeatList } from "@/components/table/seat-list";
import { ViewSettings } from "@/components/table/view-settings";
import { PageHeader, Panel } from "@/components/ui/card";
import { publicOrigin } from "@/lib/server/core/origin";
import { readTableSetup } from "@/lib/server/verbs/table/read";

export const metadata = { title: "At the table" };

export default async function TableSetupPage({ params }: RouteProps): Promise<ReactNode> {
  const { seats, view } = await load(readTableSetup, await params);
  const origin = publicOrigin();
  return (
    <>
      <PageHeader title="At the table" note="For playing together in one room." />
      <div className="grid items-start gap-4 lg:grid-cols-[3fr_2fr]">
        <Panel
          title="Seats"
          note="A seat is a player with no account. Pass them this device, or let their phone in."
        >
          <SeatList seats={seats} origin={origin} />
        </Panel>
        <Panel
          title="Table view"
          note="For a television or a projector. It shows only what a spectator may see."
        >
          <ViewSettings view={view} origin={origin} />
        </Panel>
      </div>
    </>
  );
}

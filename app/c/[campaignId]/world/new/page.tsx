import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { Card, PageHeader } from "@/components/ui/card";
import { NewPageForm } from "@/components/world/new-page";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";

export const metadata = { title: "New page" };

export default async function NewWorldPage({ params, searchParams }: RouteProps): Promise<ReactNode> {
  const { me } = (await load(readCampaign, await params)).info;
  if (me.role === "spectator") notFound();
  const title = String((await searchParams).title ?? "").slice(0, 120);
  return (
    <div className="mx-auto max-w-xl space-y-3">
      <PageHeader
        title="New page"
        note={
          title && "Nothing that you know of has this name. Make its page, and its links will lead there."
        }
      />
      <Card>
        <NewPageForm title={title} />
      </Card>
    </div>
  );
}

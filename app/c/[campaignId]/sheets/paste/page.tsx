import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { PasteScreen } from "@/components/text/paste-screen";
import { PageHeader } from "@/components/ui/card";
import { readPasteForms } from "@/lib/server/verbs/text/paste";

export const metadata = { title: "Paste sheets" };

export default async function PastePage({ params, searchParams }: RouteProps): Promise<ReactNode> {
  const { forms, foreign } = await load(readPasteForms, await params);
  return (
    <>
      <PageHeader
        title="Paste sheets"
        note={`Bring in a forum post, a Discord message${foreign ? `, ${foreign}` : ""} or a sheet copied from here.`}
      />
      <PasteScreen forms={forms} npcs={(await searchParams).for === "npcs"} />
    </>
  );
}

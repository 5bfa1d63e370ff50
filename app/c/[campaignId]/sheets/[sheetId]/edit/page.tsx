import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { loadIn, type RouteProps } from "@/app/load";
import { Builder } from "@/components/sheet/builder";
import { readSheet } from "@/lib/server/verbs/sheets/read";

export const metadata = { title: "Sheet builder" };

export default async function EditSheetPage({ params }: RouteProps<"sheetId">): Promise<ReactNode> {
  const { campaignId, sheetId } = await params;
  const { sheet, tile, revision, context, proseOnly, comment, mine } = await loadIn(campaignId, readSheet, {
    sheetId,
  });
  if (!mine) notFound();
  return <Builder key={sheetId} {...{ sheet, tile, revision, context, proseOnly, comment }} />;
}

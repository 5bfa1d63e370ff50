"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/card";

/** Within the campaign's frame, so that its other pages are still in reach. */
export default function CampaignErrorPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="This page couldn't be shown"
        note="Nothing was lost. If it keeps happening, the server's log has the details."
      />
      <Button tone="primary" onClick={() => window.location.reload()}>
        Try again
      </Button>
    </>
  );
}

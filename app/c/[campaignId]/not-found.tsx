"use client";

import { useRouter } from "next/navigation";
import { use, useEffect, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ReloadOnceFound } from "@/components/live/reload-once-found";
import { Device } from "@/components/table/device";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/card";

/** Within the campaign's frame, so that its other pages, and the cover of a shared device, are still there. */
export default function NotInCampaign(): ReactNode {
  const { href, gm } = useCampaign();
  const router = useRouter();
  // The GM has handed the device over on a page that only a GM may see.
  const lent = use(Device) !== null && !gm;
  useEffect(() => {
    if (lent) router.replace(href);
  }, [lent, router, href]);
  return (
    <>
      <PageHeader title="Nothing here" note="This page doesn't exist, or isn't yours to see." />
      {!lent && <ReloadOnceFound />}
      <ButtonLink href={href} tone="primary">
        Back to the campaign
      </ButtonLink>
    </>
  );
}

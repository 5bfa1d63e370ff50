"use client";

import { usePathname } from "next/navigation";
import { useEffect } from "react";
import { followGmAction } from "@/app/actions/table";
import { useCampaign } from "../campaign/context";

const KINDS: Record<string, "battle" | "page" | "scene" | undefined> = {
  p: "battle",
  world: "page",
  journal: "scene",
};

/** Tells the table view where the GM has gone. The server decides whether it may follow. */
export default function Leading(): null {
  const { id: campaignId, href } = useCampaign();
  const [, folder = "", id = ""] = usePathname().slice(href.length).split("/");
  const kind = KINDS[folder];
  useEffect(() => {
    // With no connection the view stays where it is, and the page says that already.
    if (kind && id) followGmAction({ campaignId, kind, id }).catch(() => null);
  }, [campaignId, kind, id]);
  return null;
}

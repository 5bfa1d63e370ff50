"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { useCampaign } from "./context";

/** `path` is under the campaign's address. */
export function CampaignTabs({ tabs }: { tabs: { path: string; label: string }[] }): ReactNode {
  const { href } = useCampaign();
  const here = usePathname().slice(href.length);
  return (
    <nav aria-label="Campaign" className="-mx-2 flex flex-wrap">
      {tabs.map(({ path, label }) => {
        const current = path === "" ? here === "" : here.startsWith(path);
        return (
          <Link
            key={path}
            href={href + path}
            aria-current={current ? "page" : undefined}
            className={clsx(
              "border-b-2 px-2 py-1.5 text-sm font-semibold sm:px-3 sm:py-2",
              current ? "border-accent text-accent" : "border-transparent text-muted hover:text-ink",
            )}
          >
            {label}
          </Link>
        );
      })}
    </nav>
  );
}

"use client";

import clsx from "clsx";
import Link, { useLinkStatus } from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useCampaign } from "./context";

/** Pulses while its page is on the way. */
function TabLabel({ children }: { children: ReactNode }): ReactNode {
  return <span className={clsx(useLinkStatus().pending && "animate-pulse")}>{children}</span>;
}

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
            prefetch={false}
            aria-current={current ? "page" : undefined}
            className={clsx(
              "border-b-2 px-2 py-1.5 text-sm font-semibold sm:px-3 sm:py-2",
              current ? "border-accent text-accent" : "border-transparent text-muted hover:text-ink",
            )}
          >
            <TabLabel>{label}</TabLabel>
          </Link>
        );
      })}
    </nav>
  );
}

"use client";

import clsx from "clsx";
import { usePathname, useSearchParams } from "next/navigation";
import { createContext, use, useLayoutEffect, useState, type ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { useCampaign } from "./context";

export interface Place {
  label: string;
  icon: ReactNode;
  /** The place opens on the first. A `path` is under the campaign's address, with at most one parameter. */
  pages: { path: string; label: string }[];
}

const ClaimContext = createContext<(path: string | null) => void>(() => {});

/** For a page whose address doesn't say where it belongs, as an NPC's sheet belongs to the World. */
export function BelongsTo({ path }: { path: string }): null {
  const claim = use(ClaimContext);
  useLayoutEffect(() => {
    claim(path);
    return () => claim(null);
  }, [claim, path]);
  return null;
}

/** The longest of these paths that the address falls under. */
function useNearest(paths: string[]): string | undefined {
  const here = usePathname().slice(useCampaign().href.length);
  const parameters = [...useSearchParams()].map((pair) => pair.join("="));
  const covers = (path: string): boolean => {
    const [folder, parameter] = path.split("?");
    if (parameter) return here === folder && parameters.includes(parameter);
    return here === folder || (folder !== "" && here.startsWith(`${folder}/`));
  };
  return paths.filter(covers).toSorted((a, b) => b.length - a.length)[0];
}

interface Props {
  title: ReactNode;
  places: Place[];
  children: ReactNode;
}

/** The five places in one row, at the bottom on a phone, and the pages of the current one above the content. */
export function CampaignNavigation({ title, places, children }: Props): ReactNode {
  const { href } = useCampaign();
  const [claimed, claim] = useState<string | null>(null);
  const nearest = useNearest(places.flatMap(({ pages }) => pages.map(({ path }) => path)));
  const current = claimed ?? nearest;
  // Battles, wagers and votes are under no list's address, and are all play.
  const open = places.find(({ pages }) => pages.some(({ path }) => path === current)) ?? places[0];
  return (
    <ClaimContext value={claim}>
      <div data-chrome className="bg-surface bg-linear-to-r from-accent/10 to-transparent print:hidden">
        <div className="mx-auto max-w-6xl items-center justify-between gap-4 md:flex md:px-4 md:pt-2">
          {title}
          <nav
            aria-label="Campaign"
            className="flex shrink-0 max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-30 max-md:h-places max-md:border-t max-md:bg-surface md:gap-1"
          >
            {places.map((place) => (
              <Link
                key={place.label}
                href={href + place.pages[0]?.path}
                aria-current={place === open || undefined}
                className={clsx(
                  "flex items-center justify-center font-semibold -outline-offset-2 max-md:flex-1 max-md:flex-col max-md:text-xs md:min-h-11 md:gap-1.5 md:rounded-xl md:px-4 md:text-sm",
                  place === open ? "text-accent md:bg-accent md:text-on-accent" : "text-muted hover:text-ink",
                )}
              >
                <span
                  className={clsx(
                    "rounded-full max-md:px-4 max-md:py-1",
                    place === open && "bg-accent text-on-accent",
                  )}
                >
                  {place.icon}
                </span>
                <span className="max-w-full truncate">{place.label}</span>
              </Link>
            ))}
          </nav>
        </div>
        <nav aria-label="In this place" className="border-b">
          <div className="mx-auto flex max-w-6xl overflow-x-auto px-1 md:justify-end md:px-4">
            {open?.pages.map(({ path, label }) => (
              <Link
                key={path}
                href={href + path}
                aria-current={path === current ? "page" : undefined}
                className={clsx(
                  "grid min-h-11 min-w-11 shrink-0 place-items-center border-b-[3px] px-1.5 pt-0.5 text-sm font-semibold -outline-offset-2 max-md:grow md:px-3",
                  open.pages.length > 5 && "max-sm:px-1! max-sm:text-xs!",
                  path === current
                    ? "border-accent text-ink"
                    : "border-transparent text-muted hover:text-ink",
                )}
              >
                {label}
              </Link>
            ))}
          </div>
        </nav>
      </div>
      {children}
      <div data-chrome className="h-places md:hidden print:hidden" />
    </ClaimContext>
  );
}

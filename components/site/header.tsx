import { Armchair, CircleUser } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import type { User } from "@/lib/server/store/users";
import { LiveStatus } from "../live/live-status";
import { ButtonLink } from "../ui/button";
import { ThemeToggle } from "./theme-toggle";

export function SiteHeader({ user }: { user: User | null }): ReactNode {
  return (
    <header className="border-b bg-surface print:hidden">
      <a href="#main" className="link sr-only focus:not-sr-only">
        Skip to the page
      </a>
      <div className="mx-auto flex h-12 max-w-6xl items-center gap-0.5 px-3 sm:px-4">
        <Link
          href="/"
          className="mr-auto -ml-2 flex min-h-11 shrink-0 items-center gap-2 px-2.25 font-extrabold tracking-tight"
        >
          <img src="/icon.svg" alt="" width={26} height={26} />
          <span className="max-md:[body:has([data-campaign-title])_&]:sr-only">Tamerhall</span>
        </Link>
        {user && <LiveStatus userId={user.id} />}
        <ThemeToggle />
        {user?.guest && (
          <ButtonLink
            href={`/c/${user.guest.campaignId}/settings`}
            tone="quiet"
            small
            aria-label={`Seat: ${user.name}`}
          >
            <Armchair size={18} aria-hidden />
            <span className="hidden max-w-40 truncate md:block">{user.name}</span>
          </ButtonLink>
        )}
        {user && !user.guest && (
          <ButtonLink href="/account" tone="quiet" small aria-label={`Account: ${user.name}`}>
            <CircleUser size={18} aria-hidden />
            <span className="hidden max-w-40 truncate md:block">{user.name}</span>
          </ButtonLink>
        )}
      </div>
    </header>
  );
}

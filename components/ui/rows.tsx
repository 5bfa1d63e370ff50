import clsx from "clsx";
import type { ReactNode } from "react";
import { ButtonLink } from "./button";
import { Link } from "./link";

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="divide-y">{children}</ul>;
}

interface RowProps {
  title: ReactNode;
  icon?: ReactNode;
  aside?: ReactNode;
  /** A second line. */
  children?: ReactNode;
}

function RowBody({ title, icon, aside, children }: RowProps): ReactNode {
  return (
    <>
      {icon}
      <div className="flex-1 basis-32">
        <div className="text-sm font-semibold">{title}</div>
        {children && <div className="text-xs text-muted">{children}</div>}
      </div>
      {aside && <div className="flex flex-wrap items-center gap-1.5 text-sm text-muted">{aside}</div>}
    </>
  );
}

export function Row(props: RowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2">
      <RowBody {...props} />
    </li>
  );
}

export function RowLink({ href, ...props }: RowProps & { href: string }): ReactNode {
  return (
    <li>
      <Link
        href={href}
        className="-mx-2 flex min-h-11 items-center gap-3 rounded-lg px-2 py-2 hover:bg-sunken"
      >
        <RowBody {...props} />
      </Link>
    </li>
  );
}

/** `query` holds the address's other parameters. */
export function Pager({
  page,
  more,
  query = {},
}: {
  page: number;
  more: boolean;
  query?: Record<string, string>;
}): ReactNode {
  if (page === 1 && !more) return null;
  const to = (target: number): string => `?${new URLSearchParams({ ...query, page: String(target) })}`;
  return (
    <nav aria-label="Pages" className="flex items-center justify-center gap-3 text-sm text-muted">
      {page > 1 && (
        <ButtonLink small href={to(page - 1)}>
          Previous
        </ButtonLink>
      )}
      Page {page}
      {more && (
        <ButtonLink small href={to(page + 1)}>
          Next
        </ButtonLink>
      )}
    </nav>
  );
}

/** Links that switch between the lists of one page. */
export function Switcher({
  label,
  links,
}: {
  label: string;
  links: { href: string; label: string; current: boolean }[];
}): ReactNode {
  return (
    <nav aria-label={label} className="inline-flex flex-wrap gap-1 rounded-xl bg-sunken p-1 print:hidden">
      {links.map((link) => (
        <Link
          key={link.href}
          href={link.href}
          aria-current={link.current ? "page" : undefined}
          className={clsx(
            "tappable rounded-lg px-3 py-1.5 text-sm font-semibold",
            link.current ? "bg-surface shadow-xs" : "text-muted hover:text-ink",
          )}
        >
          {link.label}
        </Link>
      ))}
    </nav>
  );
}

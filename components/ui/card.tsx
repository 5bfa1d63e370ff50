import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

export function Card({ className, ...rest }: ComponentProps<"div">): ReactNode {
  return <div className={clsx("rounded-2xl border bg-surface p-4 shadow-xs", className)} {...rest} />;
}

interface Titled {
  title: ReactNode;
  /** A line under the title. */
  note?: ReactNode;
  /** Buttons or a badge, across from the title. */
  aside?: ReactNode;
}

/** A card with a heading. */
export function Panel({
  title,
  note,
  aside,
  className,
  children,
}: Titled & { className?: string; children?: ReactNode }): ReactNode {
  return (
    <section className={clsx("space-y-3 rounded-2xl border bg-surface p-4 shadow-xs", className)}>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <div>
          <h2 className="font-bold">{title}</h2>
          {note && <p className="text-sm text-muted">{note}</p>}
        </div>
        {aside && <div className="flex flex-wrap items-center gap-2">{aside}</div>}
      </div>
      {children}
    </section>
  );
}

export function PageHeader({ title, note, aside }: Titled): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 print:hidden">
      <div>
        <h1 className="text-xl font-extrabold tracking-tight sm:text-2xl">{title}</h1>
        {note && <p className="text-sm text-muted">{note}</p>}
      </div>
      {aside && <div className="flex flex-wrap items-center gap-2">{aside}</div>}
    </div>
  );
}

/** Says that there is nothing yet, and what to do next. */
export function Empty({ children, action }: { children: ReactNode; action?: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col items-center gap-3 rounded-xl border border-dashed px-4 py-6 text-center text-sm text-muted">
      <p className="max-w-md">{children}</p>
      {action}
    </div>
  );
}

/** Labelled values, as on a sheet. Empty ones are left out. */
export function Details({ items }: { items: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="grid gap-x-6 gap-y-2 sm:grid-cols-2">
      {items
        .filter(([, value]) => value || value === 0)
        .map(([label, value]) => (
          <div key={label}>
            <dt className="eyebrow">{label}</dt>
            <dd className="text-sm whitespace-pre-line">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

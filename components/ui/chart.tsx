import type { ReactNode } from "react";

interface Props {
  /** What the chart shows. Screen readers hear it, and then each column. */
  label: string;
  columns: { label: string; value: number; text: string }[];
}

const MOST_LABELS = 12;

/** Upright bars, for a distribution. */
export function ColumnChart({ label, columns }: Props): ReactNode {
  const top = Math.max(...columns.map((column) => column.value), Number.MIN_VALUE);
  const every = Math.ceil(columns.length / MOST_LABELS);
  return (
    <figure>
      <figcaption className="eyebrow">{label}</figcaption>
      <ul className="mt-1 flex gap-px">
        {columns.map((column, index) => (
          <li key={column.label} title={`${column.label}: ${column.text}`} className="max-w-12 flex-1">
            <span aria-hidden className="flex h-20 items-end border-b">
              <span
                className="w-full rounded-t bg-accent"
                style={{ height: `${(column.value / top) * 100}%` }}
              />
            </span>
            <span aria-hidden className="flex justify-center text-xs whitespace-nowrap text-muted">
              {index % every === 0 && column.label}
            </span>
            <span className="sr-only">{`${column.label}: ${column.text}`}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}

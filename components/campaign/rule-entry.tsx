import type { ReactNode } from "react";
import type { Rule } from "@/lib/rules/core/rulebook";
import { Badge } from "../ui/badge";

export function RuleEntry({
  rule,
  houseRules,
}: {
  rule: Rule;
  houseRules: { label: string; value: string }[];
}): ReactNode {
  return (
    <article
      id={rule.id}
      className="-mx-2 scroll-mt-4 space-y-2 rounded-xl px-2 py-3 text-sm leading-relaxed target:ring-2 target:ring-accent"
    >
      <h3 className="text-base font-bold">{rule.title}</h3>
      {rule.text && <p className="whitespace-pre-line">{rule.text}</p>}
      {rule.table && (
        <table className="w-full text-left text-xs sm:w-auto sm:text-sm">
          <thead>
            <tr>
              {rule.table.head.map((cell, index) => (
                <th key={index} className="border-b-2 py-1 pr-1.5 wrap-anywhere sm:pr-6">
                  {cell || <span className="sr-only">Row</span>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rule.table.rows.map((row, index) => (
              <tr key={index}>
                {row.map((cell, column) => (
                  <td key={column} className="border-b py-1 pr-1.5 align-top sm:pr-6">
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {rule.rulings?.map((ruling) => (
        <p key={ruling} className="border-l-2 border-info pl-3">
          <Badge tone="info">Ruling</Badge> {ruling}
        </p>
      ))}
      {rule.example && (
        <p className="rounded-lg bg-sunken px-3 py-2">
          <strong>Example.</strong> {rule.example}
        </p>
      )}
      {houseRules.length > 0 && (
        <div className="border-l-2 border-accent pl-3">
          <Badge tone="accent">This campaign&apos;s house rules</Badge>
          {houseRules.map(({ label, value }) => (
            <p key={label} className="whitespace-pre-line">
              {label}: <strong>{value || "none"}</strong>
            </p>
          ))}
        </div>
      )}
    </article>
  );
}

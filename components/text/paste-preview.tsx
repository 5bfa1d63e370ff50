"use client";

import clsx from "clsx";
import { CircleAlert, Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import type { previewPasteAction } from "@/app/actions/text";
import type { Refusal } from "@/lib/rules/core/refusal";
import { plural } from "@/lib/rules/core/words";
import { GameSlot } from "../games/game-slot";
import { Badge } from "../ui/badge";
import { Panel } from "../ui/card";
import { Notice } from "../ui/notice";
import { RuleLink } from "../ui/rule-link";

export type Preview = Exclude<Awaited<ReturnType<typeof previewPasteAction>>, Refusal>;

interface Jumping {
  /** Selects this line of the paste. */
  onLine(line: number): void;
}

function Problems({ problems, onLine }: Pick<Preview, "problems"> & Jumping): ReactNode {
  return (
    <ul className="space-y-1 text-sm empty:hidden">
      {problems.map(({ severity, line, message, rule }, index) => {
        const Icon = severity === "error" ? CircleAlert : Lightbulb;
        return (
          <li key={index} className={clsx("flex gap-1.5", severity === "error" ? "text-bad" : "text-info")}>
            <Icon size={14} aria-hidden className="mt-1.25" />
            <span className="min-w-0 flex-1">
              <span className="sr-only">{severity === "error" ? "Error: " : "Hint: "}</span>
              <button
                type="button"
                className="min-h-6 font-bold underline touch:min-h-11"
                onClick={() => onLine(line)}
              >
                Line {line}
              </button>{" "}
              {message} <RuleLink rule={rule} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** Each sheet as its card will show it, under its problems. */
export function PastePreview({ sheets, problems, onLine }: Preview & Jumping): ReactNode {
  const loose = problems.filter(({ sheet }) => sheet === null);
  return (
    <>
      {sheets.map(({ sheet, context, kindLabel, summary, parent, obstacle, unread }, index) => {
        const own = problems.filter((problem) => problem.sheet === index);
        const errors = own.filter(({ severity }) => severity === "error").length;
        const name = sheet.data.name || `Unnamed ${kindLabel}`;
        return (
          <article
            key={sheet.id}
            aria-label={name}
            className="overflow-hidden rounded-3xl border-2 border-accent/60 bg-surface shadow-md"
          >
            <header className="space-y-1 bg-linear-to-br from-accent/15 to-transparent p-4">
              <p className="eyebrow">
                {kindLabel}
                {parent && ` · goes with ${parent}`}
              </p>
              <div className="flex flex-wrap items-center gap-x-2">
                <h2 className="text-xl font-extrabold tracking-tight">{name}</h2>
                <Badge tone={errors ? "bad" : "good"} className="bg-surface!">
                  {errors ? plural(errors, "error") : "No errors"}
                </Badge>
              </div>
              <p className="text-sm">{summary}</p>
            </header>
            <div className="space-y-4 p-4">
              {obstacle && <Notice tone="bad">{obstacle}</Notice>}
              <Problems problems={own} onLine={onLine} />
              <GameSlot slot={`card:${sheet.kind}`} props={{ sheet, context, concealed: false }} />
              {unread.length > 0 && (
                <div role="group" aria-label="Also saved" className="space-y-1 rounded-xl bg-sunken p-3">
                  <p className="eyebrow">Also saved with this sheet</p>
                  <p className="text-sm wrap-anywhere whitespace-pre-wrap">{unread.join("\n")}</p>
                </div>
              )}
            </div>
          </article>
        );
      })}
      {loose.length > 0 && (
        <Panel title="Not read">
          <Problems problems={loose} onLine={onLine} />
        </Panel>
      )}
    </>
  );
}

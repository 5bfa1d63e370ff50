"use client";

import { Images } from "lucide-react";
import { useRouter } from "next/navigation";
import { useId, useRef, useState, type ReactNode } from "react";
import { setPicturesAction } from "@/app/actions/faces";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { plural } from "@/lib/rules/core/words";
import { matcher, type Target } from "@/lib/rules/faces/match";
import { planFor, type Dropped } from "@/lib/rules/faces/plan";
import { inBatches, KINDS, MOST_MB } from "@/lib/rules/faces/uploads";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { Notice, RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { DropZone } from "./drop-zone";
import { DroppedRow } from "./dropped-row";

type Row = Dropped<File> & { serial: number };

export function ManyPictures({ targets }: { targets: Target[] }): ReactNode {
  const campaignId = useCampaign().id;
  const [router, action, list] = [useRouter(), useAction(), useId()];
  const [rows, setRows] = useState<Row[]>([]);
  const [saved, setSaved] = useState(0);
  const serials = useRef(0);
  const plan = planFor(rows, targets);
  const ready = rows.flatMap(({ file, serial }, index) => {
    const target = plan[index]?.target;
    return target ? { serial, file, subject: target.subject } : [];
  });
  const change = (serial: number, to: Partial<Row> | null): void =>
    setRows((old) => old.flatMap((row) => (row.serial !== serial ? row : to ? { ...row, ...to } : [])));

  const add = (files: File[]): void => {
    const matchOf = matcher(targets);
    const added = files.map((file): Row => ({ file, match: matchOf(file.name), serial: serials.current++ }));
    const doubtsFirst = added.toSorted((a, b) => Number("doubt" in b.match) - Number("doubt" in a.match));
    setRows([...rows, ...doubtsFirst]);
    setSaved(0);
  };
  const save = async (): Promise<object | Refusal> => {
    setSaved(0);
    for (const batch of inBatches(ready)) {
      const answer = await setPicturesAction({ campaignId, pictures: batch });
      if (isRefusal(answer)) return answer;
      batch.forEach(({ serial }, index) => {
        const refused = answer.problems[index];
        change(serial, refused ? { refused } : null);
      });
      setSaved((count) => count + answer.problems.filter((problem) => !problem).length);
    }
    router.refresh();
    return {};
  };

  return (
    <div className="space-y-3">
      <DropZone
        multiple
        label="Picture files"
        disabled={action.busy}
        onFiles={add}
        className="flex-col bg-surface p-5"
      >
        <Images size={32} aria-hidden className="text-accent" />
        <span className="text-base">Drop pictures here, or tap to choose them</span>
        <span className="font-normal text-muted">
          Name each file after a species or a sheet, or give it a species&apos; number. {KINDS}, up to{" "}
          {MOST_MB} MB each.
        </span>
      </DropZone>
      <div role="status">{saved > 0 && <Notice tone="good">Saved {plural(saved, "picture")}.</Notice>}</div>
      <RefusalNotice refusal={action.refusal} />
      {rows.length > 0 && (
        <>
          <div className="flex flex-wrap items-center gap-2">
            <Button
              tone="primary"
              disabled={ready.length === 0}
              aria-busy={action.busy}
              onClick={() => action.run(save)}
            >
              Save {plural(ready.length, "picture")}
            </Button>
            <Button disabled={action.busy} onClick={() => setRows([])}>
              Clear the list
            </Button>
            {ready.length < rows.length && (
              <p className="text-sm text-muted">
                {rows.length - ready.length} will be left out unless put right.
              </p>
            )}
          </div>
          <fieldset disabled={action.busy}>
            <ul className="grid grid-cols-1 items-start gap-2 sm:grid-cols-2 lg:grid-cols-3">
              {rows.map((row, index) => (
                <DroppedRow
                  key={row.serial}
                  dropped={row}
                  planned={plan[index] ?? { candidates: [] }}
                  list={list}
                  onType={(typed) => change(row.serial, { typed, refused: undefined })}
                  onUnreadable={() =>
                    change(row.serial, { refused: "This file can't be read as a picture." })
                  }
                  onRemove={() => change(row.serial, null)}
                />
              ))}
            </ul>
          </fieldset>
          <datalist id={list}>
            {targets.map(({ label }) => (
              <option key={label} value={label} />
            ))}
          </datalist>
        </>
      )}
    </div>
  );
}

"use client";

import clsx from "clsx";
import { CircleAlert, CircleCheck, CircleDashed, Dices } from "lucide-react";
import { useRouter } from "next/navigation";
import { useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { approveSheetAction, randomBuildAction, submitSheetAction } from "@/app/actions/sheets";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import {
  errorsIn,
  isUnfinished,
  type Problem,
  type Sheet,
  type SheetContext,
  type SheetData,
} from "@/lib/rules/core/sheet";
import { plural } from "@/lib/rules/core/words";
import type { SheetTile } from "@/lib/server/verbs/sheets/list";
import { useCampaign } from "../campaign/context";
import { GameSlot } from "../games/game-slot";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Card, PageHeader, Panel } from "../ui/card";
import { hasUnreadNumber, TextField } from "../ui/fields";
import { useHydrated } from "../ui/form";
import { Notice, RefusalNotice } from "../ui/notice";
import { ProblemList } from "../ui/problems";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";
import { PatientContext, ReportContext } from "./checked";
import { useSheetDraft } from "./use-sheet-draft";

interface Props {
  sheet: Sheet;
  tile: SheetTile;
  revision: number;
  context: SheetContext;
  proseOnly: boolean;
  comment: string;
}

export function Builder(props: Props): ReactNode {
  return useHydrated() ? (
    <LiveBuilder {...props} />
  ) : (
    <Card className="text-muted">Opening the builder…</Card>
  );
}

function LiveBuilder({ sheet, tile, revision, context, proseOnly, comment }: Props): ReactNode {
  const { href, gm, me } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const sheetId = sheet.id;
  const unfinished = isUnfinished(sheet);
  const draft = useSheetDraft(
    `${me.id}:sheet:${sheetId}`,
    sheetId,
    { revision, data: sheet.data },
    unfinished,
  );
  const [problems, setProblems] = useState<Problem[]>([]);
  const plea = useDraft(`sheet-reason:${sheetId}`, { reason: "" });
  const { reason } = plea.value;
  const [beforeRandom, setBeforeRandom] = useState<SheetData | null>(null);
  const lastRandom = useRef<SheetData>(null);
  const errors = proseOnly ? [] : errorsIn(problems);
  // A blank sheet has nothing wrong with it yet.
  const [patient, setPatient] = useState(unfinished && sheet.data.name === "");
  const ErrorIcon = patient ? CircleDashed : CircleAlert;

  const randomise = async (): Promise<unknown> => {
    const built = await randomBuildAction({ sheetId });
    if (isRefusal(built)) return built;
    const replaced = draft.edit(built.data);
    if (replaced !== lastRandom.current) setBeforeRandom(replaced);
    lastRandom.current = built.data;
  };
  const hand = async (key: string): Promise<unknown | Refusal> => {
    const saved = await draft.save(reason);
    if (isRefusal(saved) || !unfinished) return saved;
    const which = { sheetId, revision: saved, key };
    return gm ? approveSheetAction({ ...which, reason }) : submitSheetAction({ ...which, plea: reason });
  };
  const frame = useRef<HTMLDivElement>(null);
  const finish = async (): Promise<void> => {
    if (hasUnreadNumber(frame.current)) return;
    if (errors.length > 0 && reason === "") {
      flushSync(() => setPatient(false));
      frame.current?.querySelector("[data-error]")?.scrollIntoView({ block: "center" });
    }
    if ((await plea.send(() => action.run(hand))) !== null) router.push(`${href}/sheets/${sheetId}`);
  };
  const putBack = (data: SheetData): void => {
    draft.edit(data);
    setBeforeRandom(null);
  };
  // table.npcs
  const npc = sheet.ownerId === null;
  const needsReason = unfinished ? errors.length > 0 : !proseOnly && !npc;
  const handOver = npc ? "Put in play" : gm ? "Approve" : "Submit to the GM";
  const overrideLabel = unfinished
    ? `Reason to ${npc ? "play" : "approve"} it anyway`
    : "Reason for changing numbers";

  return (
    <div ref={frame} className="mx-auto max-w-3xl space-y-4">
      <PageHeader
        title={
          unfinished
            ? `Build ${sheet.ownerId === me.id ? "your" : "the"} ${tile.kindLabel}`
            : `Edit ${tile.name}`
        }
        note={
          proseOnly
            ? "The words are yours to change. Numbers change only by the rules or by the GM."
            : sheet.veteran && "A veteran: the limits on starting characters don't apply."
        }
        aside={
          unfinished && (
            <>
              {beforeRandom && (
                <Button tone="quiet" onClick={() => putBack(beforeRandom)}>
                  Put mine back
                </Button>
              )}
              <ActionButton run={randomise}>
                <Dices size={16} aria-hidden /> Random build
              </ActionButton>
            </>
          )
        }
      />
      {sheet.status === "returned" && <Notice tone="warn">The GM returned this sheet: {comment}</Notice>}
      <ReportContext value={setProblems}>
        <PatientContext value={patient}>
          <GameSlot
            slot={`builder:${sheet.kind}`}
            props={{ data: draft.data, onChange: draft.edit, context, proseOnly }}
          />
        </PatientContext>
      </ReportContext>
      {draft.conflict && (
        <Panel
          title="Someone else saved this sheet"
          note="Yours is above, and theirs below. Nothing is lost until you choose."
        >
          <GameSlot
            slot={`card:${sheet.kind}`}
            props={{ sheet: { ...sheet, data: draft.conflict.data }, context, concealed: false }}
          />
          <p className="text-sm">Their name for it: {draft.conflict.data.name}</p>
        </Panel>
      )}
      {(errors.length > 0 || needsReason) && (
        <Card id="problems" className="space-y-3">
          <ProblemList problems={errors} />
          {needsReason && (
            <TextField
              label={gm ? overrideLabel : "Want it this way all the same? Tell the GM why"}
              value={reason}
              onChange={(text) => plea.set({ reason: text })}
            />
          )}
        </Card>
      )}
      <div className="sticky bottom-places z-20 -mx-3 space-y-2 border-t bg-surface p-3 shadow-[0_-4px_16px_#0001] sm:mx-0 sm:rounded-t-2xl sm:border-x md:bottom-0">
        {draft.conflict ? (
          <Notice tone="bad">
            <p>Someone else saved this sheet while you were editing it. Their version is under yours.</p>
            <div className="mt-2 flex flex-wrap gap-2">
              <Button small onClick={() => (action.clear(), draft.resolve("mine"))}>
                Keep mine
              </Button>
              <Button small onClick={() => (action.clear(), draft.resolve("theirs"))}>
                Take theirs
              </Button>
            </div>
          </Notice>
        ) : (
          <RefusalNotice refusal={action.refusal ?? draft.trouble} />
        )}
        <div className="flex items-center justify-between gap-2">
          <div role="status" className="text-sm">
            {errors.length > 0 ? (
              <a
                href="#problems"
                onClick={() => flushSync(() => setPatient(false))}
                className={clsx(
                  "flex min-h-6 items-center gap-1 font-semibold underline",
                  !patient && "text-bad",
                )}
              >
                <ErrorIcon size={16} aria-hidden />{" "}
                {patient ? `${errors.length} left to do` : plural(errors.length, "problem")}
              </a>
            ) : (
              <p className="flex items-center gap-1 font-semibold text-good">
                <CircleCheck size={16} aria-hidden /> No problems
              </p>
            )}
            <p aria-live="off" className="text-xs text-muted">
              {draft.dirty ? "Not saved yet" : unfinished ? "Draft saved" : "No changes"}
            </p>
          </div>
          <Button tone="primary" aria-busy={action.busy} onClick={finish}>
            {unfinished ? handOver : "Save changes"}
          </Button>
        </div>
      </div>
    </div>
  );
}

"use client";

import { Circle, CircleCheck, Eye, EyeOff, Gift, Pencil, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { markStepAction } from "@/app/actions/world";
import type { QuestView } from "@/lib/server/verbs/world/quests";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Empty, Panel } from "../ui/card";
import { Dialog } from "../ui/dialog";
import { useHydrated } from "../ui/form";
import { RefusalNotice } from "../ui/notice";
import { useTaps } from "../ui/use-taps";
import { CompleteQuest, QuestForm } from "./quest-forms";

export function QuestPanel({
  pageId,
  quest,
  gm,
}: {
  pageId: string;
  quest: QuestView;
  gm: boolean;
}): ReactNode {
  const taps = useTaps();
  const hydrated = useHydrated();
  const { steps, rewardText, completedAt } = quest;
  const mark = (step: number, marks: { done?: boolean; hidden?: boolean }): void =>
    void taps.run((key) => markStepAction({ pageId, step, text: steps[step]?.text, ...marks, key }));
  const edit = (
    <Button small>
      <Pencil size={14} aria-hidden /> Steps and reward
    </Button>
  );
  const complete = (
    <Button small tone="primary">
      <Trophy size={14} aria-hidden /> Complete
    </Button>
  );
  return (
    <Panel title="Steps" aside={completedAt !== null && <Badge tone="good">Complete</Badge>}>
      {steps.length === 0 && (
        <Empty>{gm ? "Write what has to be done, and what it earns." : "No steps are known yet."}</Empty>
      )}
      <ol className="space-y-1 empty:hidden">
        {steps.map(({ text, done, hidden }, index) => {
          const tick = done ? (
            <CircleCheck size={20} aria-hidden className="text-good" />
          ) : (
            <Circle size={20} aria-hidden className="text-muted" />
          );
          const words = <span className={done ? "text-muted line-through" : ""}>{text}</span>;
          return (
            <li key={index} className="flex items-center gap-2 text-sm">
              {gm ? (
                <>
                  <button
                    type="button"
                    disabled={!hydrated}
                    aria-pressed={done}
                    className="flex min-h-9 flex-1 items-center gap-2 text-left touch:min-h-11"
                    onClick={() => mark(index, { done: !done })}
                  >
                    {tick} {words}
                  </button>
                  <Button
                    small
                    tone={hidden ? "plain" : "quiet"}
                    disabled={!hydrated}
                    aria-label={`${hidden ? "Reveal" : "Hide"} the step: ${text}`}
                    onClick={() => mark(index, { hidden: !hidden })}
                  >
                    {hidden ? <EyeOff size={14} /> : <Eye size={14} />} {hidden && "Reveal"}
                  </Button>
                </>
              ) : (
                <>
                  {tick} {words} {done && <span className="sr-only">(done)</span>}
                </>
              )}
            </li>
          );
        })}
      </ol>
      <RefusalNotice refusal={taps.refusal} />
      {rewardText && (
        <p className="flex items-center gap-2 text-sm">
          <Gift size={18} aria-hidden className="text-accent" />
          <span>
            Reward{completedAt !== null && ", paid"}: <strong>{rewardText}</strong>
          </span>
        </p>
      )}
      {gm && (
        <div className="flex flex-wrap gap-1.5">
          <Dialog title="Steps and reward" trigger={edit}>
            {(close) => <QuestForm pageId={pageId} quest={quest} onDone={close} />}
          </Dialog>
          {completedAt === null && (
            <Dialog title="Complete the quest" trigger={complete}>
              {(close) => <CompleteQuest pageId={pageId} quest={quest} onDone={close} />}
            </Dialog>
          )}
        </div>
      )}
    </Panel>
  );
}

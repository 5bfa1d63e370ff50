"use client";

import { useState, type ReactNode } from "react";
import { completeQuestAction, saveQuestAction } from "@/app/actions/world";
import type { QuestStep } from "@/lib/rules/world/quest";
import type { QuestView } from "@/lib/server/verbs/world/quests";
import { Chips, toggled } from "../ui/chips";
import { EditForm } from "../ui/edit-form";
import { NumberField, SelectField, TextArea, TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useEdit } from "../ui/use-edit";
import { sayTold } from "./reveal";
import { useStage } from "./stage";

interface Props {
  pageId: string;
  quest: QuestView;
  onDone(): void;
}

const HIDDEN_MARK = "? ";

const linesOf = (steps: QuestStep[]): string =>
  steps.map(({ text, hidden }) => (hidden ? HIDDEN_MARK : "") + text).join("\n");

/** A step whose words are unchanged stays ticked. */
function stepsOf(lines: string, before: QuestStep[]): QuestStep[] {
  return lines.split("\n").flatMap((line) => {
    const [, mark, text = ""] =
      /^\s*(?:(?:[-*•]|\d+[.)])\s+)?([?？])?\s*(.*?)\s*$/.exec(line.slice(0, 1000)) ?? [];
    return text
      ? { text, hidden: mark !== undefined, done: before.some((step) => step.text === text && step.done) }
      : [];
  });
}

export function QuestForm({ pageId, quest, onDone }: Props): ReactNode {
  const action = useAction();
  const { steps, reward, currencies, rewardText, completedAt } = quest;
  const edit = useEdit(`quest:${pageId}`, { lines: linesOf(steps), reward });
  const { value, set } = edit;
  const currency = value.reward.currency ?? currencies[0]?.id ?? null;
  const setReward = (part: Partial<typeof reward>): void =>
    set({ reward: { ...value.reward, currency, ...part } });
  const save = async (): Promise<void> => {
    const saved = await edit.send((edited, seen) =>
      action.run((key) =>
        saveQuestAction({
          pageId,
          steps: stepsOf(edited.lines, steps),
          reward: edited.reward,
          seen: { steps, reward: seen.reward },
          key,
        }),
      ),
    );
    if (saved) onDone();
  };
  return (
    <EditForm
      edit={edit}
      theirs={(field) => (field === "lines" ? linesOf(steps) : rewardText || "No reward")}
      action={action}
      submit="Save"
      onSubmit={save}
    >
      <TextArea
        label="Steps"
        hint="One on each line. Start a line with ? to keep that step hidden."
        rows={5}
        value={value.lines}
        onChange={(lines) => set({ lines })}
      />
      <fieldset disabled={completedAt !== null} className="space-y-3">
        {currency && (
          <div className="grid grid-cols-2 gap-3">
            <NumberField
              label="Reward for each"
              value={value.reward.amount}
              onChange={(amount) => setReward({ amount })}
            />
            <SelectField
              label="Paid in"
              options={currencies.map(({ id, name }) => ({ value: id, label: name }))}
              value={currency}
              onChange={(id) => setReward({ currency: id })}
            />
          </div>
        )}
        <TextField
          label="Keepsake"
          hint="Such as a badge. It shows on their sheet."
          maxLength={60}
          value={value.reward.keepsake}
          onChange={(keepsake) => setReward({ keepsake })}
        />
      </fieldset>
    </EditForm>
  );
}

export function CompleteQuest({ pageId, quest: { earners, rewardText }, onDone }: Props): ReactNode {
  const action = useAction();
  const sceneId = useStage();
  const [sheetIds, setSheetIds] = useState(earners.map(({ id }) => id));
  const complete = async (key: string): Promise<unknown> =>
    sayTold(await completeQuestAction({ pageId, sheetIds, sceneId, key }));
  return (
    <Form
      action={action}
      submit={rewardText ? "Complete and pay" : "Complete it"}
      onSubmit={async () => (await action.run(complete)) && onDone()}
    >
      {rewardText ? (
        <Chips
          label={`Who gets ${rewardText}`}
          hint="A quest pays once."
          chips={earners.map(({ id, name }) => ({ value: id, label: name }))}
          picked={sheetIds}
          onToggle={(id) => setSheetIds(toggled(sheetIds, id))}
        />
      ) : (
        <p className="text-sm">It has no reward, and can&apos;t be given one afterwards.</p>
      )}
    </Form>
  );
}

"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ReadBack } from "@/components/parts/read-back";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { EditForm } from "@/components/ui/edit-form";
import { CheckField, NumberField } from "@/components/ui/fields";
import { Row, Rows } from "@/components/ui/rows";
import { useEdit } from "@/components/ui/use-edit";
import { MOST_MARKS, MOST_PENALTIES, penaltyLines, type Penalty } from "@/lib/rules/spheres/abilities/marks";
import { newPart } from "@/lib/rules/spheres/abilities/parts";
import { useDeed } from "../tools";
import { PartsEditor } from "./parts-editor";

function Editor({ penalties, close }: { penalties: Penalty[]; close(): void }): ReactNode {
  const save = useDeed("saveMarkPenalties");
  const edit = useEdit(`mark-penalties:${useCampaign().id}`, { penalties });
  const list = edit.value.penalties;
  const send = async (): Promise<void> => {
    if (await edit.send((edited, seen) => save.run({ ...edited, seen }))) close();
  };
  const added = { from: (list.at(-1)?.from ?? 0) + 1, grows: false, parts: [newPart("lower", "always")] };

  return (
    <EditForm
      edit={edit}
      theirs={() => penalties.flatMap(penaltyLines).join(" ") || "No penalties."}
      action={save}
      submit="Save"
      onSubmit={send}
    >
      {list.map((penalty, index) => {
        const change = (part: Partial<Penalty>): void =>
          edit.set({ penalties: list.with(index, { ...penalty, ...part }) });
        return (
          <div
            key={index}
            role="group"
            aria-label={`Penalty ${index + 1}`}
            className="space-y-2 rounded-xl border border-dashed border-edge p-2"
          >
            <NumberField
              label="From this many Marks"
              min={1}
              max={MOST_MARKS}
              value={penalty.from}
              onChange={(from) => change({ from })}
            />
            <CheckField
              label="Each further Mark adds a level"
              value={penalty.grows}
              onChange={(grows) => change({ grows })}
            />
            <PartsEditor penalty parts={penalty.parts} onChange={(parts) => change({ parts })} />
            <ReadBack lines={penaltyLines(penalty)} />
            <Button small tone="quiet" onClick={() => edit.set({ penalties: list.toSpliced(index, 1) })}>
              Remove this penalty
            </Button>
          </div>
        );
      })}
      <Button
        small
        disabled={list.length >= MOST_PENALTIES}
        onClick={() => edit.set({ penalties: [...list, added] })}
      >
        <Plus size={14} aria-hidden /> Add a penalty
      </Button>
    </EditForm>
  );
}

export function MarkPenalties({ penalties, referee }: { penalties: Penalty[]; referee: boolean }): ReactNode {
  const editor = referee && (
    <Dialog title="Penalties of Sphere Marks" trigger={<Button small>Set penalties</Button>}>
      {(close) => <Editor penalties={penalties} close={close} />}
    </Dialog>
  );
  return (
    <Panel
      title="Sphere Marks"
      note={penalties.length === 0 && "The game's own penalties are lost, and battles apply none here."}
      aside={editor}
    >
      {penalties.length > 0 && (
        <Rows>
          {penalties.map(penaltyLines).map(([head, ...lines], index) => (
            <Row key={index} title={head}>
              {lines.join(" ")}
            </Row>
          ))}
        </Rows>
      )}
    </Panel>
  );
}

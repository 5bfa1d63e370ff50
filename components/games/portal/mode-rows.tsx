"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Row, Rows } from "@/components/ui/rows";
import { EditForm } from "@/components/ui/edit-form";
import { useEdit } from "@/components/ui/use-edit";
import { modeName, type Mode } from "@/lib/rules/portal/character";
import type { Move } from "@/lib/rules/portal/parts";
import { moveText } from "@/lib/rules/portal/wording";
import type { Bench } from "@/lib/rules/portal/workshop";
import { BLANK_MOVE, MoveEditor } from "./move-editor";
import { useDeed } from "./tools";

function TranslateForm({ bench, mode, close }: { bench: Bench; mode: Mode; close(): void }): ReactNode {
  const siblings = bench.modes.flatMap((each) =>
    each.technique === mode.technique && each.mode !== mode.mode && each.move
      ? [[modeName(each), each.move] as const]
      : [],
  );
  const edit = useEdit(`translate:${bench.id}:${modeName(mode)}`, { move: mode.move });
  // A Technique's Modes usually share their cost and dice, so a new one starts from the first.
  const move = edit.value.move ?? siblings[0]?.[1] ?? BLANK_MOVE;
  const action = useDeed("translate");
  const change = (next: Move): void => {
    action.clear();
    edit.set({ move: next });
  };
  const save = async (): Promise<void> => {
    const input = { sheetId: bench.id, technique: mode.technique, mode: mode.mode, move, seen: mode.move };
    if (await edit.send(() => action.run(input))) close();
  };
  return (
    <EditForm
      edit={edit}
      theirs={() => (mode.move ? moveText(mode.move) : "Not translated")}
      action={action}
      submit="Save translation"
      onSubmit={save}
    >
      <blockquote className="border-l-4 pl-3 text-sm text-muted">{mode.description}</blockquote>
      <MoveEditor move={move} onChange={change} templates={Object.fromEntries(siblings)} />
    </EditForm>
  );
}

export function ModeRows({ bench, modes }: { bench: Bench; modes: Mode[] }): ReactNode {
  return (
    <Rows>
      {modes.map((mode) => {
        const name = modeName(mode);
        const verb = mode.move ? "Change" : "Translate";
        const trigger = (
          <Button small tone={mode.move ? "plain" : "primary"} aria-label={`${verb} ${name}`}>
            {verb}
          </Button>
        );
        const dialog = (
          <Dialog title={name} trigger={trigger}>
            {(close) => <TranslateForm {...{ bench, mode, close }} />}
          </Dialog>
        );
        return (
          <Row key={name} title={name} aside={dialog}>
            <p>{mode.description}</p>
            {mode.move && <p className="text-ink">{moveText(mode.move)}</p>}
          </Row>
        );
      })}
    </Rows>
  );
}

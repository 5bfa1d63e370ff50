"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { ProblemsContext } from "@/components/ui/problems";
import { Row, Rows } from "@/components/ui/rows";
import { useDraft } from "@/components/ui/use-draft";
import { blankForm, checkForm, formBarred, formLine } from "@/lib/rules/soakmod/form";
import { isBoundByStage, nextStage, type CarePanel, type Digimon } from "@/lib/rules/soakmod/sheets";
import type { PanelProps } from "../screens";
import { FormEditor } from "./form-editor";
import { DeedButton, useDeed } from "./tools";

type Props = PanelProps<Digimon, CarePanel>;

function NewForm({ sheet, data: { options, returned } }: Props): ReactNode {
  const draft = useDraft(`new-form:${sheet.id}`, { form: blankForm(options, nextStage(sheet.data)) });
  const { form } = draft.value;
  const action = useDeed("propose-form");
  const send = async (close: () => void): Promise<void> => {
    if (await draft.send(() => action.run({ sheetId: sheet.id, form }))) close();
  };
  return (
    <Dialog title={`A new form for ${sheet.data.name}`} trigger={<Button small>Propose a form</Button>}>
      {(close) => (
        <Form action={action} submit="Send to the GM" onSubmit={() => send(close)}>
          {returned && !draft.begun && (
            <Notice tone="warn">
              <p>
                {returned.form.name} came back. {returned.outcome}
              </p>
              <Button small className="mt-2" onClick={() => draft.set({ form: returned.form })}>
                Mend it
              </Button>
            </Notice>
          )}
          <ProblemsContext value={checkForm(form, "form", options, isBoundByStage(sheet))}>
            <FormEditor
              at="form"
              form={form}
              options={options}
              onChange={(next) => draft.set({ form: next })}
            />
          </ProblemsContext>
        </Form>
      )}
    </Dialog>
  );
}

export default function CarePanelView(props: Props): ReactNode {
  const { id: sheetId, data: digimon } = props.sheet;
  const { gm, inBattle, options } = props.data;
  return (
    <Panel title="Forms and rest" aside={<NewForm {...props} />}>
      {inBattle && <Notice>{digimon.name} is in a battle, and changes form there.</Notice>}
      <Rows>
        {digimon.forms.map((form, index) => {
          const current = index === digimon.current;
          const barred = current ? undefined : formBarred(form, digimon.wounds, options);
          const input = { sheetId, form: index };
          const lock = form.locked ? "Unlock" : "Lock";
          const buttons = (
            <>
              {!current && (
                <DeedButton
                  small
                  deed="change-form"
                  input={input}
                  disabled={Boolean(barred)}
                  aria-label={`Become ${form.name}`}
                >
                  Become
                </DeedButton>
              )}
              {gm && (
                <DeedButton
                  small
                  tone="quiet"
                  deed="lock-form"
                  input={{ ...input, locked: !form.locked }}
                  aria-label={`${lock} ${form.name}`}
                >
                  {lock}
                </DeedButton>
              )}
            </>
          );
          return (
            <Row key={index} title={current ? `${form.name} (now)` : form.name} aside={!inBattle && buttons}>
              {barred?.refused ?? formLine(form)}
            </Row>
          );
        })}
      </Rows>
      {digimon.wounds > 0 && !gm && (
        <p className="text-sm text-muted">Wounds stay until your GM grants a rest.</p>
      )}
      {digimon.wounds > 0 && gm && !inBattle && (
        <DeedButton deed="rest" input={{ sheetIds: [sheetId] }}>
          Grant a rest
        </DeedButton>
      )}
    </Panel>
  );
}

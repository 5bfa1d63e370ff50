"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { createSceneAction, deleteSceneAction, updateSceneAction } from "@/app/actions/journal";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { CheckField, TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { EditForm } from "../ui/edit-form";
import { useDraft } from "../ui/use-draft";
import { useEdit } from "../ui/use-edit";

interface Values {
  title: string;
  gmOnly: boolean;
}

function SceneFields({
  values,
  onChange,
}: {
  values: Values;
  onChange(part: Partial<Values>): void;
}): ReactNode {
  return (
    <>
      <TextField label="Title" autoFocus value={values.title} onChange={(title) => onChange({ title })} />
      {useCampaign().gm && (
        <CheckField
          label="For the GMs only"
          value={values.gmOnly}
          onChange={(gmOnly) => onChange({ gmOnly })}
        />
      )}
    </>
  );
}

export function NewScene(): ReactNode {
  const { id: campaignId, href } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const draft = useDraft(`new-scene:${campaignId}`, { title: "", gmOnly: false });
  const label = "New scene";
  const create = async (): Promise<void> => {
    const made = await draft.send((values) =>
      action.run((key) => createSceneAction({ campaignId, kind: "scene", ...values, key })),
    );
    if (made) router.push(`${href}/journal/${made.sceneId}`);
  };
  const trigger = (
    <Button tone="primary">
      <Plus size={16} aria-hidden /> {label}
    </Button>
  );
  return (
    <Dialog title={label} trigger={trigger}>
      {() => (
        <Form action={action} submit="Create" onSubmit={create}>
          <SceneFields values={draft.value} onChange={draft.set} />
        </Form>
      )}
    </Dialog>
  );
}

export function SceneSettings({ id: sceneId, title, gmOnly }: Values & { id: string }): ReactNode {
  const { href, gm } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const edit = useEdit(`scene-title:${sceneId}`, { title, gmOnly });
  const theirs = { title, gmOnly: gmOnly ? "For the GMs only" : "For everyone" };
  const save = (): Promise<unknown> =>
    edit.send((edited, seen) => action.run((key) => updateSceneAction({ sceneId, ...edited, seen, key })));
  const remove = async (): Promise<void> => {
    if (await action.run((key) => deleteSceneAction({ sceneId, key }))) router.push(`${href}/journal`);
  };
  const deleteButton = (
    <Button tone="danger" onClick={remove}>
      Move to the bin
    </Button>
  );
  return (
    <Dialog title="Title and readers" trigger={<Button small>Manage</Button>}>
      {(close) => (
        <EditForm
          edit={edit}
          theirs={(field) => theirs[field]}
          action={action}
          submit="Save"
          onSubmit={async () => (await save()) && close()}
          buttons={gm && deleteButton}
        >
          <SceneFields values={edit.value} onChange={edit.set} />
        </EditForm>
      )}
    </Dialog>
  );
}

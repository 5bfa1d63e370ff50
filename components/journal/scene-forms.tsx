"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { createSceneAction, deleteSceneAction, updateSceneAction } from "@/app/actions/journal";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { CheckField, TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";

interface Values {
  title: string;
  gmOnly: boolean;
}

function SceneFields({ values, onChange }: { values: Values; onChange(values: Values): void }): ReactNode {
  return (
    <>
      <TextField
        label="Title"
        autoFocus
        value={values.title}
        onChange={(title) => onChange({ ...values, title })}
      />
      {useCampaign().gm && (
        <CheckField
          label="For the GMs only"
          value={values.gmOnly}
          onChange={(gmOnly) => onChange({ ...values, gmOnly })}
        />
      )}
    </>
  );
}

export function NewScene({ kind }: { kind: "scene" | "notes" }): ReactNode {
  const { id: campaignId, href } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const [values, setValues] = useState({ title: "", gmOnly: false });
  const label = kind === "scene" ? "New scene" : "New notes page";
  const create = async (): Promise<void> => {
    const made = await action.run((key) => createSceneAction({ campaignId, kind, ...values, key }));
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
          <SceneFields values={values} onChange={setValues} />
        </Form>
      )}
    </Dialog>
  );
}

export function SceneSettings({ id: sceneId, title, gmOnly }: Values & { id: string }): ReactNode {
  const { href, gm } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const [values, setValues] = useState({ title, gmOnly });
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
        <Form
          action={action}
          submit="Save"
          onSubmit={async () =>
            (await action.run((key) => updateSceneAction({ sceneId, ...values, key }))) && close()
          }
          buttons={gm && deleteButton}
        >
          <SceneFields values={values} onChange={setValues} />
        </Form>
      )}
    </Dialog>
  );
}

"use client";

import { Settings2, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { deletePageAction, readWorldAction, savePageAction } from "@/app/actions/world";
import { isRefusal } from "@/lib/rules/core/refusal";
import { PAGE_TYPE_NAMES, type PageType } from "@/lib/rules/world/page";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { EditForm } from "../ui/edit-form";
import { CheckField, SelectField, TextField } from "../ui/fields";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";
import { useEdit } from "../ui/use-edit";
import { useFetched } from "../ui/use-fetched";
import { TypeChips } from "./new-page";

interface Props {
  pageId: string;
  stored: { title: string; type: PageType; parentId: string | null; locked: boolean };
}

function SettingsForm({ pageId, stored, onDone }: Props & { onDone(): void }): ReactNode {
  const { id: campaignId, href, gm } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const edit = useEdit(`page-settings:${pageId}`, stored);
  const { value, set } = edit;
  const world = useFetched(pageId, () => readWorldAction({ campaignId }));
  const others = (world && !isRefusal(world) ? world.pages : []).filter(({ id }) => id !== pageId);
  const save = async (): Promise<void> => {
    if (
      await edit.send((edited, seen) => action.run((key) => savePageAction({ pageId, ...edited, seen, key })))
    )
      onDone();
  };
  const remove = async (key: string): Promise<unknown> => {
    const result = await deletePageAction({ pageId, key });
    if (isRefusal(result)) return result;
    toast("It is in the bin, under Settings, for 30 days.");
    router.push(`${href}/world`);
  };
  const theirs = {
    title: stored.title,
    type: PAGE_TYPE_NAMES[stored.type],
    parentId: `Inside ${others.find(({ id }) => id === stored.parentId)?.title ?? "nothing"}`,
    locked: stored.locked ? "Only the GMs edit it" : "Players may edit it",
  };
  const deletion = gm && (
    <ActionButton tone="danger" run={remove}>
      <Trash2 size={16} aria-hidden /> Delete
    </ActionButton>
  );
  return (
    <EditForm
      edit={edit}
      theirs={(field) => theirs[field]}
      action={action}
      submit="Save"
      onSubmit={save}
      buttons={deletion}
    >
      <TextField
        label="Title"
        hint="Links to its old title go on leading here."
        maxLength={120}
        value={value.title}
        onChange={(title) => set({ title })}
      />
      <TypeChips value={value.type} onChange={(type) => set({ type })} />
      <SelectField
        label="Inside"
        disabled={!world}
        options={[
          { value: "", label: "No other page" },
          ...others.map(({ id, title }) => ({ value: id, label: title })),
        ]}
        value={value.parentId ?? ""}
        onChange={(id) => set({ parentId: id || null })}
      />
      {gm && (
        <CheckField
          label="Players may edit it"
          hint="While it is shown to all."
          value={!value.locked}
          onChange={(open) => set({ locked: !open })}
        />
      )}
    </EditForm>
  );
}

export function PageSettings(props: Props): ReactNode {
  const trigger = (
    <Button small aria-label="Page settings">
      <Settings2 size={16} />
    </Button>
  );
  return (
    <Dialog title="Page settings" trigger={trigger}>
      {(close) => <SettingsForm {...props} onDone={close} />}
    </Dialog>
  );
}

"use client";

import type { ReactNode } from "react";
import { setDiscordIdAction } from "@/app/actions/outside";
import { TextField } from "../ui/fields";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";
import { EditForm } from "../ui/edit-form";
import { useEdit } from "../ui/use-edit";

export function DiscordIdForm({ initial }: { initial: string }): ReactNode {
  const action = useAction();
  const edit = useEdit("discord-id", { discordId: initial });
  const save = async (): Promise<void> => {
    if (await edit.send((edited) => action.run((key) => setDiscordIdAction({ ...edited, key }))))
      toast("Saved.");
  };
  return (
    <EditForm
      edit={edit}
      theirs={() => initial || "No ID"}
      action={action}
      submit="Save Discord ID"
      onSubmit={save}
    >
      <TextField
        label="Discord user ID"
        hint="For a mention when it is your turn. In Discord, turn Developer Mode on, then copy the ID from your profile."
        inputMode="numeric"
        value={edit.value.discordId}
        onChange={(discordId) => edit.set({ discordId })}
      />
    </EditForm>
  );
}

"use client";

import { useState, type ReactNode } from "react";
import { setDiscordIdAction } from "@/app/actions/outside";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";

export function DiscordIdForm({ initial }: { initial: string }): ReactNode {
  const action = useAction();
  const [discordId, setDiscordId] = useState(initial);
  const save = async (): Promise<void> => {
    if (await action.run((key) => setDiscordIdAction({ discordId, key }))) toast("Saved.");
  };
  return (
    <Form action={action} submit="Save Discord ID" onSubmit={save}>
      <TextField
        label="Discord user ID"
        hint="For a mention when it is your turn. In Discord, turn Developer Mode on, then copy the ID from your profile."
        inputMode="numeric"
        value={discordId}
        onChange={setDiscordId}
      />
    </Form>
  );
}

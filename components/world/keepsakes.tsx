"use client";

import { Award, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { giveKeepsakeAction, removeKeepsakeAction } from "@/app/actions/world";
import type { Keepsake } from "@/lib/server/verbs/world/keepsakes";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";

function KeepsakeForm({ sheetId, onDone }: { sheetId: string; onDone(): void }): ReactNode {
  const action = useAction();
  const { value, set, send } = useDraft(`keepsake:${sheetId}`, { name: "" });
  const give = async (): Promise<void> => {
    if (await send(({ name }) => action.run((key) => giveKeepsakeAction({ sheetId, name, key })))) onDone();
  };
  return (
    <Form action={action} submit="Give it" onSubmit={give}>
      <TextField
        label="Keepsake"
        hint="A badge, a ribbon, a scar. It has no effect on any rule."
        autoFocus
        maxLength={60}
        value={value.name}
        onChange={(name) => set({ name })}
      />
    </Form>
  );
}

export function Keepsakes({
  sheetId,
  keepsakes,
  gives,
}: {
  sheetId: string;
  keepsakes: Keepsake[];
  gives: boolean;
}): ReactNode {
  const give = (
    <Button small tone="quiet">
      <Plus size={14} aria-hidden /> Give a keepsake
    </Button>
  );
  return (
    <div role="group" aria-label="Keepsakes" className="flex flex-wrap items-center gap-1.5 empty:hidden">
      {keepsakes.map(({ id, name }) => (
        <div
          key={id}
          className="flex min-h-9 items-center gap-1.5 rounded-full border border-accent/40 bg-accent/10 px-3 text-sm font-semibold"
        >
          <Award size={16} aria-hidden className="text-accent" /> {name}
          {gives && (
            <ActionButton
              small
              tone="quiet"
              className="-mr-3 rounded-full!"
              aria-label={`Take away ${name}`}
              confirm={{ title: `Take away ${name}?`, text: "It leaves this sheet.", submit: "Take it away" }}
              run={(key) => removeKeepsakeAction({ keepsakeId: id, key })}
            >
              <X size={14} />
            </ActionButton>
          )}
        </div>
      ))}
      {gives && (
        <Dialog title="Give a keepsake" trigger={give}>
          {(close) => <KeepsakeForm sheetId={sheetId} onDone={close} />}
        </Dialog>
      )}
    </div>
  );
}

"use client";

import { useId, useState, type ReactNode } from "react";
import { addPinAction, readWorldAction } from "@/app/actions/world";
import { isRefusal } from "@/lib/rules/core/refusal";
import { plainName } from "@/lib/rules/faces/plain";
import type { Spot } from "@/lib/rules/world/page";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useFetched } from "../ui/use-fetched";

export function PinForm({ pageId, spot, onDone }: { pageId: string; spot: Spot; onDone(): void }): ReactNode {
  const campaignId = useCampaign().id;
  const action = useAction();
  const list = useId();
  const [title, setTitle] = useState("");
  const read = (): ReturnType<typeof readWorldAction> => readWorldAction({ campaignId });
  const world = useFetched(pageId, read);
  const pin = async (key: string): Promise<unknown> => {
    const known = world ?? (await read());
    if (isRefusal(known)) return known;
    const target =
      known.pages.find((page) => page.title === title) ??
      known.pages.find((page) => plainName(page.title) === (plainName(title) || null));
    return addPinAction({ pageId, ...spot, ...(target ? { targetId: target.id } : { title }), key });
  };
  const cancel = (
    <Button tone="quiet" onClick={onDone}>
      Cancel
    </Button>
  );
  return (
    <Form
      action={action}
      submit="Pin it"
      onSubmit={async () => (await action.run(pin)) && onDone()}
      buttons={cancel}
    >
      <TextField
        label="What is there"
        hint="One of your pages, or the name of a new place."
        autoFocus
        autoComplete="off"
        list={list}
        value={title}
        onChange={setTitle}
      />
      <datalist id={list}>
        {world && !isRefusal(world) && world.pages.map((page) => <option key={page.id} value={page.title} />)}
      </datalist>
    </Form>
  );
}

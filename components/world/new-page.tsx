"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { createPageAction } from "@/app/actions/world";
import { PAGE_TYPE_NAMES, PAGE_TYPES, type PageType } from "@/lib/rules/world/page";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { Chips } from "../ui/chips";
import { Dialog } from "../ui/dialog";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";
import { PageIcon } from "./page-icon";

export function TypeChips({
  value,
  onChange,
}: {
  value: PageType;
  onChange(type: PageType): void;
}): ReactNode {
  const chips = PAGE_TYPES.map((type) => ({
    value: type,
    label: (
      <>
        {type !== value && <PageIcon type={type} size={14} />} {PAGE_TYPE_NAMES[type]}
      </>
    ),
  }));
  return <Chips label="What it is" chips={chips} picked={[value]} onToggle={onChange} />;
}

export function NewPageForm({
  parentId = null,
  title = "",
}: {
  parentId?: string | null;
  title?: string;
}): ReactNode {
  const { id: campaignId, href, gm } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const blank: { title: string; type: PageType } = { title, type: gm ? "place" : "lore" };
  const { value, set, send } = useDraft(`new-page:${campaignId}:${parentId}:${title}`, blank);
  const create = async (): Promise<void> => {
    const made = await send((sent) =>
      action.run((key) => createPageAction({ campaignId, parentId, ...sent, key })),
    );
    if (made) router.push(`${href}/world/${made.pageId}`);
  };
  return (
    <Form action={action} submit="Make the page" onSubmit={create}>
      <TextField
        label="Title"
        autoFocus
        maxLength={120}
        value={value.title}
        onChange={(next) => set({ title: next })}
      />
      <TypeChips value={value.type} onChange={(type) => set({ type })} />
      <p className="text-xs text-muted">
        {gm ? "It stays hidden until you reveal it." : "The whole table can read and edit it."}
      </p>
    </Form>
  );
}

export function NewPageButton({ parentId }: { parentId?: string }): ReactNode {
  const label = parentId ? "New page inside" : "New page";
  const trigger = (
    <Button small={Boolean(parentId)} tone={parentId ? "plain" : "primary"}>
      <Plus size={16} aria-hidden /> {label}
    </Button>
  );
  return (
    <Dialog title={label} trigger={trigger}>
      {() => <NewPageForm parentId={parentId} />}
    </Dialog>
  );
}

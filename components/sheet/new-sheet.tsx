"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ComponentProps, type ReactNode } from "react";
import { createSheetAction } from "@/app/actions/sheets";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { CheckField, SelectField } from "../ui/fields";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";

type Wanted = Omit<Parameters<typeof createSheetAction>[0], "campaignId">;

function useCreate(): (wanted: Wanted) => Promise<unknown> {
  const { id: campaignId, href } = useCampaign();
  const router = useRouter();
  return async (wanted) => {
    const made = await createSheetAction({ campaignId, ...wanted });
    if ("sheetId" in made) router.push(`${href}/sheets/${made.sheetId}/edit`);
    return made;
  };
}

export function NewSheetButton({
  wanted,
  children,
  ...button
}: { wanted: Wanted } & ComponentProps<typeof Button>): ReactNode {
  const create = useCreate();
  return (
    <ActionButton run={(key) => create({ ...wanted, key })} {...button}>
      <Plus size={16} aria-hidden /> {children}
    </ActionButton>
  );
}

/** The members who can own a sheet, as options. */
export function useOwnerOptions(): { value: string; label: string }[] {
  return useCampaign()
    .people.filter((person) => person.role !== "spectator")
    .map(({ id, name }) => ({ value: id, label: name }));
}

/** How a group that already plays moves in. */
export function SheetForPlayer({ kinds }: { kinds: { id: string; label: string }[] }): ReactNode {
  const create = useCreate();
  const action = useAction();
  const owners = useOwnerOptions();
  const [wanted, setWanted] = useState({
    kind: kinds[0]?.id ?? "",
    ownerId: owners.at(-1)?.value ?? "",
    veteran: true,
  });
  return (
    <Dialog title="Enter a sheet for a player" trigger={<Button>Enter a player&apos;s sheet</Button>}>
      {() => (
        <Form
          action={action}
          submit="Open the builder"
          onSubmit={() => action.run((key) => create({ ...wanted, key }))}
        >
          <SelectField
            label="Player"
            options={owners}
            value={wanted.ownerId}
            onChange={(ownerId) => setWanted({ ...wanted, ownerId })}
          />
          <SelectField
            label="Kind of sheet"
            options={kinds.map(({ id, label }) => ({ value: id, label }))}
            value={wanted.kind}
            onChange={(kind) => setWanted({ ...wanted, kind })}
          />
          <CheckField
            label="Veteran"
            hint="Free of the limits on starting characters. Once it is approved, set its opening balances in the ledger."
            value={wanted.veteran}
            onChange={(veteran) => setWanted({ ...wanted, veteran })}
          />
        </Form>
      )}
    </Dialog>
  );
}

"use client";

import { Archive, ArchiveRestore, Eye, EyeOff, History, Pencil, Printer, UserRoundCog } from "lucide-react";
import { useState, type ReactNode } from "react";
import { reassignSheetAction, setSheetHiddenAction, setSheetRetiredAction } from "@/app/actions/sheets";
import { isUnfinished, type Sheet } from "@/lib/rules/core/sheet";
import { useCampaign } from "../campaign/context";
import { PublishButton } from "../publish/publish-button";
import { CopySheetButton } from "../text/copy-buttons";
import { ActionButton } from "../ui/action-button";
import { Button, ButtonLink } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { SelectField } from "../ui/fields";
import { Form } from "../ui/form";
import { Menu } from "../ui/menu";
import { useAction } from "../ui/use-action";
import { DeleteSheet } from "./delete-sheet";
import { GiftDialog, type Gifts } from "./gift-dialog";
import { useOwnerOptions } from "./new-sheet";
import { PortraitDialog } from "./portrait-dialog";
import { ReviveSheet } from "./revive-sheet";

function Reassign({ sheet }: { sheet: Sheet }): ReactNode {
  const action = useAction();
  const owners = [{ value: "", label: "The GM, as an NPC" }, ...useOwnerOptions()];
  const [ownerId, setOwnerId] = useState(owners.find(({ value }) => value === sheet.ownerId)?.value ?? "");
  const hand = (key: string): Promise<unknown> =>
    reassignSheetAction({ sheetId: sheet.id, ownerId: ownerId || null, key });
  return (
    <Dialog
      title="Hand this sheet over"
      trigger={
        <Button small>
          <UserRoundCog size={14} aria-hidden /> Reassign
        </Button>
      }
    >
      {(close) => (
        <Form action={action} submit="Hand over" onSubmit={async () => (await action.run(hand)) && close()}>
          <SelectField
            label="New owner"
            hint="The sheets that belong to this one go with it."
            options={owners}
            value={ownerId}
            onChange={setOwnerId}
          />
        </Form>
      )}
    </Dialog>
  );
}

const ROW = "flex flex-wrap gap-1.5 print:hidden";

interface Props {
  sheet: Sheet;
  name: string;
  mine: boolean;
  gifts: Gifts | null;
}

export function SheetTools({ sheet, name, mine, gifts }: Props): ReactNode {
  const { href, gm } = useCampaign();
  const { id: sheetId, status, hidden } = sheet;
  const here = `${href}/sheets/${sheetId}`;
  const copies = (
    <>
      <Button small onClick={() => window.print()}>
        <Printer size={14} aria-hidden /> Print
      </Button>
      <CopySheetButton sheetId={sheetId} />
    </>
  );
  if (!mine && !gm) return <div className={ROW}>{copies}</div>;
  const Sight = hidden ? Eye : EyeOff;
  const Shelf = status === "approved" ? Archive : ArchiveRestore;
  return (
    <div className={ROW}>
      {mine && (
        <>
          <ButtonLink
            small
            tone={status === "draft" || status === "returned" ? "primary" : "plain"}
            href={`${here}/edit`}
          >
            <Pencil size={14} aria-hidden /> Edit
          </ButtonLink>
          <PortraitDialog sheetId={sheetId} />
        </>
      )}
      <Menu label="More">
        {gm && (hidden || sheet.ownerId === null) && (
          <ActionButton small run={(key) => setSheetHiddenAction({ sheetId, hidden: !hidden, key })}>
            <Sight size={14} aria-hidden /> {hidden ? "Show to players" : "Hide from players"}
          </ActionButton>
        )}
        {gifts && <GiftDialog sheetId={sheetId} name={name} gifts={gifts} />}
        {mine && (
          <ButtonLink small href={`${here}/history`}>
            <History size={14} aria-hidden /> Revisions
          </ButtonLink>
        )}
        {copies}
        {gm && !isUnfinished(sheet) && <PublishButton kind="sheet" subjectId={sheetId} />}
        {gm && <Reassign sheet={sheet} />}
        {gm && (status === "approved" || status === "retired") && (
          <ActionButton
            small
            run={(key) => setSheetRetiredAction({ sheetId, retired: status === "approved", key })}
          >
            <Shelf size={14} aria-hidden /> {status === "approved" ? "Retire" : "Bring back"}
          </ActionButton>
        )}
        {gm && status === "dead" && <ReviveSheet sheetId={sheetId} name={name} />}
        {(gm || (mine && isUnfinished(sheet))) && <DeleteSheet sheetId={sheetId} name={name} />}
      </Menu>
    </div>
  );
}

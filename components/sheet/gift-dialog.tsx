"use client";

import { Gift } from "lucide-react";
import { useState, type ReactNode } from "react";
import { offerGiftAction } from "@/app/actions/sheets";
import { SheetPicker } from "../procedure/sheet-picker";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { SelectField } from "../ui/fields";
import { Form } from "../ui/form";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";

export interface Gifts {
  items: string[];
  /** The kinds of sheet that can take an item, and that can take this sheet itself. */
  itemTakers: string[];
  sheetTakers: string[];
}

export function GiftDialog({
  sheetId,
  name,
  gifts,
}: {
  sheetId: string;
  name: string;
  gifts: Gifts;
}): ReactNode {
  const action = useAction();
  const options = [
    ...[...new Set(gifts.items)].map((item) => ({ value: item, label: item })),
    ...(gifts.sheetTakers.length > 0 ? [{ value: "", label: name }] : []),
  ];
  const [picked, setPicked] = useState<string>();
  const [toId, setToId] = useState("");
  const item = (options.find(({ value }) => value === picked) ?? options[0])?.value;
  if (item === undefined) return null;
  const offer = async (close: () => void): Promise<void> => {
    if (!(await action.run((key) => offerGiftAction({ sheetId, item: item || null, toId, key })))) return;
    toast("The gift waits for the GM's approval.");
    close();
  };
  const trigger = (
    <Button small>
      <Gift size={14} aria-hidden /> Give
    </Button>
  );
  return (
    <Dialog title="Give to another player" trigger={trigger}>
      {(close) => (
        <Form action={action} submit="Ask the GM" disabled={!toId} onSubmit={() => offer(close)}>
          <SelectField label="What" options={options} value={item} onChange={setPicked} />
          <SheetPicker
            label="To"
            kinds={item ? gifts.itemTakers : gifts.sheetTakers}
            value={toId}
            onChange={setToId}
          />
        </Form>
      )}
    </Dialog>
  );
}

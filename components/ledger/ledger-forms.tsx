"use client";

import type { ReactNode } from "react";
import { adjustBalanceAction, reverseEntryAction } from "@/app/actions/campaigns";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { NumberField, SelectField, TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";

interface Props {
  currency: string;
  accounts: { id: string; name: string; note: string | null }[];
  initial: string;
}

export function AdjustForm({ currency, accounts, initial }: Props): ReactNode {
  const campaignId = useCampaign().id;
  const action = useAction();
  const {
    value: values,
    set,
    send,
  } = useDraft(`ledger:${campaignId}:${currency}:${initial}`, { account: initial, amount: 1, reason: "" });
  const record = async (): Promise<void> => {
    const adjust = (): Promise<unknown> =>
      action.run((key) => adjustBalanceAction({ campaignId, currency, ...values, key }));
    if (await send(adjust, ({ account, amount }) => ({ account, amount }))) toast("Recorded in the ledger.");
  };
  return (
    <Form action={action} submit="Record" onSubmit={record}>
      <SelectField
        label="Whose balance"
        options={[
          { value: "", label: "Choose…" },
          ...accounts.map(({ id, name, note }) => ({ value: id, label: note ? `${name} (${note})` : name })),
        ]}
        value={values.account}
        onChange={(account) => set({ account })}
      />
      <NumberField
        label="Amount"
        hint="Below 0 takes away."
        min={-1_000_000}
        value={values.amount}
        onChange={(amount) => set({ amount })}
      />
      <TextField
        label="Reason"
        placeholder="Opening balance, a reward, a slip…"
        value={values.reason}
        onChange={(reason) => set({ reason })}
      />
    </Form>
  );
}

interface ReverseProps {
  entryId: string;
  what: string;
  /** The purchase that it paid for. */
  paidFor: string | null;
  upgradeStays: boolean;
}

function consequence({ paidFor, upgradeStays }: ReverseProps): string {
  if (upgradeStays)
    return "The upgrade stays on the sheet, because this purchase was made before purchases were recorded. Take it off with Edit. If both Experience and Voltage paid for it, reverse the other entry too.";
  return paidFor
    ? `The whole purchase is undone: ${paidFor} comes off the sheet, and all that was paid for it goes back.`
    : "No sheet is changed.";
}

export function ReverseButton(props: ReverseProps): ReactNode {
  const { entryId, what } = props;
  const action = useAction();
  const draft = useDraft(`reverse:${entryId}`, { reason: "" });
  const { reason } = draft.value;
  const trigger = (
    <Button small tone="quiet" aria-label={`Reverse: ${what}`}>
      Reverse
    </Button>
  );
  return (
    <Dialog title="Reverse this entry" trigger={trigger}>
      {(close) => (
        <Form
          action={action}
          submit="Reverse it"
          onSubmit={async () =>
            (await draft.send(() => action.run((key) => reverseEntryAction({ entryId, reason, key })))) &&
            close()
          }
        >
          <p className="text-sm">
            “{what}” stays in the ledger, and a new entry pays it back. {consequence(props)}
          </p>
          <TextField label="Why" value={reason} onChange={(text) => draft.set({ reason: text })} />
        </Form>
      )}
    </Dialog>
  );
}

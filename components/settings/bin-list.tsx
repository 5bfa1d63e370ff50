"use client";

import type { ReactNode } from "react";
import type { Binned } from "@/lib/server/verbs/campaigns/bin";
import { Button } from "../ui/button";
import { useHydrated } from "../ui/form";
import { RefusalNotice } from "../ui/notice";
import { Row, Rows } from "../ui/rows";
import { Ago } from "../ui/time";
import { useAction } from "../ui/use-action";

type Restore = (id: string, key: string, retired: boolean) => Promise<unknown>;

function BinRow({ item: { id, name, deletedAt }, restore }: { item: Binned; restore: Restore }): ReactNode {
  const action = useAction();
  const hydrated = useHydrated();
  const run = (retired: boolean): void => void action.run((key) => restore(id, key, retired));
  return (
    <Row
      title={name}
      aside={
        <Button
          small
          disabled={!hydrated}
          aria-busy={action.busy}
          aria-label={`Restore ${name}`}
          onClick={() => run(false)}
        >
          Restore
        </Button>
      }
    >
      Deleted <Ago at={Number(deletedAt)} />
      <div className="mt-1 text-ink empty:hidden">
        <RefusalNotice refusal={action.refusal} />
      </div>
      {/* Only a sheet's way back into play is a matter for the rules. */}
      {action.refusal?.code === "rule" && (
        <Button small className="mt-2" onClick={() => run(true)}>
          Restore it as retired
        </Button>
      )}
    </Row>
  );
}

export function BinList({ items, restore }: { items: Binned[]; restore: Restore }): ReactNode {
  return (
    <Rows>
      {items.map((item) => (
        <BinRow key={item.id} item={item} restore={restore} />
      ))}
    </Rows>
  );
}

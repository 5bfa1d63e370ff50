"use client";

import type { ReactNode } from "react";
import type { Binned } from "@/lib/server/verbs/campaigns/bin";
import { ActionButton } from "../ui/action-button";
import { Row, Rows } from "../ui/rows";
import { Ago } from "../ui/time";

export function BinList({
  items,
  restore,
}: {
  items: Binned[];
  restore(id: string, key: string): Promise<unknown>;
}): ReactNode {
  return (
    <Rows>
      {items.map(({ id, name, deletedAt }) => (
        <Row
          key={id}
          title={name}
          aside={
            <ActionButton small aria-label={`Restore ${name}`} run={(key) => restore(id, key)}>
              Restore
            </ActionButton>
          }
        >
          Deleted <Ago at={Number(deletedAt)} />
        </Row>
      ))}
    </Rows>
  );
}

"use client";

import type { ReactNode } from "react";
import type { PageProps } from "@/components/games/screens";
import { Empty } from "@/components/ui/card";
import { Row, Rows } from "@/components/ui/rows";
import type { Oven } from "../rules/oven";
import { DeedButton } from "./tools";

export default function OvenPage({ data: conkers }: PageProps<Oven>): ReactNode {
  if (conkers.length === 0)
    return <Empty>Make a conker under Sheets. Once it is approved, bake it here.</Empty>;
  return (
    <Rows>
      {conkers.map(({ id, name, baker }) => (
        <Row key={id} title={name}>
          {baker ? (
            `Baked by ${baker}`
          ) : (
            <DeedButton small deed="bake" input={{ sheetId: id }}>
              Bake
            </DeedButton>
          )}
        </Row>
      ))}
    </Rows>
  );
}

"use client";

import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { CheckField } from "@/components/ui/fields";
import type { Layout } from "@/lib/rules/aspects/contest/types";
import type { LayoutProps } from "../screens";

export default function ContestLayout({ layout, onChange }: LayoutProps<Layout>): ReactNode {
  return (
    <Card>
      <CheckField
        label="Count hits"
        hint="Turn this off for a race or a dance-off told in words alone. You then call the winner."
        value={layout.hits}
        onChange={(hits) => onChange({ hits })}
      />
    </Card>
  );
}

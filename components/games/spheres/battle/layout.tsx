"use client";

import type { ReactNode } from "react";
import type { LayoutProps } from "@/components/games/screens";
import { CheckField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import type { Layout } from "@/lib/rules/spheres/battle/types";

export default function BattleLayout({ layout, onChange }: LayoutProps<Layout>): ReactNode {
  return (
    <div className="space-y-2">
      <Notice>
        A battle set up here is unofficial, and earns nothing. An official one begins with a challenge, on the
        League page.
      </Notice>
      <CheckField
        label="Allow killing"
        value={layout.killing}
        onChange={(killing) => onChange({ ...layout, killing })}
      />
    </div>
  );
}

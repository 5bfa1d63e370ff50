"use client";

import type { ReactNode } from "react";
import { Panel } from "@/components/ui/card";
import { MAX_THINGS, type Layout } from "@/lib/rules/portal/battle/types";
import type { LayoutProps } from "../screens";
import { ThingsEditor } from "./things-editor";

export default function AreaEditor({ layout, onChange }: LayoutProps<Layout>): ReactNode {
  return (
    <Panel title="The area" note="List what is lying about. Anyone can Grab these without asking you.">
      <ThingsEditor
        noun="Thing"
        things={layout.things}
        blank={{ name: "", description: "" }}
        most={MAX_THINGS}
        onChange={(things) => onChange({ things })}
      />
    </Panel>
  );
}

"use client";

import type { ReactNode } from "react";
import { TextField } from "@/components/ui/fields";
import { MAX_POSITION, type Layout, type Placement } from "@/lib/rules/portal/battle/types";
import type { PlacementProps } from "../screens";

export default function PositionField({
  placement,
  onChange,
  name,
}: PlacementProps<Layout, Placement>): ReactNode {
  return (
    <TextField
      label={`Position of ${name}`}
      placeholder="Optional, such as “On the stairs”"
      maxLength={MAX_POSITION}
      value={placement.position}
      onChange={(position) => onChange({ position })}
    />
  );
}

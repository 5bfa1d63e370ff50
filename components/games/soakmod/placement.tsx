"use client";

import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/fields";
import { STARTING_GROUPS, type Placement } from "@/lib/rules/soakmod/battle/types";
import type { PlacementProps } from "../screens";

const OPTIONS = Array.from({ length: STARTING_GROUPS + 1 }, (_, group) => ({
  value: String(group),
  label: group === 0 ? "Far from everyone" : `Close, in group ${group}`,
}));

export default function PlacementPicker({
  placement,
  onChange,
  name,
}: PlacementProps<unknown, Placement>): ReactNode {
  return (
    <SelectField
      label={`${name} starts`}
      options={OPTIONS}
      value={String(placement.group)}
      onChange={(group) => onChange({ ...placement, group: Number(group) })}
    />
  );
}

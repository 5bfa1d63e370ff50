"use client";

import type { ReactNode } from "react";
import type { PlacementProps } from "@/components/games/screens";
import { SelectField } from "@/components/ui/fields";
import {
  placeName,
  RESERVE,
  terrainOf,
  type Layout,
  type Placement,
} from "@/lib/rules/voltage/battle/layout";

export default function PlacementField({
  layout,
  placement,
  onChange,
  name,
}: PlacementProps<Layout, Placement>): ReactNode {
  const terrain = terrainOf(layout);
  const arenas = terrain.fields.flatMap((field) => field.arenas);
  const options = [
    ...arenas.map(({ id }) => ({ value: id, label: placeName(terrain, id) })),
    { value: RESERVE, label: "In reserve" },
  ];
  // The board may have lost the Arena since it was picked.
  const lost = !options.some(({ value }) => value === placement.arena);
  return (
    <SelectField
      label={`Where ${name} starts`}
      hideLabel
      options={
        lost ? [{ value: placement.arena, label: "Choose an Arena…", disabled: true }, ...options] : options
      }
      value={placement.arena}
      onChange={(arena) => onChange({ arena })}
    />
  );
}

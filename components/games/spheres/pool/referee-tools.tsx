"use client";

import type { ReactNode } from "react";
import { NewSheetButton, useOwnerOptions } from "@/components/sheet/new-sheet";
import { pick, type NamedField, type PickOption } from "@/lib/rules/core/choice";
import type { PoolPage } from "@/lib/rules/spheres/pool/pages";
import { figure } from "@/lib/rules/spheres/vocabulary";
import { DeedDialog } from "../tools";

const AMOUNT: NamedField<"amount"> = {
  kind: "number",
  name: "amount",
  label: "Points",
  min: 1,
  max: 1_000_000,
  initial: 1,
};
const CAUSE: NamedField<"reason"> = { kind: "text", name: "reason", label: "Cause", maxLength: 200 };

export function RefereeTools({ stakes }: Pick<PoolPage, "stakes">): ReactNode {
  const players = useOwnerOptions();
  const npcsOf = (among: PoolPage["stakes"]): PickOption[] =>
    among.flatMap(({ npcs }) =>
      npcs.flatMap(({ id, name, held }) =>
        id ? { value: id, label: name, detail: `Holds ${figure(held)}` } : [],
      ),
    );
  const npcs = npcsOf(stakes);
  const takers = [
    ...npcsOf(stakes.filter(({ id }) => id === null)),
    ...players.map((each) => ({ ...each, detail: "As a claim" })),
  ];
  const claims = stakes.flatMap(({ id, name, claim }) =>
    id && claim > 0 ? { value: id, label: name, detail: `Claims ${figure(claim)}` } : [],
  );
  const claimants: NamedField<"claimants"> = {
    kind: "many",
    name: "claimants",
    label: "Who claims its points",
    hint: "With nobody, they go free.",
    options: players,
    min: 0,
    max: players.length,
  };
  return (
    <>
      <NewSheetButton wanted={{ kind: "npc", ownerId: null }}>Build a GM&apos;s NPC</NewSheetButton>
      <DeedDialog
        label="Grant free points"
        deed="grantFromPool"
        submit="Grant"
        fields={[pick("to", "To", takers), AMOUNT, CAUSE]}
      />
      {npcs.length > 0 && (
        <DeedDialog
          label="Remove an NPC"
          deed="removeNpc"
          submit="Remove for good"
          fields={[pick("sheetId", "NPC", npcs), claimants, CAUSE]}
        />
      )}
      {claims.length > 0 && (
        <DeedDialog
          label="Release a claim"
          deed="releaseClaim"
          submit="Release"
          fields={[pick("personId", "Whose", claims), AMOUNT, CAUSE]}
        />
      )}
    </>
  );
}

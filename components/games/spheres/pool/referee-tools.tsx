"use client";

import type { ReactNode } from "react";
import { DeedForm } from "@/components/campaign/deed";
import { NewSheetButton, useOwnerOptions } from "@/components/sheet/new-sheet";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { pick, type Field, type PickOption } from "@/lib/rules/core/choice";
import type { PoolPage } from "@/lib/rules/spheres/pool/pages";
import { figure } from "@/lib/rules/spheres/vocabulary";

const AMOUNT: Field = { kind: "number", name: "amount", label: "Points", min: 1, max: 1_000_000, initial: 1 };
const CAUSE: Field = { kind: "text", name: "reason", label: "Cause", maxLength: 200 };

function Tool({
  title,
  deed,
  submit,
  fields,
}: {
  title: string;
  deed: string;
  submit: string;
  fields: Field[];
}): ReactNode {
  return (
    <Dialog title={title} trigger={<Button>{title}</Button>}>
      {(close) => <DeedForm deed={deed} fields={[...fields, CAUSE]} submit={submit} onDone={close} />}
    </Dialog>
  );
}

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
  const claimants: Field = {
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
      <Tool
        title="Grant free points"
        deed="grantFromPool"
        submit="Grant"
        fields={[pick("to", "To", takers), AMOUNT]}
      />
      {npcs.length > 0 && (
        <Tool
          title="Remove an NPC"
          deed="removeNpc"
          submit="Remove for good"
          fields={[pick("sheetId", "NPC", npcs), claimants]}
        />
      )}
      {claims.length > 0 && (
        <Tool
          title="Release a claim"
          deed="releaseClaim"
          submit="Release"
          fields={[pick("personId", "Whose", claims), AMOUNT]}
        />
      )}
    </>
  );
}

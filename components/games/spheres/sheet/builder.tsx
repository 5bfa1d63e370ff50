"use client";

import type { ReactNode } from "react";
import type { BuilderProps } from "@/components/games/screens";
import { Checked } from "@/components/sheet/checked";
import { NameField } from "@/components/sheet/name-field";
import { NotesField } from "@/components/sheet/notes-field";
import { Bar } from "@/components/ui/bar";
import { Panel } from "@/components/ui/card";
import { Chips } from "@/components/ui/chips";
import { CheckField, NumberField, TextArea } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { ProblemsFor } from "@/components/ui/problems";
import {
  blankBuild,
  isTamer,
  MOST_POINTS,
  repriced,
  spentOn,
  valueOf,
  type Build,
} from "@/lib/rules/spheres/sheets/build";
import { checkBuild } from "@/lib/rules/spheres/sheets/check";
import { comparison } from "@/lib/rules/spheres/sheets/scale";
import type { Terms } from "@/lib/rules/spheres/sheets/terms";
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  CLASS_TERMS,
  CLASSES,
  figure,
  points,
  type ClassId,
} from "@/lib/rules/spheres/vocabulary";
import { AbilityFields } from "./ability-fields";
import { PastFields } from "./past-fields";

interface Part {
  data: Build;
  terms: Terms;
  change(next: Build): void;
}

export default function Builder({
  data,
  onChange,
  context,
  proseOnly,
}: BuilderProps<Build, Terms>): ReactNode {
  const terms = context.extra;
  const priced = (build: Build): Build =>
    terms.draft ? repriced({ ...build, class: terms.parentClass ?? build.class }, terms.catalogue) : build;
  const part = { data, terms, change: (next: Build) => onChange(priced(next)) };
  const story = (
    <>
      <TextArea
        label="Story and looks"
        rows={5}
        maxLength={10_000}
        value={data.story}
        onChange={(story) => part.change({ ...data, story })}
      />
      <NotesField
        npc={context.npc}
        value={data.notes}
        onChange={(notes) => part.change({ ...data, notes })}
      />
    </>
  );
  if (proseOnly) return <Panel title="Story">{story}</Panel>;
  return (
    <Checked problems={checkBuild(data, terms)}>
      <Panel title="Who it is">
        <NameField value={data.name} onChange={(name) => part.change({ ...data, name })} />
        <ClassField {...part} />
        {story}
        {terms.kind === "motd" && (
          <CheckField
            label="Others may use it"
            value={data.shared}
            onChange={(shared) => part.change({ ...data, shared })}
          />
        )}
      </Panel>
      {isTamer({ kind: terms.kind, data }) ? (
        <Notice>
          A Tamer is only human, with 1 in every attribute. Hand this sheet in, and then build your monsters
          {terms.limit && ` with your ${points(terms.limit.points)}`}. <ProblemsFor field="points" />
        </Notice>
      ) : (
        <>
          <Budget {...part} />
          <AttributeFields {...part} />
          <AbilityFields {...part} data={priced(data)} />
        </>
      )}
      {(terms.movingIn || !terms.draft) && <PastFields {...part} />}
    </Checked>
  );
}

function ClassField({ data, terms, change }: Part): ReactNode {
  if (terms.kind === "monster" || terms.kind === "support") {
    const { name, half, double } = CLASS_TERMS[terms.parentClass ?? data.class];
    return (
      <div className="text-sm text-muted">
        It pays a {name}&apos;s prices: {half} abilities at half, {double} at double.{" "}
        <ProblemsFor field="class" />
      </div>
    );
  }
  const choose = (id: ClassId): void => {
    const next = { ...data, class: id };
    change(
      isTamer({ kind: terms.kind, data: next })
        ? { ...next, points: blankBuild(id).points, abilities: [] }
        : next,
    );
  };
  const chips = CLASSES.filter((id) => terms.kind === "character" || id !== "tamer" || data.class === id).map(
    (id) => ({
      value: id,
      label: CLASS_TERMS[id].name,
      detail: `${CLASS_TERMS[id].half} half, ${CLASS_TERMS[id].double} double`,
    }),
  );
  return <Chips label="Class" field="class" chips={chips} picked={[data.class]} onToggle={choose} />;
}

function Budget({ data, terms: { limit, kind } }: Part): ReactNode {
  const spent = spentOn(data);
  const left = (limit?.points ?? 0) - spent;
  const rest =
    left < 0 ? `${figure(-left)} too many` : `${figure(left)} left${kind === "character" ? " to store" : ""}`;
  return (
    <div className="sticky top-2 z-10 space-y-1 rounded-2xl border bg-surface p-3 shadow-md">
      {limit ? (
        <Bar
          label="Points"
          tone="accent"
          value={spent}
          max={limit.points}
          text={`${figure(spent)} spent, ${rest}`}
        />
      ) : (
        <p className="text-sm font-semibold">{points(spent)} spent</p>
      )}
      <ProblemsFor field="points" />
    </div>
  );
}

function AttributeFields({ data, change }: Part): ReactNode {
  return (
    <Panel title="Attributes" note="A point buys 100 HP, or 10 of any other.">
      <div className="grid gap-3 sm:grid-cols-2">
        {ATTRIBUTES.map((attribute) => {
          const value = valueOf(attribute, data.points[attribute]);
          const set = (bought: number): void =>
            change({
              ...data,
              points: { ...data.points, [attribute]: Math.max(0, Math.min(MOST_POINTS, bought)) },
            });
          return (
            <NumberField
              key={attribute}
              label={`${ATTRIBUTE_NAMES[attribute]} points`}
              field={attribute}
              max={MOST_POINTS}
              hint={`${figure(value)} ${ATTRIBUTE_NAMES[attribute]}, ${comparison(attribute, value)}`}
              value={data.points[attribute]}
              onChange={set}
            />
          );
        })}
      </div>
    </Panel>
  );
}

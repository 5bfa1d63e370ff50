"use client";

import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { LayoutProps } from "@/components/games/screens";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { Chips, toggled } from "@/components/ui/chips";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { RefusalNotice } from "@/components/ui/notice";
import { sameJson } from "@/lib/rules/core/json";
import {
  checkLayout,
  MAX_ARENAS,
  MAX_FIELDS,
  placedWithout,
  terrainOf,
  waysOf,
  withoutField,
  type Layout,
  type Placement,
} from "@/lib/rules/voltage/battle/layout";
import { PRESETS, type NamedLayout } from "@/lib/rules/voltage/battle/presets";
import type { SavedLayout } from "@/lib/rules/voltage/campaign/layouts";
import { RemoveButton } from "../pieces";
import { DeedButton, DeedForm } from "../tools";

type Field = Layout["fields"][number];

export default function LayoutEditor({
  layout,
  onChange,
  data: saved,
}: LayoutProps<Layout, SavedLayout[], Placement>): ReactNode {
  const { fields, closed } = layout;
  const boards = [...PRESETS.map((preset) => ({ ...preset, id: preset.name })), ...saved];
  const isShown = (board: NamedLayout): boolean =>
    sameJson(board.layout.fields, fields) && sameJson(board.layout.closed.toSorted(), closed.toSorted());
  const own = saved.find(isShown);
  const ways = waysOf(terrainOf(layout).fields);
  const [replaced, setReplaced] = useState<Layout | null>(null);
  const startFrom = (id: string): void => {
    if (!boards.some(isShown)) setReplaced(layout);
    onChange(boards.find((board) => board.id === id)?.layout ?? layout);
  };
  const putBack = (mine: Layout): void => {
    onChange(mine);
    setReplaced(null);
  };
  const addField = (): void =>
    onChange({ closed, fields: [...fields, { name: `Field ${fields.length + 1}`, arenas: ["Arena 1"] }] });
  return (
    <Panel
      title="The board"
      note="Pokémon Shift freely between the Arenas of a Field. Changing Field takes a turn."
      aside={
        replaced && (
          <Button small tone="quiet" onClick={() => putBack(replaced)}>
            Put mine back
          </Button>
        )
      }
    >
      <Chips
        label="Start from"
        chips={boards.map(({ id, name }) => ({ value: id, label: name }))}
        picked={boards.filter(isShown).map(({ id }) => id)}
        onToggle={startFrom}
      />
      <div className="grid items-start gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {fields.map((field, index) => (
          <FieldEditor
            key={index}
            number={index + 1}
            field={field}
            onChange={(next) => onChange({ closed, fields: fields.with(index, next) })}
            onRemoveArena={(arena) =>
              onChange(
                {
                  closed,
                  fields: fields.with(index, { ...field, arenas: field.arenas.toSpliced(arena, 1) }),
                },
                (placement) => placedWithout(placement, index, arena),
              )
            }
            onRemove={
              fields.length > 1
                ? () => onChange(withoutField(layout, index), (placement) => placedWithout(placement, index))
                : undefined
            }
          />
        ))}
      </div>
      {ways.length > 0 && (
        <Chips
          label="Ways between Fields"
          hint="Tap one to close it. You can open it again during the battle."
          chips={ways.map(({ id, name }) => ({
            value: id,
            label: `${name}: ${closed.includes(id) ? "closed" : "open"}`,
          }))}
          picked={closed}
          onToggle={(id) => onChange({ fields, closed: toggled(closed, id) })}
        />
      )}
      <RefusalNotice refusal={checkLayout(layout)} />
      <div className="flex flex-wrap gap-2">
        <Button small disabled={fields.length >= MAX_FIELDS} onClick={addField}>
          <Plus size={14} aria-hidden /> Add a Field
        </Button>
        <Dialog title="Save this board" trigger={<Button small>Save this board</Button>}>
          {(close) => (
            <DeedForm
              deed="saveLayout"
              fixed={{ layout }}
              fields={[
                {
                  kind: "text",
                  name: "name",
                  label: "Name",
                  hint: "A saved board of the same name is replaced.",
                  maxLength: 60,
                },
              ]}
              submit="Save"
              onDone={close}
            />
          )}
        </Dialog>
        {own && (
          <DeedButton small tone="danger" deed="deleteLayout" input={{ id: own.id }}>
            Delete “{own.name}”
          </DeedButton>
        )}
      </div>
    </Panel>
  );
}

function FieldEditor({
  number,
  field,
  onChange,
  onRemoveArena,
  onRemove,
}: {
  number: number;
  field: Field;
  onChange(field: Field): void;
  onRemoveArena(index: number): void;
  onRemove?(): void;
}): ReactNode {
  const { name, arenas } = field;
  return (
    <div role="group" aria-label={`Field ${number}`} className="space-y-2 rounded-xl bg-sunken p-3">
      <div className="flex items-end gap-1">
        <TextField
          className="flex-1"
          label={`Field ${number}`}
          maxLength={40}
          value={name}
          onChange={(text) => onChange({ name: text, arenas })}
        />
        {onRemove && <RemoveButton what={`Field ${number}`} onClick={onRemove} />}
      </div>
      <p className="eyebrow">Its Arenas</p>
      {arenas.map((arena, index) => (
        <div key={index} className="flex gap-1">
          <TextField
            className="flex-1"
            label={`Arena ${index + 1}`}
            hideLabel
            maxLength={40}
            value={arena}
            onChange={(text) => onChange({ name, arenas: arenas.with(index, text) })}
          />
          {arenas.length > 1 && (
            <RemoveButton what={`Arena ${index + 1}`} onClick={() => onRemoveArena(index)} />
          )}
        </div>
      ))}
      <Button
        small
        disabled={arenas.length >= MAX_ARENAS}
        onClick={() => onChange({ name, arenas: [...arenas, `Arena ${arenas.length + 1}`] })}
      >
        <Plus size={14} aria-hidden /> Add an Arena
      </Button>
    </div>
  );
}

"use client";

import { Plus } from "lucide-react";
import { type ComponentType, type ReactNode } from "react";
import { useDraftName, usePerform, type DeedRequest } from "@/components/campaign/deed";
import { Button } from "@/components/ui/button";
import { Empty, Panel } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Row, Rows } from "@/components/ui/rows";
import { EditForm } from "@/components/ui/edit-form";
import { useEdit } from "@/components/ui/use-edit";

interface Props<Entry> {
  title: string;
  noun: string;
  request(before: Entry | null, after: Entry | null): DeedRequest;
  entries: Entry[];
  blank: Entry;
  empty: string;
  /** Why it can't be changed now, if it can't. */
  locked?: string;
  linesOf(entry: Entry): string[];
  Editor: ComponentType<{ value: Entry; onChange(value: Entry): void }>;
}

function EntryForm<Entry extends { name: string }>(
  props: Props<Entry> & { entry: Entry | null; id: string; close(): void },
): ReactNode {
  const { noun, request, blank, Editor, linesOf, entry, id, close } = props;
  const edit = useEdit(`${useDraftName(request(null, null))}:${id}`, entry ?? blank);
  const action = usePerform();
  const change = (next: Entry): void => {
    action.clear();
    edit.set(next);
  };
  // The server checks that the entry is still as this page has it.
  const save = async (after: Entry | null): Promise<void> => {
    if (!(await edit.send(() => action.run(request(entry, after))))) return;
    if (!entry || !after) edit.discard();
    close();
  };
  const remove = (
    <Button tone="danger" onClick={() => save(null)}>
      Remove {noun}
    </Button>
  );
  return (
    <EditForm
      edit={edit}
      theirs={() => linesOf(edit.stored).join("\n")}
      action={action}
      submit={`Save ${noun}`}
      onSubmit={() => save(edit.value)}
      buttons={entry && remove}
    >
      <Editor value={edit.value} onChange={change} />
    </EditForm>
  );
}

/** A character's items, or its passives. */
export function KitPanel<Entry extends { name: string }>(props: Props<Entry>): ReactNode {
  const { title, noun, entries, empty, locked, linesOf } = props;
  // By name, so that an open form stays with its entry when one above it is removed.
  const idAt = (index: number, { name }: Entry): string =>
    `${entries.slice(0, index).filter((each) => each.name === name).length}:${name}`;
  const dialog = (entry: Entry | null, id: string, trigger: ReactNode): ReactNode =>
    !locked && (
      <Dialog title={entry?.name ?? `New ${noun}`} trigger={trigger}>
        {(close) => <EntryForm {...props} entry={entry} id={id} close={close} />}
      </Dialog>
    );
  const add = (
    <Button small>
      <Plus size={14} aria-hidden /> New {noun}
    </Button>
  );
  const change = ({ name }: Entry): ReactNode => (
    <Button small aria-label={`Change ${name}`}>
      Change
    </Button>
  );
  return (
    <Panel title={title} note={locked} aside={dialog(null, "new", add)}>
      {entries.length === 0 && <Empty>{empty}</Empty>}
      <Rows>
        {entries.map((entry, index) => (
          <Row
            key={idAt(index, entry)}
            title={entry.name}
            aside={dialog(entry, idAt(index, entry), change(entry))}
          >
            {linesOf(entry).map((line, place) => (
              <p key={place}>{line}</p>
            ))}
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}

"use client";

import { Plus } from "lucide-react";
import { useState, type ComponentType, type ReactNode } from "react";
import { usePerform, type DeedRequest } from "@/components/campaign/deed";
import { Button } from "@/components/ui/button";
import { Empty, Panel } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";
import { Row, Rows } from "@/components/ui/rows";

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

function EntryForm<Entry>(props: Props<Entry> & { entry: Entry | null; close(): void }): ReactNode {
  const { noun, request, blank, Editor, entry, close } = props;
  // The server checks that the entry is still as it was when the form opened.
  const [before] = useState(entry);
  const [value, setValue] = useState(entry ?? blank);
  const action = usePerform();
  const change = (next: Entry): void => {
    action.clear();
    setValue(next);
  };
  const save = async (after: Entry | null): Promise<void> => {
    if (await action.run(request(before, after))) close();
  };
  const remove = (
    <Button tone="danger" onClick={() => save(null)}>
      Remove {noun}
    </Button>
  );
  return (
    <Form action={action} submit={`Save ${noun}`} onSubmit={() => save(value)} buttons={before && remove}>
      <Editor value={value} onChange={change} />
    </Form>
  );
}

/** A character's items, or its passives. */
export function KitPanel<Entry extends { name: string }>(props: Props<Entry>): ReactNode {
  const { title, noun, entries, empty, locked, linesOf } = props;
  const dialog = (entry: Entry | null, trigger: ReactNode): ReactNode =>
    !locked && (
      <Dialog title={entry?.name ?? `New ${noun}`} trigger={trigger}>
        {(close) => <EntryForm {...props} entry={entry} close={close} />}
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
    <Panel title={title} note={locked} aside={dialog(null, add)}>
      {entries.length === 0 && <Empty>{empty}</Empty>}
      <Rows>
        {entries.map((entry, index) => (
          <Row key={index} title={entry.name} aside={dialog(entry, change(entry))}>
            {linesOf(entry).map((line, place) => (
              <p key={place}>{line}</p>
            ))}
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}

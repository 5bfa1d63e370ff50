"use client";

import { useRouter } from "next/navigation";
import { useRef, useState, type ReactNode } from "react";
import { previewPasteAction, savePasteAction } from "@/app/actions/text";
import { plural } from "@/lib/rules/core/words";
import { useCampaign } from "../campaign/context";
import { useOwnerOptions } from "../sheet/new-sheet";
import { Button } from "../ui/button";
import { Card, Empty } from "../ui/card";
import { CheckField, SelectField, TextArea } from "../ui/fields";
import { Form } from "../ui/form";
import { RefusalNotice } from "../ui/notice";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";
import { useFormerDraft } from "../ui/use-kept";
import { PastePreview, type Preview } from "./paste-preview";
import { useReading } from "./use-reading";

const TYPING_MS = 300;

function selectLine(box: HTMLTextAreaElement | null, line: number): void {
  if (!box) return;
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((total, each) => total + each.length + 1, 0);
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

function verdict({ sheets, problems }: Preview): string {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (sheets.length === 0) return problems[0]?.message ?? "";
  const mend = errors > 0 ? ` with ${plural(errors, "error")}, to mend here or later in the builder` : "";
  return `Read ${plural(sheets.length, "sheet")}${mend}.`;
}

function savedText(inPlay: number, drafts: number): string {
  if (inPlay === 0) return `Saved ${plural(drafts, "draft")}.`;
  return `Put ${plural(inPlay, "NPC")} in play${drafts > 0 ? `, and saved ${plural(drafts, "draft")} to mend` : ""}.`;
}

interface Props {
  forms: { label: string; text: string }[];
  npcs: boolean;
}

export function PasteScreen({ forms, npcs }: Props): ReactNode {
  const { id: campaignId, href, gm, me } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const box = useRef<HTMLTextAreaElement>(null);
  const owners = [...useOwnerOptions(), { value: "", label: "The GM, as NPCs" }];
  const [owner, setOwner] = useState(gm && npcs ? "" : me.id);
  const [veteran, setVeteran] = useState(false);
  const draft = useDraft(`paste:${campaignId}`, { text: "" });
  const { text } = draft.value;
  const setText = (next: string): void => draft.set({ text: next });
  useFormerDraft(`paste:${me.id}:${campaignId}`, setText);
  const input = { campaignId, text, ownerId: owner || null, veteran };
  const {
    value: preview,
    refusal,
    stale,
  } = useReading(previewPasteAction, text.trim() ? input : null, TYPING_MS);
  const count = preview?.sheets.length ?? 0;
  const save = async (): Promise<void> => {
    const saved = await draft.send(() => action.run((key) => savePasteAction({ ...input, key })));
    if (!saved) return;
    const { sheetIds, drafts } = saved;
    toast(savedText(sheetIds.length - drafts.length, drafts.length));
    router.push(
      count === 1
        ? `${href}/sheets/${sheetIds[0]}${drafts.length > 0 ? "/edit" : ""}`
        : `${href}/sheets${owner ? "" : "?shelf=npcs"}`,
    );
  };
  const saveDrafts = count > 1 ? `Save ${count} drafts` : "Save as a draft";
  const saveNpcs = count > 1 ? `Save ${count} NPCs` : "Save the NPC";
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <Card className="lg:sticky lg:top-2">
        <Form
          action={action}
          onSubmit={save}
          submit={owner ? saveDrafts : saveNpcs}
          disabled={stale || count === 0 || preview?.sheets.some(({ obstacle }) => obstacle)}
        >
          <TextArea
            ref={box}
            label="Pasted text"
            rows={14}
            spellCheck={false}
            value={text}
            onChange={setText}
          />
          <div className="flex flex-wrap gap-1.5">
            {forms.map((form) => (
              <Button key={form.label} small onClick={() => setText(`${text}\n\n${form.text}`.trimStart())}>
                Add a blank {form.label}
              </Button>
            ))}
          </div>
          {gm && <SelectField label="Whose sheets" options={owners} value={owner} onChange={setOwner} />}
          {gm && owner && (
            <CheckField
              label="Veterans"
              hint="Free of the limits on starting characters."
              value={veteran}
              onChange={setVeteran}
            />
          )}
          <RefusalNotice refusal={refusal} />
          <p role="status" className="text-sm font-medium">
            {preview && verdict(preview)}
          </p>
        </Form>
      </Card>
      <section aria-label="What was read" aria-busy={stale} className="space-y-4">
        {preview && count > 0 ? (
          <PastePreview {...preview} onLine={(line) => selectLine(box.current, line)} />
        ) : (
          <Empty>
            Paste one sheet or several, markup and chat included. Each shows here before anything is saved.
          </Empty>
        )}
      </section>
    </div>
  );
}

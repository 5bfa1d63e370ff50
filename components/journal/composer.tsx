"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { listSpeakersAction, writePostAction } from "@/app/actions/journal";
import { isGm } from "@/lib/rules/core/people";
import type { Speakers } from "@/lib/server/verbs/journal/speakers";
import { useCampaign } from "../campaign/context";
import { Card } from "../ui/card";
import { Chips, toggled } from "../ui/chips";
import { SelectField } from "../ui/fields";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useFetched } from "../ui/use-fetched";
import { Editor } from "./editor";
import { useKept } from "./use-kept";

interface Draft {
  body: string;
  sheetId: string;
  audience: "all" | "whisper" | "gm";
  whisperTo: string[];
}

const BLANK: Draft = { body: "", sheetId: "", audience: "all", whisperTo: [] };
const AUDIENCES = [
  { value: "all", label: "Everyone" },
  { value: "whisper", label: "A whisper" },
  { value: "gm", label: "GMs only" },
] as const;

export function Composer({ sceneId, speakers: first }: { sceneId: string; speakers: Speakers }): ReactNode {
  const { href, gm, me, people } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const [kept, keep] = useKept<Draft>(`scene:${sceneId}`);
  const draft = kept ?? BLANK;
  const change = (part: Partial<Draft>): void => keep({ ...draft, ...part });
  const all = useFetched(first.more ? sceneId : null, () => listSpeakersAction({ sceneId }));
  const whole = !first.more || Array.isArray(all);
  const speakers = Array.isArray(all) ? all : first.list;
  const gone = whole && !speakers.some(({ id }) => id === draft.sheetId);
  const sheetId = gone ? null : draft.sheetId || null;
  const post = async (): Promise<void> => {
    if (!(await action.run((key) => writePostAction({ ...draft, sceneId, sheetId, key })))) return;
    keep({ ...BLANK, sheetId: draft.sheetId });
    if (window.location.search) router.replace(`${href}/journal/${sceneId}`, { scroll: false });
  };
  return (
    <Card>
      <Form action={action} submit="Post" onSubmit={post}>
        <div className="grid grid-cols-2 gap-3">
          <SelectField
            label="Write as"
            options={[
              { value: "", label: "Myself (OOC)" },
              ...speakers.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={sheetId ?? ""}
            onChange={(id) => change({ sheetId: id })}
          />
          <SelectField
            label="For"
            options={AUDIENCES.filter(({ value }) => gm || value !== "gm")}
            value={draft.audience}
            onChange={(audience) => change({ audience })}
          />
        </div>
        {draft.audience === "whisper" && (
          <Chips
            label="Whisper to"
            hint="The GMs read every whisper."
            chips={people
              .filter((person) => person.id !== me.id && !isGm(person))
              .map(({ id, name }) => ({ value: id, label: name }))}
            picked={draft.whisperTo}
            onToggle={(id) => change({ whisperTo: toggled(draft.whisperTo, id) })}
          />
        )}
        <Editor label="Your post" value={draft.body} onChange={(body) => change({ body })} />
      </Form>
    </Card>
  );
}

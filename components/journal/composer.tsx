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
import { useDraft } from "../ui/use-draft";
import { Editor } from "./editor";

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

/** The speaker stays. So does the audience if more was typed: the rest of a whisper must not go to everyone. */
const carried = (sent: Draft, typedMore: boolean): Partial<Draft> =>
  typedMore ? { ...sent, body: "" } : { sheetId: sent.sheetId };

export function Composer({ sceneId, speakers: first }: { sceneId: string; speakers: Speakers }): ReactNode {
  const { href, gm, me, people } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const { value: draft, set: change, send } = useDraft(`scene:${sceneId}`, BLANK);
  const all = useFetched(first.more ? sceneId : null, () => listSpeakersAction({ sceneId }));
  const whole = !first.more || Array.isArray(all);
  const speakers = Array.isArray(all) ? all : first.list;
  const gone = whole && !speakers.some(({ id }) => id === draft.sheetId);
  const sheetId = gone ? null : draft.sheetId || null;
  const post = async (): Promise<void> => {
    const write = (): Promise<unknown> =>
      action.run((key) => writePostAction({ ...draft, sceneId, sheetId, key }));
    if (!(await send(write, carried))) return;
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

"use client";

import { KeyRound, Plus, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { addPassageAction, deletePassageAction, savePassageAction } from "@/app/actions/world";
import type { PassageView } from "@/lib/server/verbs/world/passages";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Form, useHydrated } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";
import { AudienceBadge } from "./audience-badge";
import { LinkedArea } from "./linked-area";
import { Prose } from "./prose";
import { RevealButtons } from "./reveal";
import { TextEdit } from "./text-edit";

const DELETING = { title: "Delete this secret?", text: "It can't be brought back.", submit: "Delete" };

function Secret({ passage: { id: passageId, audience, body, html } }: { passage: PassageView }): ReactNode {
  const tools = audience && (
    <>
      <RevealButtons audience={audience} of={{ passageId }} />
      <ActionButton
        small
        tone="quiet"
        aria-label="Delete the secret"
        confirm={DELETING}
        run={(key) => deletePassageAction({ passageId, key })}
      >
        <Trash2 size={14} />
      </ActionButton>
    </>
  );
  return (
    <div
      role="group"
      aria-label="Secret"
      className="space-y-2 rounded-xl border border-dashed border-edge bg-sunken/50 p-3"
    >
      <p className="eyebrow flex flex-wrap items-center gap-1.5">
        <KeyRound size={14} aria-hidden /> {audience ? "Secret" : "You have learned"}{" "}
        <span className="tracking-normal normal-case">
          {audience && <AudienceBadge audience={audience} />}
        </span>
      </p>
      {audience ? (
        <TextEdit
          {...{ body, html, tools }}
          draft={`secret:${passageId}`}
          label="The secret"
          save={(request) => savePassageAction({ passageId, ...request })}
        />
      ) : (
        <Prose html={html} />
      )}
    </div>
  );
}

function NewSecret({ subjectId }: { subjectId: string }): ReactNode {
  const action = useAction();
  const draft = useDraft(`new-secret:${subjectId}`, { body: "" });
  const [asked, setAsked] = useState(false);
  const hydrated = useHydrated();
  if (!asked && !draft.value.body)
    return (
      <Button small disabled={!hydrated} onClick={() => setAsked(true)}>
        <Plus size={14} aria-hidden /> Add a secret
      </Button>
    );
  const add = async (): Promise<void> => {
    if (await draft.send(({ body }) => action.run((key) => addPassageAction({ subjectId, body, key }))))
      setAsked(false);
  };
  const cancel = (
    <Button tone="quiet" onClick={() => (draft.discard(), setAsked(false))}>
      Discard
    </Button>
  );
  return (
    <Form action={action} submit="Keep the secret" onSubmit={add} buttons={cancel}>
      <LinkedArea
        label="A new secret"
        hint="Only the GMs read it until you reveal it."
        autoFocus={asked}
        value={draft.value.body}
        onChange={(body) => draft.set({ body })}
      />
    </Form>
  );
}

export function Secrets({
  subjectId,
  passages,
  gm,
}: {
  subjectId: string;
  passages: PassageView[];
  gm: boolean;
}): ReactNode {
  return (
    <>
      {passages.map((passage) => (
        <Secret key={passage.id} passage={passage} />
      ))}
      {gm && <NewSecret subjectId={subjectId} />}
    </>
  );
}

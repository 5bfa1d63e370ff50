"use client";

import { useState, type ReactNode } from "react";
import { createTokenAction, revokeTokenAction } from "@/app/actions/outside";
import { ActionButton } from "../ui/action-button";
import { CopyLink } from "../ui/copy-link";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { Row, Rows } from "../ui/rows";
import { Ago } from "../ui/time";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";

export function Tokens({ tokens }: { tokens: { id: string; name: string; createdAt: number }[] }): ReactNode {
  const action = useAction();
  const draft = useDraft("token", { name: "" });
  const { name } = draft.value;
  const [token, setToken] = useState<string>();
  const create = async (): Promise<void> => {
    const made = await draft.send(() => action.run(() => createTokenAction({ name })));
    setToken(made?.token);
  };
  const revoke = (tokenId: string, title: string): ReactNode => (
    <ActionButton
      small
      tone="danger"
      aria-label={`Revoke ${title}`}
      run={(key) => revokeTokenAction({ tokenId, key })}
    >
      Revoke
    </ActionButton>
  );
  return (
    <>
      <Rows>
        {tokens.map((each) => (
          <Row key={each.id} title={each.name} aside={revoke(each.id, each.name)}>
            Made <Ago at={each.createdAt} />
          </Row>
        ))}
      </Rows>
      {token && (
        <Notice tone="good">
          <p className="mb-1">Copy it now. It isn&apos;t shown again.</p>
          <CopyLink label="New token" origin="" path={token} />
        </Notice>
      )}
      <Form action={action} submit="Make a token" onSubmit={create}>
        <TextField label="What it is for" value={name} onChange={(text) => draft.set({ name: text })} />
      </Form>
    </>
  );
}

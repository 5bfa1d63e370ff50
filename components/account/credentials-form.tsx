"use client";

import { useState, type ReactNode } from "react";
import { signInAction, signUpAction } from "@/app/actions/accounts";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";

type Props = { mode: "sign-in"; next?: string } | { mode: "sign-up"; invite?: string };

export function CredentialsForm(props: Props): ReactNode {
  const action = useAction();
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const fresh = props.mode === "sign-up";
  const send = (): Promise<unknown> =>
    fresh
      ? signUpAction({ name, password, invite: props.invite })
      : signInAction({ name, password, next: props.next });
  return (
    <Form action={action} submit={fresh ? "Create account" : "Sign in"} onSubmit={() => action.run(send)}>
      <TextField label="Name" autoComplete="username" autoCapitalize="none" value={name} onChange={setName} />
      <TextField
        label="Password"
        type="password"
        hint={fresh && "At least 8 characters. No e-mail is needed."}
        autoComplete={fresh ? "new-password" : "current-password"}
        value={password}
        onChange={setPassword}
      />
    </Form>
  );
}

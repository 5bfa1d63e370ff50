"use client";

import { useState, type ReactNode } from "react";
import { changePasswordAction, resetPasswordAction } from "@/app/actions/accounts";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";

/** With a reset link's `token`, or for a `first` password, the current password isn't asked for. */
export function PasswordForm({ token, first }: { token?: string; first?: boolean }): ReactNode {
  const action = useAction();
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const send = async (): Promise<void> => {
    const change = (): Promise<unknown> =>
      token ? resetPasswordAction({ token, password }) : changePasswordAction({ current, password });
    if (!(await action.run(change))) return;
    setCurrent("");
    setPassword("");
    toast(first ? "Password set." : "Password changed. Your other devices are signed out.");
  };
  return (
    <Form action={action} submit="Set password" onSubmit={send}>
      {!token && !first && (
        <TextField
          label="Current password"
          type="password"
          autoComplete="current-password"
          value={current}
          onChange={setCurrent}
        />
      )}
      <TextField
        label="New password"
        type="password"
        hint="At least 8 characters."
        autoComplete="new-password"
        value={password}
        onChange={setPassword}
      />
    </Form>
  );
}

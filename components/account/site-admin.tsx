"use client";

import { useState, type ReactNode } from "react";
import { makeResetLinkAction, setOpenSignUpAction } from "@/app/actions/accounts";
import type { User } from "@/lib/server/store/users";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { CopyLink } from "../ui/copy-link";
import { Row } from "../ui/rows";

export function SignUpSwitch({ open }: { open: boolean }): ReactNode {
  return (
    <ActionButton run={(key) => setOpenSignUpAction({ open: !open, key })}>
      {open ? "Close sign-up" : "Open sign-up"}
    </ActionButton>
  );
}

export function AccountRow({ user, origin }: { user: User; origin: string | null }): ReactNode {
  const [path, setPath] = useState<string>();
  // No request key: the link would be stored with it.
  const make = async (): Promise<unknown> => {
    const made = await makeResetLinkAction({ userId: user.id });
    if ("path" in made) setPath(made.path);
    return made;
  };
  const button = (
    <ActionButton small run={make} aria-label={`Make a reset link for ${user.name}`}>
      Reset link
    </ActionButton>
  );
  return (
    <Row
      title={
        <>
          {user.name} {user.admin && <Badge tone="accent">Admin</Badge>}
        </>
      }
      aside={path ? null : button}
    >
      {path && (
        <>
          <CopyLink label={`Reset link for ${user.name}`} path={path} origin={origin} />
          It works once, within a day.
        </>
      )}
    </Row>
  );
}

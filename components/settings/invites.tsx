"use client";

import type { ReactNode } from "react";
import { createInviteAction, revokeInviteAction } from "@/app/actions/campaigns";
import { ROLE_NAMES, type Role } from "@/lib/rules/core/people";
import { plural } from "@/lib/rules/core/words";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { Empty } from "../ui/card";
import { CopyLink } from "../ui/copy-link";

interface Props {
  invites: { token: string; role: Role; uses: number; claims: string | null }[];
  origin: string | null;
}

export function Invites({ invites, origin }: Props): ReactNode {
  const { id: campaignId, me } = useCampaign();
  const roles = (["player", "spectator", "cogm"] as const).filter(
    (role) => role !== "cogm" || me.role === "gm",
  );
  return (
    <>
      {invites.length === 0 && <Empty>No link is live. Make one to let someone in.</Empty>}
      {invites.map(({ token, role, uses, claims }) => {
        const label = claims ? `Link for ${claims}'s place` : `${ROLE_NAMES[role]} link`;
        return (
          <div key={token} className="space-y-1">
            <div className="flex flex-wrap items-center justify-between gap-2 text-sm">
              <p>
                <strong>{label}</strong>{" "}
                <span className="text-muted">
                  · {claims || role === "cogm" ? "works once" : `used ${plural(uses, "time")}`}
                </span>
              </p>
              <ActionButton
                small
                tone="quiet"
                aria-label={`Revoke: ${label}`}
                run={(key) => revokeInviteAction({ token, key })}
              >
                Revoke
              </ActionButton>
            </div>
            <CopyLink label={label} path={`/join/${token}`} origin={origin} />
          </div>
        );
      })}
      <div className="flex flex-wrap gap-2">
        {roles.map((role) => (
          <ActionButton key={role} small run={(key) => createInviteAction({ campaignId, role, key })}>
            New {role === "cogm" ? "co-GM" : role} link
          </ActionButton>
        ))}
      </div>
    </>
  );
}

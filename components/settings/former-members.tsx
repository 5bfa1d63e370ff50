"use client";

import type { ReactNode } from "react";
import { setBarredAction } from "@/app/actions/campaigns";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { Panel } from "../ui/card";
import { Row, Rows } from "../ui/rows";

export function FormerMembers({
  former,
}: {
  former: { id: string; name: string; barred: boolean }[];
}): ReactNode {
  const campaignId = useCampaign().id;
  if (former.length === 0) return null;
  return (
    <Panel
      title="Former members"
      note="A bar holds for one account. To keep out a new one too, revoke the links that they have seen."
    >
      <Rows>
        {former.map(({ id: userId, name, barred }) => {
          const toggle = (
            <ActionButton
              small
              aria-label={barred ? `Lift the bar on ${name}` : `Bar ${name}`}
              run={(key) => setBarredAction({ campaignId, userId, barred: !barred, key })}
            >
              {barred ? "Lift the bar" : "Bar"}
            </ActionButton>
          );
          return (
            <Row key={userId} title={name} aside={toggle}>
              {barred ? "Barred: no link lets them in." : "A live link lets them back in."}
            </Row>
          );
        })}
      </Rows>
    </Panel>
  );
}

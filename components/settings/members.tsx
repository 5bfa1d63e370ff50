"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { removeMemberAction, setRoleAction } from "@/app/actions/campaigns";
import { isGm, ROLE_NAMES, type Person, type Role } from "@/lib/rules/core/people";
import { isRefusal } from "@/lib/rules/core/refusal";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { SelectField } from "../ui/fields";
import { RefusalNotice } from "../ui/notice";
import { Row, Rows } from "../ui/rows";
import { useAction } from "../ui/use-action";

function MemberTools({ person }: { person: Person }): ReactNode {
  const { id: campaignId, me, gm } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const { id: userId, name } = person;
  const self = userId === me.id;
  const head = me.role === "gm";
  const manages = !self && gm && (head || !isGm(person));
  const roles: Role[] = head ? ["cogm", "player", "spectator"] : ["player", "spectator"];
  const remove = async (key: string): Promise<unknown> => {
    const result = await removeMemberAction({ campaignId, userId, key });
    if (!isRefusal(result) && self) router.push("/");
    else router.refresh();
    return result;
  };
  const verb = self ? "Leave" : "Remove";
  return (
    <>
      {manages ? (
        <SelectField
          label={`Role of ${name}`}
          hideLabel
          options={roles.map((role) => ({ value: role, label: ROLE_NAMES[role] }))}
          value={person.role}
          onChange={(role) => action.run((key) => setRoleAction({ campaignId, userId, role, key }))}
        />
      ) : (
        <Badge>{ROLE_NAMES[person.role]}</Badge>
      )}
      {head && person.role === "cogm" && (
        <ActionButton
          small
          run={(key) => setRoleAction({ campaignId, userId, role: "gm", key })}
          confirm={{
            title: `Hand the campaign to ${name}?`,
            text: "They become its GM, and you stay on as a co-GM.",
            submit: "Hand it over",
          }}
        >
          Make GM
        </ActionButton>
      )}
      {(manages || (self && !head)) && (
        <ActionButton
          small
          tone="danger"
          aria-label={self ? verb : `Remove ${name}`}
          run={remove}
          confirm={{
            title: self ? "Leave this campaign?" : `Remove ${name}?`,
            text: "Sheets and posts stay, and a GM can retire or reassign the sheets. A link that is still live lets them join again.",
            submit: verb,
          }}
        >
          {verb}
        </ActionButton>
      )}
      <RefusalNotice refusal={action.refusal} />
    </>
  );
}

export function Members({ people }: { people: (Person & { away: boolean })[] }): ReactNode {
  return (
    <Rows>
      {people.map((person) => (
        <Row
          key={person.id}
          title={
            <>
              {person.name} {person.away && <Badge tone="warn">Away</Badge>}
            </>
          }
          aside={<MemberTools person={person} />}
        />
      ))}
    </Rows>
  );
}

"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { createPlaceLinkAction, removeMemberAction, setRoleAction } from "@/app/actions/campaigns";
import { isGm, ROLE_NAMES, type Person, type Role } from "@/lib/rules/core/people";
import { isRefusal } from "@/lib/rules/core/refusal";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { CheckField, SelectField } from "../ui/fields";
import { RefusalNotice } from "../ui/notice";
import { Row, Rows } from "../ui/rows";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";

type Member = Person & { away: boolean; unclaimed: boolean; guest: boolean };

function MemberTools({ person }: { person: Member }): ReactNode {
  const { id: campaignId, me, gm } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const [bar, setBar] = useState(false);
  const { id: userId, name } = person;
  const self = userId === me.id;
  const head = me.role === "gm";
  const manages = !self && gm && (head || !isGm(person));
  const roles: Role[] = head && !person.guest ? ["cogm", "player", "spectator"] : ["player", "spectator"];
  const remove = async (key: string): Promise<unknown> => {
    const result = await removeMemberAction({ campaignId, userId, bar, key });
    if (!isRefusal(result) && self) router.push("/");
    else router.refresh();
    return result;
  };
  const relink = async (key: string): Promise<unknown> => {
    const result = await createPlaceLinkAction({ campaignId, userId, key });
    if (!isRefusal(result)) toast(`The new link for ${name}'s place is with the invite links.`);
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
      {manages && person.unclaimed && (
        <ActionButton small aria-label={`New link for ${name}'s place`} run={relink}>
          New link
        </ActionButton>
      )}
      {head && person.role === "cogm" && !person.unclaimed && (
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
      {(manages || (self && !head && !person.guest)) && (
        <ActionButton
          small
          tone="danger"
          aria-label={self ? verb : `Remove ${name}`}
          run={remove}
          confirm={{
            title: self ? "Leave this campaign?" : `Remove ${name}?`,
            text: "Sheets and posts stay, and a GM can retire or reassign the sheets.",
            more: !self && !person.guest && (
              <CheckField
                label="Bar them from joining again"
                hint="Otherwise any link that is still live lets them back in."
                value={bar}
                onChange={setBar}
              />
            ),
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

export function Members({ people }: { people: Member[] }): ReactNode {
  return (
    <Rows>
      {people.map((person) => (
        <Row
          key={person.id}
          title={
            <>
              {person.name} {person.away && <Badge tone="warn">Away</Badge>}{" "}
              {person.unclaimed && <Badge tone="warn">Unclaimed</Badge>}
              {person.guest && <Badge>No account</Badge>}
            </>
          }
          aside={<MemberTools person={person} />}
        />
      ))}
    </Rows>
  );
}

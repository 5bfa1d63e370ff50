"use client";

import { usePathname, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { isGm } from "@/lib/rules/core/people";
import { useCampaign } from "../campaign/context";
import { SelectField } from "../ui/fields";
import { useHydrated } from "../ui/form";
import { Link } from "../ui/link";
import { Notice } from "../ui/notice";

/** Looking starts from the list of pages, which every player has. */
export function ViewAs({ as = "" }: { as?: string }): ReactNode {
  const { href, people } = useCampaign();
  const router = useRouter();
  const hydrated = useHydrated();
  const players = people
    .filter((person) => !isGm(person))
    .map(({ id, name }) => ({ value: id, label: `As ${name} sees it` }));
  if (players.length === 0) return null;
  return (
    <SelectField
      label="Whose view"
      hideLabel
      disabled={!hydrated}
      options={[{ value: "", label: "As the GM sees it" }, ...players]}
      value={as}
      onChange={(id) => router.push(`${href}/world${id ? `?as=${id}` : ""}`)}
    />
  );
}

export function ViewingAs({ as }: { as?: string }): ReactNode {
  const player = useCampaign().people.find(({ id }) => id === as);
  const here = usePathname();
  if (!player) return null;
  return (
    <Notice>
      This is all that {player.name} sees, apart from their own notes.{" "}
      <Link href={here} className="link tappable">
        Back to your view
      </Link>
    </Notice>
  );
}

import type { ReactNode } from "react";
import type { Approval } from "@/lib/server/verbs/sheets/approvals";
import { GameSlot } from "../games/game-slot";
import { ApproveTogether, Review } from "./review";
import { Tile } from "./tile";

function OneSheet({
  approval: { tile, card, revision, errors, plea },
  href,
}: {
  approval: Approval;
  href: string;
}): ReactNode {
  return (
    <div role="group" aria-label={`Approval of ${tile.name}`} className="space-y-3 border-t pt-3">
      <Tile tile={tile} href={href} />
      <GameSlot slot={`card:${tile.kind}`} props={card} />
      <Review sheetId={tile.id} revision={revision} problems={errors} plea={plea} />
    </div>
  );
}

/** The sheets that wait for the GM, with a character and its monsters on one card. */
export function Approvals({ approvals, href }: { approvals: Approval[]; href: string }): ReactNode {
  const headOf = ({ card: { sheet } }: Approval): string => sheet.parentId ?? sheet.id;
  return [...new Set(approvals.map(headOf))].map((head) => {
    const team = approvals
      .filter((each) => headOf(each) === head)
      .toSorted((a, b) => Number(b.tile.id === head) - Number(a.tile.id === head));
    const title = `${team[0]?.tile.owner ?? "The GM"}'s team`;
    const together = team.length > 1;
    return (
      <div
        key={head}
        {...(together && {
          role: "group",
          "aria-label": title,
          className: "space-y-3 rounded-xl border-2 border-accent/40 p-3",
        })}
      >
        {together && (
          <ApproveTogether
            title={title}
            sheets={team.map(({ tile, revision }) => ({ sheetId: tile.id, revision, name: tile.name }))}
            broken={team.some(({ errors }) => errors.length > 0)}
          />
        )}
        {team.map((approval) => (
          <OneSheet key={approval.tile.id} approval={approval} href={href} />
        ))}
      </div>
    );
  });
}

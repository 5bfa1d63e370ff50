import type { ReactNode } from "react";
import type { Refusal } from "@/lib/rules/core/refusal";
import type { Sheet } from "@/lib/rules/core/sheet";
import type { readSheetLore } from "@/lib/server/verbs/world/read";
import { Panel } from "../ui/card";
import { Appearances } from "./appearances";
import { LinkPreviews } from "./link-previews";
import { RevealNpc } from "./npc-buttons";
import { PrivateNote } from "./private-note";
import { Secrets } from "./secrets";
import { StagePicker, Stages } from "./stage";

interface Props {
  lore: Exclude<ReturnType<typeof readSheetLore>, Refusal>;
  sheet: Sheet;
  hasTeam: boolean;
  gm: boolean;
  href: string;
}

/** What the world adds beside a sheet. */
export function SheetLore({
  lore: { passages, appearances, note, scenes },
  sheet,
  hasTeam,
  gm,
  href,
}: Props): ReactNode {
  const gmsOwn = gm && sheet.ownerId === null;
  const unmet = gmsOwn && sheet.hidden && sheet.status === "approved";
  return (
    <Stages scenes={scenes}>
      {(gmsOwn || passages.length > 0) && (
        <Panel
          title={gm ? "Secrets" : "What you know"}
          note={unmet && "The players don't know of this NPC yet."}
        >
          {unmet && <RevealNpc sheetId={sheet.id} hasTeam={hasTeam} />}
          <Secrets subjectId={sheet.id} passages={passages} gm={gm} />
          {(unmet || passages.length > 0) && <StagePicker />}
        </Panel>
      )}
      <Appearances appearances={appearances} href={href} />
      <Panel title="My notes">
        <PrivateNote subjectId={sheet.id} {...note} />
      </Panel>
      <LinkPreviews />
    </Stages>
  );
}

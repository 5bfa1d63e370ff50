import type { ReactNode } from "react";
import type { SheetTile } from "@/lib/server/verbs/sheets/list";
import { ButtonLink } from "../ui/button";
import { PageHeader } from "../ui/card";
import { Notice } from "../ui/notice";
import { DeleteSheet } from "./delete-sheet";

interface Props {
  tile: SheetTile;
  href: string;
  mine: boolean;
  gm: boolean;
}

export function UnreadableSheet({ tile: { id, name }, href, mine, gm }: Props): ReactNode {
  return (
    <>
      <PageHeader title={name} />
      <Notice tone="warn">This sheet can&apos;t be read. The server&apos;s log has the details.</Notice>
      <div className="flex flex-wrap gap-1.5">
        {mine && (
          <ButtonLink small href={`${href}/sheets/${id}/history`}>
            Revisions
          </ButtonLink>
        )}
        {gm && <DeleteSheet sheetId={id} name={name} />}
      </div>
    </>
  );
}

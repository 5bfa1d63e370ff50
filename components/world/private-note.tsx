"use client";

import type { ReactNode } from "react";
import { savePrivateNoteAction } from "@/app/actions/world";
import { useCampaign } from "../campaign/context";
import { TextEdit } from "./text-edit";

export function PrivateNote({
  subjectId,
  ...text
}: {
  subjectId: string;
  body: string;
  html: string;
  openIfEmpty?: boolean;
}): ReactNode {
  const campaignId = useCampaign().id;
  return (
    <TextEdit
      {...text}
      draft={`private-note:${subjectId}`}
      label="A private note"
      placeholder="No page shows this to anyone else, the GM included."
      save={(request) => savePrivateNoteAction({ campaignId, subjectId, ...request })}
    />
  );
}

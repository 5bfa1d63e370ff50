"use client";

import type { ReactNode } from "react";
import { pickableSheetsAction } from "@/app/actions/sheets";
import { useCampaign } from "../campaign/context";
import { SelectField } from "../ui/fields";
import { useFetched } from "../ui/use-fetched";

interface Props {
  label: string;
  kinds: string[];
  value: string;
  onChange(id: string): void;
}

/** Picks one of the approved sheets that the viewer may see. */
export function SheetPicker({ kinds, ...select }: Props): ReactNode {
  const campaignId = useCampaign().id;
  const found = useFetched(kinds.join(" "), () => pickableSheetsAction({ campaignId, kinds }));
  const sheets = Array.isArray(found) ? found : [];
  const options = sheets.map(({ id, name, owner }) => ({ value: id, label: `${name} (${owner})` }));
  const prompt = sheets.length > 0 ? "Choose…" : "No approved sheets yet";
  const first = Array.isArray(found) ? prompt : found ? "The list couldn't be loaded" : "Loading…";
  return <SelectField {...select} options={[{ value: "", label: first }, ...options]} />;
}

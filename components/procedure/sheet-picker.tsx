"use client";

import { useEffect, useState, type ReactNode } from "react";
import { pickableSheetsAction } from "@/app/actions/sheets";
import { useCampaign } from "../campaign/context";
import { SelectField } from "../ui/fields";

interface Props {
  label: string;
  kinds: string[];
  value: string;
  onChange(id: string): void;
}

/** Picks one of the approved sheets that the viewer may see. */
export function SheetPicker({ kinds, ...select }: Props): ReactNode {
  const campaignId = useCampaign().id;
  const [found, setFound] = useState<{ first: string; options: { value: string; label: string }[] }>();
  const wanted = kinds.join(" ");
  useEffect(() => {
    const failed = (): void => setFound({ first: "The list couldn't be loaded", options: [] });
    pickableSheetsAction({ campaignId, kinds: wanted.split(" ") }).then((result) => {
      if (!Array.isArray(result)) return failed();
      const options = result.map(({ id, name, owner }) => ({ value: id, label: `${name} (${owner})` }));
      setFound({ first: options.length > 0 ? "Choose…" : "No approved sheets yet", options });
    }, failed);
  }, [campaignId, wanted]);
  return (
    <SelectField
      {...select}
      options={[{ value: "", label: found?.first ?? "Loading…" }, ...(found?.options ?? [])]}
    />
  );
}

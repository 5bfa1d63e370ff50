"use client";

import type { ReactNode } from "react";
import { copySheetAction } from "@/app/actions/text";
import { CopyParts, useFormat } from "./copy-parts";
import { useReading } from "./use-reading";

export default function CopySheet({ sheetId }: { sheetId: string }): ReactNode {
  const [format, setFormat] = useFormat();
  const reading = useReading(copySheetAction, { sheetId, format });
  return (
    <>
      <p className="text-sm text-muted">
        The text holds all that you can see of this sheet, and pastes back in.
      </p>
      <CopyParts format={format} onFormat={setFormat} reading={reading} />
    </>
  );
}

"use client";

import { useState, type ReactNode } from "react";
import { copyProcedureAction } from "@/app/actions/text";
import { CheckField, SelectField } from "../ui/fields";
import { CopyParts, useFormat } from "./copy-parts";
import { Segments } from "./segments";
import { useReading } from "./use-reading";

const WHAT = { turn: "Turn", round: "Round", log: "Whole log", status: "Status" };

export default function CopyLog({ procedureId, as }: { procedureId: string; as: string | null }): ReactNode {
  const [format, setFormat] = useFormat();
  const [what, setWhat] = useState<keyof typeof WHAT>("turn");
  const [picked, setPicked] = useState<{ round?: number; step?: number }>({});
  const [extras, setExtras] = useState({ arithmetic: false, chat: false });
  const reading = useReading(copyProcedureAction, { procedureId, as, format, what, ...picked, ...extras });
  const { rounds = [], turns = [], round, step } = { ...reading.value, ...picked };
  return (
    <div className="space-y-3">
      <p className="text-sm text-muted">
        The text holds all that your view does, its secrets too. Read it before you post it.
      </p>
      <Segments
        label="What to copy"
        options={WHAT}
        value={what}
        onChange={(next: keyof typeof WHAT) => setWhat(next)}
      />
      <div className="flex flex-wrap gap-2 empty:hidden">
        {(what === "round" || what === "turn") && rounds.length > 1 && (
          <SelectField
            label="Which round"
            className="flex-1 basis-28"
            options={rounds.map((each) => ({
              value: String(each),
              label: each ? `Round ${each}` : "The opening",
            }))}
            value={String(round)}
            onChange={(value) => setPicked({ round: Number(value) })}
          />
        )}
        {what === "turn" && turns.length > 0 && (
          <SelectField
            label="Which turn"
            className="min-w-0 flex-3 basis-48"
            options={turns.map((each) => ({ value: String(each.step), label: each.text.slice(0, 70) }))}
            value={String(step)}
            onChange={(value) => setPicked({ round, step: Number(value) })}
          />
        )}
      </div>
      {what !== "status" && (
        <div className="flex flex-wrap gap-x-4">
          <CheckField
            label="With the arithmetic"
            value={extras.arithmetic}
            onChange={(arithmetic) => setExtras({ ...extras, arithmetic })}
          />
          {what !== "turn" && (
            <CheckField
              label="With chat"
              value={extras.chat}
              onChange={(chat) => setExtras({ ...extras, chat })}
            />
          )}
        </div>
      )}
      <CopyParts format={format} onFormat={setFormat} reading={reading} />
    </div>
  );
}

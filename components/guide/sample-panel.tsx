import type { ReactNode } from "react";
import type { SampleGuide } from "@/lib/server/verbs/guides/read";
import { Panel } from "../ui/card";
import { HideGuide } from "./hide-guide";
import { TakeOver } from "./take-over";

const NOTES = {
  player:
    "The computer tells this story and referees its fights. Anything else that needs a GM, such as a new sheet, waits until you take the chair.",
  gm: "The computer plays your one player. Change what you like, and delete the campaign in its settings when you are done.",
};

export function SamplePanel({ guide: { part, hidden } }: { guide: SampleGuide }): ReactNode {
  return (
    <Panel title="This is a sample" note={NOTES[part]}>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {part === "player" && <TakeOver />}
        {hidden && <HideGuide hide={false}>Show the hints</HideGuide>}
      </div>
    </Panel>
  );
}

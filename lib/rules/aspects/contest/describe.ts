import { tokenSpot } from "../../core/battle/helpers";
import { ROUTINE, type Cue, type Line } from "../../core/procedure";
import { listOf, plural } from "../../core/words";
import type { ContestEvent, Judgement } from "./types";

export function blowText(blow: Judgement["blow"]): string {
  return blow ? `${plural(blow.hits, "hit")} on ${blow.name}.` : "";
}

function judgedCue(names: string[], blow: Judgement["blow"]): Cue {
  if (!blow) return { kind: "act", by: names };
  return { kind: "attack", by: names.filter((name) => name !== blow.name), on: [blow.name] };
}

export function describe(event: ContestEvent): Line {
  switch (event.type) {
    case "sealed":
      return { text: `${event.name} has declared.`, cue: ROUTINE };
    case "saidAloud":
      return { text: `Said aloud: what ${listOf(event.names)} will do.`, cue: ROUTINE };
    case "declared": {
      const hope = event.intent ? `, hoping for “${event.intent}”` : "";
      return {
        text: `${event.name}: “${event.action}”${hope}.${event.harm ? " It means harm." : ""}`,
        cue: { kind: "reveal" },
      };
    }
    case "judged":
      return {
        text: `${event.title}: ${event.verdict}. ${blowText(event.blow)}`.trim(),
        detail: [event.working],
        dice: event.dice,
        cue: judgedCue(event.names ?? [], event.blow),
      };
    case "hit": {
      const { id, name, hits, taken, endurance } = event;
      return {
        text: `${name} takes ${plural(hits, "hit")}${taken >= endurance ? " and is out" : ""}.`,
        detail: [`${taken} of ${endurance} taken`],
        pops: [{ spot: tokenSpot(id), text: plural(hits, "hit"), tone: "harm" }],
      };
    }
    case "told":
      return { text: `${event.by} tells it: ${event.text}` };
  }
}

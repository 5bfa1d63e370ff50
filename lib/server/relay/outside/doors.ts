import type { APIButtonComponentWithCustomId } from "discord-api-types/v10";
import { clip } from "@/lib/rules/text/discord";

/** A button that anyone may press, and that opens the presser's own screen. It carries no right to anything. */
export type Door = { to: "procedure" | "sheet" | "scene"; id: string } | { to: "waiting" };

const BUTTON = 2;
const [PRIMARY, SECONDARY] = [1, 2];

export function doorButton(door: Door, label: string): APIButtonComponentWithCustomId {
  return {
    type: BUTTON,
    style: door.to === "waiting" ? SECONDARY : PRIMARY,
    label: clip(label, 80),
    custom_id: door.to === "waiting" ? "open:waiting" : `open:${door.to}:${door.id}`,
  };
}

export function parseDoor(customId: string): Door | undefined {
  const [word, to, id] = customId.split(":");
  if (word !== "open") return undefined;
  if (to === "waiting") return { to };
  return (to === "procedure" || to === "sheet" || to === "scene") && id ? { to, id } : undefined;
}

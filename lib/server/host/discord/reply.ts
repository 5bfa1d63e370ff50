import {
  ComponentType,
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
} from "discord-api-types/v10";
import type { Refusal } from "@/lib/rules/core/refusal";
import { discordParts, escapeDiscord } from "@/lib/rules/text/discord";
import { warning } from "./words";

export type ControlRow = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Message {
  content: string;
  components?: ControlRow[];
  /** Further messages, for what one can't hold. */
  more?: string[];
  /** The whole channel sees it. Otherwise only the one who asked does. */
  aloud?: boolean;
}

export type Reply = Message | { modal: APIModalInteractionResponseCallbackData };

const BUTTONS_A_ROW = 5;

export function rowsOf(buttons: APIComponentInMessageActionRow[]): ControlRow[] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_A_ROW) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons.slice(row * BUTTONS_A_ROW, (row + 1) * BUTTONS_A_ROW),
  }));
}

export function inParts([content = "", ...more]: string[], aloud = false): Message {
  return { content, more, aloud };
}

export const refusalReply = ({ refused }: Refusal): Message => ({ content: warning(refused) });

/** Discord keeps no copy of what was typed in a form, so a refusal hands it back. */
export function handedBack(texts: string[]): string[] {
  const lines = texts.flatMap((text) => escapeDiscord(text).split("\n"));
  return texts.length > 0 ? discordParts(["-# What you wrote:", ...lines]) : [];
}

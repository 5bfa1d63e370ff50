import {
  ButtonStyle,
  ComponentType,
  TextInputStyle,
  type APIButtonComponentWithCustomId,
} from "discord-api-types/v10";
import { eq } from "drizzle-orm";
import { discordScreens } from "@/db/schema";
import { clip } from "@/lib/rules/text/discord";
import { db, now } from "../../core/hall";
import { newId } from "../../core/ids";
import { stop } from "../../core/refused";
import { makeChange } from "../../relay/relay";
import type { User } from "../../store/users";
import type { Control } from "./controls";
import type { ControlRow, Reply } from "./reply";

export const MOST_OPTIONS = 25;
export const MOST_INPUTS = 5;
const LONGEST_INPUT = 4000;

export interface Option {
  label: string;
  detail?: string;
  picked?: boolean;
}

export interface Input {
  label: string;
  hint?: string;
  value: string;
  maxLength: number;
  optional?: boolean;
  long?: boolean;
}

/** Makes the controls of one private message, within Discord's limits, and remembers what each means. */
export interface Screen {
  button(
    label: string,
    control: Control,
    style?: APIButtonComponentWithCustomId["style"],
  ): APIButtonComponentWithCustomId;
  /** Its values are the options' places in the list. With `most`, any number up to that may be picked. */
  select(prompt: string, options: Option[], control: Control, most?: number): ControlRow;
  modal(title: string, inputs: Input[], control: Control): Reply;
}

/** Discord refuses an empty label. */
const labelOf = (text: string, limit: number): string => clip(text, limit) || "…";

export function onScreen(user: User, draw: (screen: Screen) => Reply): Reply {
  const id = newId();
  const controls: Control[] = [];
  const idFor = (control: Control): string => `screen:${id}:${controls.push(control) - 1}`;
  const reply = draw({
    button: (label, control, style = ButtonStyle.Secondary) => ({
      type: ComponentType.Button,
      style,
      label: labelOf(label, 80),
      custom_id: idFor(control),
    }),
    select: (prompt, options, control, most) => ({
      type: ComponentType.ActionRow,
      components: [
        {
          type: ComponentType.StringSelect,
          custom_id: idFor(control),
          placeholder: labelOf(prompt, 150),
          ...(most && { min_values: 0, max_values: Math.min(most, options.length) }),
          options: options.map(({ label, detail = "", picked }, index) => ({
            label: labelOf(label, 100),
            value: String(index),
            description: clip(detail, 100) || undefined,
            default: picked,
          })),
        },
      ],
    }),
    modal: (title, inputs, control) => ({
      modal: {
        custom_id: idFor(control),
        title: labelOf(title, 45),
        components: inputs.map(({ label, hint = "", value, maxLength, optional, long }, index) => ({
          type: ComponentType.Label,
          label: labelOf(label, 45),
          description: clip(hint, 100) || undefined,
          component: {
            type: ComponentType.TextInput,
            custom_id: String(index),
            style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
            required: !optional,
            max_length: Math.min(maxLength, LONGEST_INPUT),
            value: value.slice(0, Math.min(maxLength, LONGEST_INPUT)).replace(/\p{Cs}/gu, "") || undefined,
          },
        })),
      },
    }),
  });
  if (controls.length > 0)
    makeChange(() =>
      db().insert(discordScreens).values({ id, userId: user.id, controls, createdAt: now() }).run(),
    );
  return reply;
}

export interface Press {
  screenId: string;
  control: Control;
  spent: boolean;
}

/** What a control means, for the one user that it was made for. */
export function pressOf(user: User, customId: string): Press {
  const [, screenId = "", index] = customId.split(":");
  const row = db().select().from(discordScreens).where(eq(discordScreens.id, screenId)).get();
  const control = (row?.controls as Control[] | undefined)?.[Number(index)];
  if (!row || !control)
    stop("stale", "That message is too old to answer, so nothing was changed. Use /waiting for a new one.");
  if (row.userId !== user.id) stop("forbidden", "Those choices are someone else's, so nothing was changed.");
  return { screenId, control, spent: row.spent };
}

export function spend(screenId: string): void {
  makeChange(() =>
    db().update(discordScreens).set({ spent: true }).where(eq(discordScreens.id, screenId)).run(),
  );
}

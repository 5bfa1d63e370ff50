import {
  ApplicationCommandOptionType,
  InteractionContextType,
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteraction,
} from "discord-api-types/v10";
import { stop } from "../../../core/refused";
import { MOST_OPTIONS } from "../screens";
import type { Reply } from "../reply";
import { link, unlink } from "./account";
import { senderOf, userBehind, type Call, type Command } from "./call";
import { matching, named, titleOf } from "./candidates";
import { mirror, tie, unmirror, untie } from "./channel";
import { balances, roll, rule, sheet } from "./look-up";
import { post } from "./post";
import { waiting } from "./waiting";

const COMMANDS: Command[] = [
  waiting,
  post,
  roll,
  sheet,
  rule,
  balances,
  link,
  unlink,
  tie,
  untie,
  mirror,
  unmirror,
];

type Used = APIApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction;

export function commandDefinitions(): object[] {
  const { Guild, BotDM } = InteractionContextType;
  return COMMANDS.map(({ name, description, options = [], inServers }) => ({
    name,
    description,
    contexts: inServers ? [Guild] : [Guild, BotDM],
    options: options.map(({ flag, candidates, maxLength = 200, ...option }) =>
      flag
        ? { ...option, type: ApplicationCommandOptionType.Boolean }
        : {
            ...option,
            type: ApplicationCommandOptionType.String,
            max_length: maxLength,
            autocomplete: candidates !== undefined,
          },
    ),
  }));
}

function givenIn({ data }: Used): { name: string; value?: unknown; focused?: boolean }[] {
  return ("options" in data && data.options) || [];
}

function callOf(interaction: Used): { command: Command; call: Call } {
  const command =
    COMMANDS.find(({ name }) => name === interaction.data.name) ??
    stop("stale", "The bot no longer has that command.");
  const valueOf = (option: string): unknown =>
    givenIn(interaction).find(({ name }) => name === option)?.value;
  const sender = senderOf(interaction);
  const call: Call = {
    interaction,
    sender,
    user: () => userBehind(sender),
    text: (option) => String(valueOf(option) ?? "").trim() || undefined,
    flag: (option) => valueOf(option) === true,
    picked(option) {
      const typed = call.text(option);
      const candidates = command.options?.find(({ name }) => name === option)?.candidates;
      return typed && candidates ? named(candidates(call), typed) : undefined;
    },
  };
  return { command, call };
}

export function runCommand(interaction: APIApplicationCommandInteraction): Reply {
  const { command, call } = callOf(interaction);
  const lacking = command.options?.find(({ name, required }) => required && !call.text(name));
  if (lacking) stop("invalid", `Fill in “${lacking.name}”.`);
  return command.run(call);
}

export function suggestFor(
  interaction: APIApplicationCommandAutocompleteInteraction,
): { name: string; value: string }[] {
  const { command, call } = callOf(interaction);
  const focused = givenIn(interaction).find((option) => option.focused)?.name ?? "";
  const candidates = command.options?.find(({ name }) => name === focused)?.candidates?.(call) ?? [];
  return matching(candidates, call.text(focused) ?? "")
    .slice(0, MOST_OPTIONS)
    .map((each) => ({ name: titleOf(each), value: each.id }));
}

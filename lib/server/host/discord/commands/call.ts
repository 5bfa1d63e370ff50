import type { APIInteraction } from "discord-api-types/v10";
import { must } from "@/lib/rules/core/json";
import { publicOrigin } from "../../../core/origin";
import { accepted, stop } from "../../../core/refused";
import { linkedUser, tieAt, type Tie } from "../../../store/discord";
import type { User } from "../../../store/users";
import { listCampaigns } from "../../../verbs/campaigns/read";
import type { DiscordAccount } from "../../../verbs/discord/link";
import type { Reply } from "../reply";

/** Something that an option can name. */
export interface Candidate {
  id: string;
  name: string;
  /** Tells it from others of the same name. */
  note?: string;
}

export interface CommandOption {
  name: string;
  description: string;
  required?: boolean;
  flag?: true;
  maxLength?: number;
  /** Discord suggests these as one types. */
  candidates?(call: Call): Candidate[];
}

export interface Command {
  name: string;
  description: string;
  options?: CommandOption[];
  /** It makes no sense in a direct message. */
  inServers?: true;
  run(call: Call): Reply;
}

/** One use of a command. */
export interface Call {
  interaction: APIInteraction;
  sender: DiscordAccount;
  /** Refuses a sender who hasn't linked an account. */
  user(): User;
  text(option: string): string | undefined;
  flag(option: string): boolean;
  /** What the option names, whether it was picked from the suggestions or typed out. */
  picked(option: string): Candidate | undefined;
}

export function senderOf({ member, user }: APIInteraction): DiscordAccount {
  const { id, username } = must(member?.user ?? user, "The sender");
  return { discordId: id, name: username };
}

export function userBehind({ discordId }: DiscordAccount): User {
  const page = publicOrigin() ? `at ${publicOrigin()}/account` : "on the site";
  return (
    linkedUser(discordId) ??
    stop(
      "forbidden",
      `Your Discord account isn't linked yet. Get a code from your account page ${page}, and send it here with /link.`,
    )
  );
}

/** That of the channel, or of the channel that this thread is in. */
export function tieHere({ interaction: { channel } }: Call): Tie | undefined {
  const parentId = channel && "thread_metadata" in channel ? channel.parent_id : undefined;
  return channel && tieAt(parentId ?? channel.id);
}

/** In a tied channel, its campaign. Anywhere else, all of the user's. */
export function campaignsHere(call: Call): (Candidate & { role: string })[] {
  const own = accepted(listCampaigns(call.user(), {}));
  const tie = tieHere(call);
  const here = tie ? own.filter(({ id }) => id === tie.campaignId) : own;
  if (here.length === 0)
    stop(
      "forbidden",
      tie
        ? "You aren't a member of this channel's campaign. Ask its GM for an invite link."
        : "You aren't in any campaign yet.",
    );
  return here;
}

/** With several campaigns in reach, each candidate says which it is from. */
export function fromEach(call: Call, list: (campaignId: string) => Candidate[]): Candidate[] {
  const campaigns = campaignsHere(call);
  return campaigns.flatMap(({ id, name }) =>
    list(id).map((each) =>
      campaigns.length > 1 ? { ...each, note: [each.note, name].filter(Boolean).join(", ") } : each,
    ),
  );
}

/** For an option that may be left out where there is no choice. */
export function theOnly<T>(candidates: T[], otherwise: string): T {
  return candidates.length === 1 ? must(candidates[0]) : stop("invalid", otherwise);
}

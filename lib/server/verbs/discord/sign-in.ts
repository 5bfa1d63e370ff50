import { clip } from "@/lib/rules/text/discord";
import type { Refusal } from "@/lib/rules/core/refusal";
import { answering } from "../../core/answering";
import { HOUR, LIMITS, throttle } from "../../core/limits";
import { publicOrigin } from "../../core/origin";
import { discordOrigin } from "../../core/outside";
import { found } from "../../core/refused";
import { setting } from "../../core/settings";
import { makeChange } from "../../relay/relay";
import { linkedUser } from "../../store/discord";
import { addUser, nameKey, userById, userNamed, type User } from "../../store/users";
import { checkWelcome } from "../accounts/sign-up";
import { joinByInvite, landingPath } from "../campaigns/invites";
import { addLink, type DiscordAccount } from "./link";

export interface SignInSettings {
  site: string;
  discord: string;
  clientId: string;
  clientSecret: string;
}

/** Null unless all that it needs is set. */
export function discordSignIn(): SignInSettings | null {
  const [site, discord, bot] = [publicOrigin(), discordOrigin(), setting("discordBot")];
  return site && discord && bot?.secret
    ? { site, discord, clientId: bot.applicationId, clientSecret: bot.secret }
    : null;
}

/** It is at the site's public address, for that is where Discord sends the browser back to. */
export function discordSignInLink(wish: { invite?: string; next?: string } = {}): string | null {
  const site = discordSignIn()?.site;
  const asked = new URLSearchParams(Object.entries(wish).filter(([, value]) => value));
  return site ? `${site}/api/auth/discord${asked.size > 0 ? `?${asked}` : ""}` : null;
}

/** A name that is taken is somebody else's, whatever Discord calls this person. */
function freeName(wanted: string): string {
  const name = nameKey(clip(wanted, 34)) ? clip(wanted, 34) : "Tamer";
  let [candidate, count] = [name, 1];
  while (userNamed(candidate)) candidate = `${name} ${++count}`;
  return candidate;
}

function signUpWith(account: DiscordAccount, name: string, invite: string | undefined): User {
  checkWelcome(invite);
  throttle("sign-up", LIMITS.signUpsAnHour, HOUR, "There have been too many new accounts just now.");
  const user = addUser(freeName(name), null);
  addLink(user.id, account);
  return user;
}

/** Finds the user behind an account that Discord has vouched for, or makes one where a new account is welcome. */
export function enterWithDiscord(
  account: DiscordAccount,
  displayName: string,
  invite: string | undefined,
): { id: string; epoch: number; path: string | null } | Refusal {
  return answering(() =>
    makeChange(() => {
      const known = linkedUser(account.discordId);
      const user = known ?? signUpWith(account, displayName, invite);
      const entered = { id: user.id, epoch: found(userById(user.id)).signInEpoch };
      if (invite === undefined) return { ...entered, path: null };
      // One who has an account is asked before they join, as when they come with a password.
      return { ...entered, path: known ? `/join/${invite}` : landingPath(joinByInvite(user, invite)) };
    }),
  );
}

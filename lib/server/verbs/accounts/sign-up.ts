import * as z from "zod";
import type { Refusal } from "@/lib/rules/core/refusal";
import { refusalFor } from "../../core/answering";
import { id, line } from "../../core/ids";
import { HOUR, LIMITS, throttle } from "../../core/limits";
import { parse } from "../../core/parse";
import { stop } from "../../core/refused";
import { setting } from "../../core/settings";
import { makeChange } from "../../relay/relay";
import { addUser, hasAccounts, type User } from "../../store/users";
import { joinByInvite, liveInvite, type Joined } from "../campaigns/invites";
import { hashPassword, newPassword } from "./passwords";

const schema = z.object({ name: line("Your name", 40), password: newPassword, invite: id.optional() });

export function signUpState(): "first" | "open" | "closed" {
  if (!hasAccounts()) return "first";
  return setting("openSignUp") ? "open" : "closed";
}

export function checkWelcome(invite: string | undefined): void {
  if (invite !== undefined) liveInvite(invite);
  else if (signUpState() === "closed")
    stop("forbidden", "This site takes new accounts by invite only. Ask your GM for a link.");
}

export async function signUp(
  raw: z.input<typeof schema>,
): Promise<{ user: User; joined: Joined | null } | Refusal> {
  try {
    const { name, password, invite } = parse(schema, raw);
    checkWelcome(invite);
    throttle("sign-up", LIMITS.signUpsAnHour, HOUR, "There have been too many new accounts just now.");
    const hash = await hashPassword(password);
    return makeChange(() => {
      // Someone else may have become the first account while the password was being hashed.
      checkWelcome(invite);
      const user = addUser(name, hash);
      return { user, joined: invite === undefined ? null : joinByInvite(user, invite) };
    });
  } catch (error) {
    return refusalFor(error);
  }
}

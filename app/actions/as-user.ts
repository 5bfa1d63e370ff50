import { refresh } from "next/cache";
import { decline, isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { currentUser } from "@/lib/server/host/session";
import type { User } from "@/lib/server/store/users";

export const SIGNED_OUT = decline(
  "forbidden",
  "You are signed out. Sign in again in another tab, then try once more here: nothing you typed is lost.",
);

type Work<Input, Result> = (user: User, input: Input) => Result | Refusal | Promise<Result | Refusal>;
type Action<Input, Result> = (input: Input) => Promise<Result | Refusal>;

/** A server function as an action of whoever is signed in. */
export function asUser<Input, Result>(work: Work<Input, Result>): Action<Input, Result> {
  return async (input) => {
    const user = await currentUser();
    return user ? work(user, input) : SIGNED_OUT;
  };
}

/** The same, and the page that called it is drawn again in the same round trip. */
export function refreshing<Input, Result>(work: Work<Input, Result>): Action<Input, Result> {
  return async (input) => {
    const result = await asUser(work)(input);
    if (!isRefusal(result)) refresh();
    return result;
  };
}

"use server";

import { redirect } from "next/navigation";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { localPath } from "@/lib/server/core/origin";
import { endSession, startSession } from "@/lib/server/host/session";
import { makeResetLink, setOpenSignUp } from "@/lib/server/verbs/accounts/admin";
import { backUpNow } from "@/lib/server/host/backup";
import { changePassword, resetPassword } from "@/lib/server/verbs/accounts/change-password";
import { signUp } from "@/lib/server/verbs/accounts/sign-up";
import { landingPath } from "@/lib/server/verbs/campaigns/invites";
import { asUser, refreshing } from "./as-user";

export async function signInAction(input: {
  name: string;
  password: string;
  next?: string;
}): Promise<Refusal> {
  return (await startSession(input.name, input.password)) ?? redirect(localPath(input.next));
}

export async function signUpAction(input: {
  name: string;
  password: string;
  invite?: string;
}): Promise<Refusal> {
  const made = await signUp(input);
  if (isRefusal(made)) return made;
  return (
    (await startSession(made.user.name, input.password)) ??
    redirect(made.joined ? landingPath(made.joined) : "/")
  );
}

export async function signOutAction(): Promise<void> {
  await endSession();
  redirect("/sign-in");
}

export async function resetPasswordAction(input: { token: string; password: string }): Promise<Refusal> {
  const done = await resetPassword(input);
  if (isRefusal(done)) return done;
  return (await startSession(done.name, input.password)) ?? redirect("/");
}

export const changePasswordAction = refreshing(async (user, input: { current: string; password: string }) => {
  const done = await changePassword(user, input);
  return isRefusal(done) ? done : ((await startSession(done.name, input.password)) ?? done);
});

export const setOpenSignUpAction = refreshing(setOpenSignUp);
export const makeResetLinkAction = asUser(makeResetLink);
export const backUpNowAction = asUser(backUpNow);

import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { isRefusal, isServerTrouble, type Refusal } from "@/lib/rules/core/refusal";
import { currentUser } from "@/lib/server/host/session";
import type { User } from "@/lib/server/store/users";
import type { Verb } from "@/lib/server/verbs/verb";

export const signedInUser = cache(currentUser);

/** The signed-in user. Anyone else goes to sign in, and comes back here. */
export async function signedIn(): Promise<User> {
  const user = await signedInUser();
  if (user) return user;
  const here = (await headers()).get("x-tamerhall-path") ?? "/";
  redirect(here === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next: here })}`);
}

/** Reads for a page. What the viewer may not see is "not found". */
export async function load<Input, Result>(read: Verb<Input, Result>, input: Input): Promise<Result> {
  const result: Result | Refusal = read(await signedIn(), input);
  if (isRefusal(result) && isServerTrouble(result)) throw new Error(result.refused);
  return isRefusal(result) ? notFound() : result;
}

/** The same, for something that must belong to the campaign in the address. */
export async function loadIn<Input, Result extends { campaignId: string }>(
  campaignId: string,
  read: Verb<Input, Result>,
  input: Input,
): Promise<Result> {
  const result = await load(read, input);
  return result.campaignId === campaignId ? result : notFound();
}

export interface RouteProps<Name extends string = never> {
  params: Promise<Record<Name | "campaignId", string>>;
  searchParams: Promise<Record<string, string>>;
}

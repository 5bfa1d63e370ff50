import * as z from "zod";
import type { Refusal } from "@/lib/rules/core/refusal";
import { refusalFor } from "../../core/answering";
import { hall } from "../../core/hall";
import { LIMITS, MINUTE, throttle } from "../../core/limits";
import { parse } from "../../core/parse";
import { stop } from "../../core/refused";
import { nameKey, userNamed } from "../../store/users";
import { passwordMatches } from "./passwords";

const schema = z.object({ name: z.string().max(200), password: z.string().max(200) });

export function forgetFailures(name: string): void {
  hall().attempts.delete(`sign-in:${nameKey(name)}`);
}

/** An attempt counts before it is judged, so that many at once can't slip under the limit. */
export async function checkPassword(raw: unknown): Promise<{ id: string; epoch: number } | Refusal> {
  try {
    const { name, password } = parse(schema, raw);
    throttle("sign-in", LIMITS.signInsAMinute, MINUTE, "Too many people are signing in just now.");
    const window = LIMITS.signInMinutes * MINUTE;
    throttle(
      `sign-in:${nameKey(name)}`,
      LIMITS.signInFailures,
      window,
      "Too many wrong passwords for this name.",
    );
    const user = userNamed(name);
    const matches = await passwordMatches(password, user?.passwordHash);
    if (!user || !matches) stop("forbidden", "That name and password don't match an account.");
    forgetFailures(name);
    return { id: user.id, epoch: user.signInEpoch };
  } catch (error) {
    return refusalFor(error);
  }
}

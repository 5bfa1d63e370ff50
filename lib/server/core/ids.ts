import { createHash, randomBytes } from "node:crypto";
import * as z from "zod";

/** 80 random bits, in letters and digits. Ids say nothing of how many there are. */
export function newId(): string {
  return BigInt(`0x${randomBytes(10).toString("hex")}`)
    .toString(36)
    .padStart(16, "0");
}

/** For an address that grants something to whoever knows it. */
export function newToken(): string {
  return newId() + newId();
}

export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export const id = z.string().max(100);

/** One line of a user's text, with an error that names it. */
export function line(what: string, most: number): z.ZodType<string, string> {
  return z
    .string()
    .transform((text) => text.replace(/[\p{Cc}\s]+/gu, " ").trim())
    .pipe(
      z.string().min(1, `${what} can't be empty.`).max(most, `${what} can have at most ${most} characters.`),
    );
}

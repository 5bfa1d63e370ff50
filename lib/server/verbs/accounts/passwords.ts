import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import * as z from "zod";

const COST = 2 ** 15;
const LANES = 3;

export const newPassword = z
  .string()
  .min(8, "A password needs at least 8 characters.")
  .max(200, "A password can have at most 200 characters.");

function derive(password: string, salt: Buffer, cost: number, lanes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { N: cost, r: 8, p: lanes, maxmem: 256 * cost * 8 };
    scrypt(password.normalize("NFKC"), salt, 32, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** The cost is stored with the hash, so that it can be raised later. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST, LANES);
  return ["scrypt", COST, LANES, salt.toString("base64"), key.toString("base64")].join("$");
}

/** With no hash it does the same work, so that the time taken doesn't tell which names exist. */
export async function passwordMatches(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, cost = COST, lanes = LANES, salt = "", expected] = hash?.split("$") ?? [];
  const key = await derive(password, Buffer.from(salt, "base64"), Number(cost), Number(lanes));
  return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, "base64"));
}

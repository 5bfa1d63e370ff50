import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { hall } from "./hall";

/** What sign-in cookies are sealed with. It is made in the data folder on first use. */
export function siteSecret(): string {
  if (process.env.AUTH_SECRET) return process.env.AUTH_SECRET;
  const file = path.join(/*turbopackIgnore: true*/ hall().dataDir, "secret");
  if (!existsSync(file)) {
    writeFileSync(`${file}.partial`, randomBytes(32).toString("base64url"), { mode: 0o600 });
    renameSync(`${file}.partial`, file);
  }
  return (process.env.AUTH_SECRET = readFileSync(file, "utf8").trim());
}

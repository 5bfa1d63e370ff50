import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { encode } from "next-auth/jwt";
import { seededDice } from "@/lib/rules/core/dice";
import { closeHall, db, openHall } from "@/lib/server/core/hall";
import { putSetting } from "@/lib/server/core/settings";
import { packHistory } from "@/lib/server/host/tidy";
import { hallTools } from "../support/hall-tools";

const SECRET = "only for the benchmark";
const COOKIE = "authjs.session-token";

export async function cookieFor(user) {
  return `${COOKIE}=${await encode({ token: { sub: `${user.id}.0` }, secret: SECRET, salt: COOKIE })}`;
}

/** Fills a new data folder through the server's own functions. */
export async function seeded(fill) {
  const dataDir = mkdtempSync(path.join(tmpdir(), "tamerhall-bench-"));
  writeFileSync(path.join(dataDir, "secret"), SECRET);
  // A clock that runs fast keeps the filling under the rate limits.
  let time = Date.UTC(2020, 0, 1);
  openHall(dataDir, () => (time += 1000), seededDice(1));
  db().$client.exec("begin");
  const made = await fill(hallTools());
  await packHistory();
  putSetting("lastBackup", Date.now());
  db().$client.exec("commit");
  closeHall();
  return { dataDir, ...made };
}

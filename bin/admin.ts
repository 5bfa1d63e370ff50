// The commands of `tamerhall` that need the server's code. The build bundles this file.
import { existsSync } from "node:fs";
import path from "node:path";
import { writeBackup } from "@/lib/server/core/backup-files";
import { closeHall, dataDirectory, db } from "@/lib/server/core/hall";
import { publicOrigin } from "@/lib/server/core/origin";
import { transact } from "@/lib/server/core/transact";
import { restoreBackup } from "@/lib/server/host/restore";
import { userNamed } from "@/lib/server/store/users";
import { issueResetLink } from "@/lib/server/verbs/accounts/change-password";
import { DATABASE_FILE } from "@/db/open";

async function withDatabase(work: () => string | Promise<string>): Promise<string> {
  if (!existsSync(path.join(dataDirectory(), DATABASE_FILE))) {
    throw new Error(`There is no database in ${dataDirectory()}. Set DATA_DIR to the server's data folder.`);
  }
  try {
    return await work();
  } finally {
    closeHall();
  }
}

/** Only to a person: a script that runs the command gets the path and nothing else. */
function showProgress(share: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(share < 1 ? `\rBacking up: ${Math.floor(share * 100)}%` : "\r\u001b[K");
}

export function backup(): Promise<string> {
  return withDatabase(() =>
    writeBackup(db().$client, dataDirectory(), "manual", Date.now(), showProgress).finally(() =>
      showProgress(1),
    ),
  );
}

export async function restore(file: string): Promise<string> {
  const aside = await restoreBackup(dataDirectory(), file, Date.now());
  return `Restored ${file}.${aside ? ` The database that it replaced is now ${aside}.` : ""}`;
}

export function resetPassword(name: string): Promise<string> {
  return withDatabase(() => {
    const user = userNamed(name);
    if (!user) throw new Error(`There is no account called “${name}”.`);
    const origin = publicOrigin() ?? `http://127.0.0.1:${process.env.PORT || 3000}`;
    return `${user.name} can set a new password here, once, within a day:\n${origin}${transact(() => issueResetLink(user.id))}`;
  });
}

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { DATABASE_FILE, openDatabase } from "@/db/open";
import { seededDice } from "@/lib/rules/core/dice";
import { closeHall, db, hall, openHall as open } from "@/lib/server/core/hall";
import { resume } from "@/lib/server/host/clock";
import { tick } from "@/lib/server/host/scheduler";
import { listen } from "@/lib/server/relay/streams/hub";
import { hallTools } from "./hall-tools";
import { undeclaredIds } from "./undeclared-ids";

export { ok } from "./hall-tools";

let migrated;

/** Running the migrations would take longer than most tests, so each worker does that once. */
function emptyDatabase() {
  if (!migrated) {
    const { $client } = openDatabase(":memory:", () => {});
    migrated = $client.serialize();
    $client.close();
  }
  return migrated;
}

/** A server on a new SQLite file, with a clock that moves only when told. It is removed when the test ends. */
export function openHall({
  start = Date.UTC(2027, 0, 4, 12),
  dice = seededDice(1),
  database = emptyDatabase(),
} = {}) {
  const dataDir = mkdtempSync(path.join(tmpdir(), "tamerhall-"));
  writeFileSync(path.join(dataDir, DATABASE_FILE), database);
  let time = start;
  let sound = true;
  const boot = () => {
    open(dataDir, () => time, dice).onFault = (error) => {
      throw error;
    };
    // No test cuts the power, and waiting for the disk would take most of their time.
    db().$client.pragma("synchronous = OFF");
    resume();
  };
  boot();
  onTestFinished(async () => {
    await globalThis.tamerhall?.backingUp;
    // Whatever a test has stored is a sample of what an import must renumber.
    const undeclared = sound && globalThis.tamerhall?.dataDir === dataDir ? undeclaredIds() : [];
    closeHall();
    rmSync(dataDir, { recursive: true });
    expect(undeclared, "ids that aren't declared").toEqual([]);
  });
  return {
    ...hallTools(),
    dataDir,
    now: () => time,
    /** From now on a fault is contained, as on a real site, and collected here. */
    containFaults() {
      sound = false;
      const faults = [];
      hall().onFault = (error) => faults.push(error);
      return faults;
    },
    /** Nothing runs. */
    setClock: (to) => void (time = to),
    /** Time passes with the server running. */
    wait(milliseconds) {
      time += milliseconds;
      tick();
    },
    /** The server is off for this long, and starts again. */
    restart(milliseconds = 0) {
      time += milliseconds;
      boot();
      tick();
    },
    /** Collects what the user's stream is sent. */
    listen(user, reader = "program") {
      const messages = [];
      const stream = { messages, open: true };
      const stop = listen(user.id, {
        reader,
        send: (message) => messages.push(JSON.parse(JSON.stringify(message))),
        close() {
          stream.open = false;
          stop();
        },
      });
      return stream;
    },
  };
}

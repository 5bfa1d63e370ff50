import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { listBackups } from "@/lib/server/core/backup-files";
import { closeHall, hall as running } from "@/lib/server/core/hall";
import { DAY, HOUR } from "@/lib/server/core/limits";
import { keepHouse } from "@/lib/server/host/housekeeping";
import { restoreBackup } from "@/lib/server/host/restore";
import { userNamed } from "@/lib/server/store/users";
import { readSite } from "@/lib/server/verbs/accounts/admin";
import { backUpNow } from "@/lib/server/host/backup";
import { ok, openHall } from "../support/server";

const inBackups = (hall, name = "") => path.join(hall.dataDir, "backups", name);

describe("a backup", () => {
  it("is made once a day, and the last 14 are kept, those of 0.1.0 among them", async () => {
    const hall = openHall();
    listBackups(hall.dataDir, "daily");
    writeFileSync(inBackups(hall, "daily-2027-01-01T00-00-00-000Z.db"), "");
    for (let half = 0; half < 28; half++) {
      hall.wait(DAY / 2);
      await keepHouse();
    }
    const names = listBackups(hall.dataDir, "daily");
    expect([names.length, names[0], names[1], names[13]]).toEqual([
      14,
      "daily-2027-01-18T00-00-00-000Z.db.gz",
      "daily-2027-01-17T00-00-00-000Z.db.gz",
      "daily-2027-01-05T00-00-00-000Z.db.gz",
    ]);
  });

  it.each([
    ["compressed", (bytes) => bytes],
    ["plain, as 0.1.0 wrote it", gunzipSync],
  ])("is restored when %s, and refused when cut short", async (_, convert) => {
    const hall = openHall();
    hall.user("Kept");
    await keepHouse();
    hall.user("Lost");
    const bytes = convert(readFileSync(inBackups(hall, listBackups(hall.dataDir, "daily")[0])));
    const file = path.join(hall.dataDir, "renamed");
    closeHall();
    writeFileSync(file, bytes.subarray(0, bytes.length / 2));
    await expect(restoreBackup(hall.dataDir, file, 0)).rejects.toThrow(/is damaged.*Nothing was changed/);
    writeFileSync(file, bytes);
    await restoreBackup(hall.dataDir, file, 0);
    hall.restart();
    expect([userNamed("Kept")?.name, userNamed("Lost")]).toEqual(["Kept", undefined]);
  });

  it("clears what a killed one left, but not what another process is writing", async () => {
    const hall = openHall();
    listBackups(hall.dataDir, "daily");
    const alive = `manual-2.db.${process.ppid}.partial`;
    for (const name of [
      "daily-1.db.partial",
      "daily-1.db.partial-journal",
      "manual-1.db.gz.99999999.partial",
      alive,
    ])
      writeFileSync(inBackups(hall, name), "");
    await keepHouse();
    expect(readdirSync(inBackups(hall)).filter((name) => name.includes("partial"))).toEqual([alive]);
  });

  it("can be asked for by the admin, who hears how far it has come", async () => {
    const hall = openHall();
    const admin = { ...hall.user("Admin"), admin: true };
    running().db.$client.exec("update users set admin = 1");
    const stream = hall.listen(admin);
    ok(backUpNow(admin, {}));
    await running().backingUp;
    expect(listBackups(hall.dataDir, "manual")).toHaveLength(1);
    expect(stream.messages.at(-1)).toEqual({ type: "progress", job: "backup", percent: 100 });
    expect(ok(readSite(admin, {}))).toMatchObject({ lastBackup: hall.now(), backingUp: false, failing: [] });
  });

  it("shows on the admin page while it fails, and is tried again after an hour", async () => {
    const hall = openHall();
    const admin = { ...hall.user("Admin"), admin: true };
    hall.containFaults();
    writeFileSync(path.join(hall.dataDir, "backups"), "A file where the folder should be");
    await keepHouse();
    expect(ok(readSite(admin, {}))).toMatchObject({ lastBackup: null, failing: [{ job: "The backup" }] });
    rmSync(path.join(hall.dataDir, "backups"));
    mkdirSync(inBackups(hall));
    hall.wait(HOUR);
    await keepHouse();
    expect(ok(readSite(admin, {}))).toMatchObject({ lastBackup: hall.now(), failing: [] });
  });
});

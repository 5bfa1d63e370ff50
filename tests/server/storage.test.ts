import { readFileSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { listBackups } from "@/lib/server/core/backup-files";
import { closeHall, db } from "@/lib/server/core/hall";
import { procedureRow } from "@/lib/server/store/procedures";
import { sendChat } from "@/lib/server/verbs/procedures/chat";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { commandFor, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

const fileOf = (hall) => path.join(hall.dataDir, "tamerhall.db");

describe("the database", () => {
  it("says when it is full, applies and announces nothing, and recovers", () => {
    const hall = openHall();
    const { campaign, player, battle: procedureId } = voltageDuel(hall);
    const move = commandFor(campaign.look(player, procedureId), "Tackle");
    const client = db().$client;
    client.pragma(`max_page_count = ${client.pragma("page_count", { simple: true })}`);
    for (const text of ["x".repeat(1500), "x"]) while (!sendChat(player, { procedureId, text }).refused);
    const [before, stream] = [procedureRow(procedureId), hall.listen(player)];
    expect(sendCommand(player, move).refused).toMatch(/disk is full/);
    expect([procedureRow(procedureId), stream.messages]).toEqual([before, []]);
    client.pragma("max_page_count = 1000000");
    ok(sendCommand(player, move));
  });

  it("says when it is locked, and recovers", () => {
    const hall = openHall();
    const { campaign, player, battle } = voltageDuel(hall);
    const move = commandFor(campaign.look(player, battle), "Tackle");
    const other = new Database(fileOf(hall)).exec("begin immediate");
    expect(sendCommand(player, move).refused).toMatch(/database locked/);
    other.close();
    ok(sendCommand(player, move));
  });

  it("is refused, untouched, if a newer release wrote it", () => {
    const hall = openHall();
    db().$client.exec("insert into __drizzle_migrations (hash, created_at) values ('later', 9999999999999)");
    closeHall();
    const before = readFileSync(fileOf(hall));
    expect(() => hall.restart()).toThrow(/newer Tamerhall/);
    expect(readFileSync(fileOf(hall)).equals(before)).toBe(true);
  });

  it("is backed up before a migration", () => {
    const hall = openHall();
    const client = db().$client;
    const [, ...later] = client
      .prepare("select created_at from __drizzle_migrations order by created_at")
      .pluck()
      .all();
    client.exec(`delete from __drizzle_migrations where created_at >= ${later[0]}`);
    // The tables are there already, so the migration fails, as a faulty one would.
    expect(() => hall.restart()).toThrow(/post_search/);
    expect(listBackups(hall.dataDir, "before-upgrade")).toHaveLength(1);
  });
});

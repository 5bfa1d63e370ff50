import { describe, expect, it } from "vitest";
import { knownMigrations, migrate } from "@/db/migrate";
import { db } from "@/lib/server/core/hall";
import { playSample } from "../support/play";
import { openHall } from "../support/server";

const withNext = (...sql) => [...knownMigrations(), { sql, hash: "next", folderMillis: 9999999999999 }];
const namesOf = (type) =>
  db().$client.prepare("select name from sqlite_master where type = ? order by name").pluck().all(type);
const everyRow = () =>
  Object.fromEntries(
    namesOf("table")
      .filter((name) => name !== "__drizzle_migrations")
      .map((name) => [name, db().$client.prepare(`select * from ${name}`).all()]),
  );

function playedCampaign() {
  const campaign = openHall().sample("voltage");
  playSample(campaign, campaign.battleId, 3);
  return campaign;
}

describe("a migration", () => {
  it("that rebuilds `campaigns` loses no row below it", () => {
    playedCampaign();
    const before = everyRow();
    const client = db().$client;
    const table = client.prepare("select sql from sqlite_master where name = 'campaigns'").pluck().get();
    // What drizzle-kit writes when one default changes.
    migrate(
      client,
      withNext(
        "PRAGMA foreign_keys=OFF",
        table.replace("`campaigns`", "`__new_campaigns`").replace("DEFAULT 'tell'", "DEFAULT 'skip'"),
        "INSERT INTO `__new_campaigns` SELECT * FROM `campaigns`",
        "DROP TABLE `campaigns`",
        "ALTER TABLE `__new_campaigns` RENAME TO `campaigns`",
        "PRAGMA foreign_keys=ON",
      ),
    );
    expect(client.prepare("select sql from sqlite_master where name = 'campaigns'").pluck().get()).toMatch(
      "DEFAULT 'skip'",
    );
    expect(before.sheets.length * before.ledger.length * before.steps.length).toBeGreaterThan(0);
    expect(everyRow()).toEqual(before);
    expect(client.pragma("foreign_keys", { simple: true })).toBe(1);
  });

  it("that would orphan rows changes nothing", () => {
    playedCampaign();
    const before = everyRow();
    expect(() => migrate(db().$client, withNext("DELETE FROM campaigns"))).toThrow(/refer to nothing/);
    expect(everyRow()).toEqual(before);
    expect(db().$client.pragma("foreign_keys", { simple: true })).toBe(1);
  });

  it("keeps the triggers, which a rebuilt table drops", () => {
    openHall();
    expect(namesOf("trigger")).toEqual([
      "ledger_is_fixed",
      "posts_added",
      "posts_deleted",
      "posts_edited",
      "rolls_are_fixed",
      "sheets_added",
      "sheets_deleted",
      "sheets_edited",
    ]);
  });
});

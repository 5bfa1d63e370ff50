import { describe, expect, it } from "vitest";
import * as z from "zod";
import { defineRecord } from "@/lib/rules/core/record";
import { addUnlistedGame, findGame, gameText } from "@/lib/rules/registry";
import { putRecord, storedRecords } from "@/lib/server/store/records";
import { scopeOf } from "@/lib/server/store/scope";
import { listCampaigns } from "@/lib/server/verbs/campaigns/read";
import { ok, openHall } from "../support/server";
import { exportFile, forged, importFile } from "../support/transfer";

const format = { kind: "note", key: "name", ids: [] };
const first = defineRecord({ ...format, version: 1, schema: z.string() });
const second = defineRecord({
  ...format,
  version: 2,
  schema: z.object({ text: z.string() }),
  migrate: (text) => ({ text }),
});

function release(note) {
  const game = { ...findGame("soakmod"), id: "notes", records: [note] };
  addUnlistedGame({ game, text: gameText("soakmod") });
}

/** A campaign that holds a note in the first format, on a site that has moved on to the second. */
function upgraded() {
  release(first);
  const hall = openHall();
  const campaign = hall.campaign("notes");
  const put = (effect) => putRecord(scopeOf(campaign.id), effect);
  put(first.put("door", "Locked"));
  release(second);
  return { hall, campaign, put, stored: () => storedRecords(scopeOf(campaign.id)) };
}

describe("a stored record", () => {
  it("is read in today's format, and takes today's version when it is next written", () => {
    const { campaign, put, stored } = upgraded();
    expect(second.get(campaign.facts(), "door")).toEqual({ text: "Locked" });
    expect(second.all(campaign.facts())).toEqual([{ id: "door", data: { text: "Locked" } }]);
    expect(stored()).toMatchObject([{ version: 1, data: "Locked" }]);
    put(second.put("door", { text: "Open" }));
    expect(stored()).toMatchObject([{ version: 2, data: { text: "Open" } }]);
  });

  it.each([
    [second.put("door", { words: "Open" }), /has a wrong “text”/],
    [{ ...second.put("door", { text: "Open" }), kind: "memo" }, /keeps no record “memo”/],
  ])("isn't written unless its game declares it so: %j", (effect, cause) => {
    const { put, stored } = upgraded();
    expect(() => put(effect)).toThrow(cause);
    expect(stored()).toMatchObject([{ data: "Locked" }]);
  });
});

describe("a record in an export", () => {
  async function importChanged({ gm, id }, change) {
    return importFile(
      gm,
      forged(await exportFile(gm, id), ({ records }) => Object.assign(records[0], change)),
    );
  }

  it("may be of an older format", async () => {
    const { hall, campaign } = upgraded();
    const { campaignId } = ok(await importChanged(campaign, {}));
    expect(second.get(hall.open(campaignId, campaign.gm).facts(), "door")).toEqual({ text: "Locked" });
  });

  it.each([
    [{ data: 7 }, /a record “note” has a wrong “text”/],
    [{ version: 2 }, /a record “note” has the wrong shape/],
    [{ version: 3 }, /newer Tamerhall/],
    [{ kind: "memo" }, /newer Tamerhall/],
  ])("with %j has the file refused whole", async (change, cause) => {
    const { campaign } = upgraded();
    expect((await importChanged(campaign, change)).refused).toMatch(cause);
    expect(listCampaigns(campaign.gm, {})).toHaveLength(1);
  });
});

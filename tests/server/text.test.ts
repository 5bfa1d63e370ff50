import { describe, expect, it } from "vitest";
import { FORMATS } from "@/lib/rules/text/rows";
import { sendChat } from "@/lib/server/verbs/procedures/chat";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { createSheet } from "@/lib/server/verbs/sheets/create";
import { copyProcedure, copySheet } from "@/lib/server/verbs/text/copy";
import { previewPaste, readPasteForms, savePaste } from "@/lib/server/verbs/text/paste";
import { EVERY_GAME } from "../support/games";
import { POKEMON, TRAINER } from "../rules/text/posts";
import { commandFor, PLAIN_MOVE, playSample, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

const copied = (user, procedureId, more) =>
  ok(copyProcedure(user, { procedureId, ...more })).parts.join("\n");

describe.each(EVERY_GAME.map(({ id }) => id))("text of a %s campaign", (game) => {
  it("has turns and rounds that add up to the log, and a status that names everyone", () => {
    const campaign = openHall().sample(game);
    const { gm, battleId: procedureId } = campaign;
    playSample(campaign, procedureId, 12);
    const { rounds } = ok(copyProcedure(gm, { procedureId }));
    const whole = copied(gm, procedureId, { what: "log" });
    expect(rounds).toContain(1);
    expect(whole).toContain(
      rounds.map((round) => copied(gm, procedureId, { what: "round", round })).join("\n"),
    );
    expect(whole).toContain(copied(gm, procedureId, { what: "turn" }) || "a turn");
    const status = copied(gm, procedureId, { what: "status" });
    for (const { name } of campaign.look(gm, procedureId).view.tokens)
      expect(status).toContain(`- ${name}: `);
    expect(status).not.toMatch(/undefined|NaN|null/);
  });

  it("brings each of the sample's sheets back in as it went out", () => {
    const { id: campaignId, gm, facts } = openHall().sample(game);
    for (const { id: sheetId, kind, data } of facts().sheets()) {
      for (const format of FORMATS) {
        const text = ok(copySheet(gm, { sheetId, format })).parts.join("\n");
        const { sheetIds } = ok(savePaste(gm, { campaignId, text, ownerId: null }));
        expect(sheetIds.map((id) => facts().sheet(id))).toMatchObject([{ kind, data, hidden: true }]);
      }
    }
  });

  it("offers blank forms that read as their kinds", () => {
    const { id: campaignId, gm } = openHall().campaign(game);
    for (const { label, text } of ok(readPasteForms(gm, { campaignId })).forms)
      expect(ok(previewPaste(gm, { campaignId, text })).sheets).toMatchObject([{ kindLabel: label }]);
  });
});

describe("copying", () => {
  it("parts a six-monster round into Discord messages with their formatting whole", () => {
    const hall = openHall();
    const { campaign, gm, setup } = voltageDuel(hall, { start: false });
    const stats = { hp: 200, attack: 3, defense: 2, speed: 1, spAttack: 1, spDefense: 2 };
    const { placement } = setup.sides[0].entries[0];
    const side = (name) => ({
      name,
      entries: [1, 2, 3].map((n) => ({
        placement,
        sheetId: campaign.sheet(null, "pokemon", {
          name: `**${name} ${n}** the _very_ long-winded [terror] of ~~Mt. Moon~~`,
          stats,
          moves: [PLAIN_MOVE],
        }),
      })),
    });
    const procedureId = campaign.battle({ ...setup, sides: [side("Red"), side("Blue")] });
    ok(campaign.send(gm, procedureId, { type: "begin" }));
    for (let look; (look = campaign.look(gm, procedureId)).view.round === 1;) {
      const canAttack = look.offers.some(({ label, disabled }) => label.startsWith("Tackle") && !disabled);
      ok(sendCommand(gm, commandFor(look, canAttack ? "Tackle" : "End turn")));
    }
    const asked = { procedureId, what: "round", round: 1, arithmetic: true };
    const { parts } = ok(copyProcedure(gm, { ...asked, format: "discord" }));
    expect(parts.length).toBeGreaterThan(1);
    for (const part of parts) {
      expect(part.length).toBeLessThanOrEqual(2000);
      expect(part.replace(/\\./g, "")).not.toMatch(/[*_~[\\]/);
    }
    const shown = (text) => text.split("\n").map((line) => line.replace(/^(### |-# |== | +)| ==$/g, ""));
    expect(shown(parts.join("\n").replace(/\\(.)/g, "$1"))).toEqual(shown(copied(gm, procedureId, asked)));
  });

  it("gives another player only the public part of a sheet, and nothing of a hidden one", () => {
    const { campaign, player, mine, wild } = voltageDuel(openHall());
    const other = campaign.join("Other");
    expect(ok(copySheet(player, { sheetId: mine })).parts[0]).toContain("Weak: Ice");
    expect(ok(copySheet(other, { sheetId: mine })).parts[0]).not.toMatch(/Ice|Tackle|Flying/);
    expect(copySheet(other, { sheetId: wild })).toHaveProperty("code", "notFound");
  });

  it("tells what a Testing Move learned only to its side, and leaves out chat and undone steps", () => {
    const moves = [{ ...PLAIN_MOVE, name: "Probe", style: "Testing" }];
    const { campaign, gm, player, battle: procedureId } = voltageDuel(openHall(), { moves });
    const watcher = campaign.join("Watcher", "spectator");
    const { step } = ok(sendCommand(player, commandFor(campaign.look(player, procedureId), "Probe")));
    ok(sendChat(player, { procedureId, text: "Got it" }));
    expect(copied(player, procedureId)).toContain("Flying");
    expect(copied(watcher, procedureId)).not.toMatch(/Flying|Got it/);
    expect(copied(watcher, procedureId, { chat: true })).toContain("Player: Got it");
    ok(undoSteps(gm, { procedureId, from: step }));
    expect(copied(player, procedureId)).not.toContain("Probe");
  });
});

describe("pasting", () => {
  function table() {
    const campaign = openHall().campaign("voltage");
    return { ...campaign, campaignId: campaign.id, player: campaign.join("Player") };
  }

  it("saves nothing at the preview, then a Trainer with its Pokémon, once", () => {
    const { campaignId, player, facts } = table();
    const input = { campaignId, text: `${POKEMON}\n\n${TRAINER}`, key: "once" };
    expect(ok(previewPaste(player, input)).sheets).toMatchObject([{ parent: "Zoë Quill" }, { parent: null }]);
    expect(facts().sheets()).toEqual([]);
    const [trainer] = ok(savePaste(player, input)).sheetIds;
    ok(savePaste(player, input));
    expect(facts().sheets()).toMatchObject([
      { id: trainer, ownerId: player.id, status: "draft" },
      { parentId: trainer, ownerId: player.id, status: "draft", data: { name: "Puddle" } },
    ]);
  });

  it("fills the blank draft that a new player has", () => {
    const { campaignId, player, facts } = table();
    const { sheetId } = ok(createSheet(player, { campaignId, kind: "trainer" }));
    ok(savePaste(player, { campaignId, text: TRAINER }));
    expect(facts().sheets()).toMatchObject([{ id: sheetId, data: { name: "Zoë Quill" } }]);
  });

  it("refuses a player's Pokémon with no Trainer", () => {
    const { campaignId, player } = table();
    expect(savePaste(player, { campaignId, text: POKEMON }).refused).toContain("belongs to their Trainer");
  });

  it("lets only a GM bring in veterans, NPCs or another's sheets", () => {
    const { campaignId, gm, player, facts } = table();
    for (const more of [{ veteran: true }, { ownerId: null }, { ownerId: gm.id }])
      expect(savePaste(player, { campaignId, text: TRAINER, ...more }).refused).toBe(
        "Only a GM can do that.",
      );
    ok(savePaste(gm, { campaignId, text: TRAINER, ownerId: player.id, veteran: true }));
    expect(facts().sheets()).toMatchObject([{ ownerId: player.id, veteran: true }]);
  });

  it("puts the GM's NPCs in play, but for those with errors", () => {
    const { campaignId, gm, player, facts } = table();
    const statusOf = (user, paste) =>
      facts().sheet(ok(savePaste(user, { campaignId, ...paste })).sheetIds[0]).status;
    expect([
      statusOf(gm, { text: POKEMON, ownerId: null }),
      statusOf(gm, { text: "Name: Blob\nSpecies: Nosuchmon\nLevel: 5", ownerId: null }),
      statusOf(player, { text: TRAINER }),
    ]).toEqual(["approved", "draft", "draft"]);
  });

  it("refuses a megabyte", () => {
    const { campaignId, player } = table();
    expect(previewPaste(player, { campaignId, text: "x".repeat(2 ** 20) }).refused).toContain("too large");
  });
});

describe("a saved draft", () => {
  it("has the lines that fit no field in its notes, or is refused if they don't fit", () => {
    const { id: campaignId, gm, facts } = openHall().campaign("voltage");
    const input = { campaignId, text: `${TRAINER}\n\nStar sign: Goat` };
    expect(ok(previewPaste(gm, input)).sheets).toMatchObject([{ unread: ["Star sign: Goat"] }]);
    const [sheetId] = ok(savePaste(gm, input)).sheetIds;
    expect(facts().sheet(sheetId).data.notes).toMatch(/Star sign: Goat$/);
    const text = `${"chatter ".repeat(1300)}\n\n${TRAINER}`;
    expect(savePaste(gm, { campaignId, text }).refused).toMatch(/line 3 has more text/);
    expect(facts().sheets()).toHaveLength(1);
  });
});

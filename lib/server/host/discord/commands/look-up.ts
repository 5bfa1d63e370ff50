import { and, eq, sql } from "drizzle-orm";
import { sheets } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { personAccount, sheetAccount } from "@/lib/rules/core/ledger";
import { isGm } from "@/lib/rules/core/people";
import type { Rule } from "@/lib/rules/core/rulebook";
import { rollRow } from "@/lib/rules/text/log";
import { render, type Row } from "@/lib/rules/text/rows";
import { db } from "../../../core/hall";
import { accepted } from "../../../core/refused";
import { enter } from "../../../store/scope";
import { visibleSheets } from "../../../store/sheets";
import type { User } from "../../../store/users";
import { readRulebook } from "../../../verbs/campaigns/read";
import { rollDice } from "../../../verbs/discord/roll";
import { copyPublicSheet } from "../../../verbs/discord/sheet";
import { readLedger } from "../../../verbs/ledger/read";
import { copySheet } from "../../../verbs/text/copy";
import { inParts } from "../reply";
import {
  campaignsHere,
  fromEach,
  theOnly,
  type Call,
  type Candidate,
  type Command,
  type CommandOption,
} from "./call";

const SHARE: CommandOption = { name: "share", description: "Show it to everyone here", flag: true };

export const roll: Command = {
  name: "roll",
  description: "Roll dice, on the campaign's record",
  options: [
    { name: "dice", description: "Such as 2d6+1 to climb", required: true, maxLength: 300 },
    { name: "secret", description: "For you and the GMs alone", flag: true },
    { name: "campaign", description: "This channel's, if left out", candidates: campaignsHere },
  ],
  run(call) {
    const user = call.user();
    const { id } =
      call.picked("campaign") ??
      theOnly(campaignsHere(call), "You are in several campaigns. Name one, with the campaign option.");
    const asked = { campaignId: id, dice: call.text("dice") ?? "", secret: call.flag("secret") };
    const { rolls } = accepted(rollDice(user, { ...asked, key: call.interaction.id }));
    const rows = rolls.map((each): Row => ({ label: `🎲 ${user.name}`, text: rollRow(each).text }));
    return inParts(render(rows, "discord"), !rolls.some(({ secret }) => secret));
  },
};

function sheetsHere(call: Call): Candidate[] {
  const user = call.user();
  return fromEach(call, (campaignId) =>
    db()
      .select({ id: sheets.id, name: sheets.name })
      .from(sheets)
      .where(and(visibleSheets(campaignId, enter(user, campaignId).person), sql`${sheets.name} != ''`))
      .orderBy(sql`${sheets.ownerId} is not ${user.id}`, sheets.name)
      .all(),
  );
}

export const sheet: Command = {
  name: "sheet",
  description: "Show a character's or a monster's sheet",
  options: [
    { name: "name", description: "Whose", required: true, candidates: sheetsHere },
    { ...SHARE, description: "Show everyone here what a spectator may see of it" },
  ],
  run(call) {
    const [user, sheetId, aloud] = [call.user(), must(call.picked("name")).id, call.flag("share")];
    const copied = aloud
      ? copyPublicSheet(user, { sheetId })
      : copySheet(user, { sheetId, format: "discord" });
    return inParts(accepted(copied).parts, aloud);
  },
};

function rulesIn(user: User, campaignId: string): (Rule & { chapter: string; houseRules: Row[] })[] {
  const { chapters, houseRules } = accepted(readRulebook(user, { campaignId }));
  return chapters.flatMap(({ title, rules }) =>
    rules.map((each) => ({
      ...each,
      chapter: title,
      houseRules: houseRules.flatMap(({ rule: id, label, value }) =>
        id === each.id ? { style: "aside", label, text: value } : [],
      ),
    })),
  );
}

function rulesHere(call: Call): Candidate[] {
  return fromEach(call, (campaignId) =>
    rulesIn(call.user(), campaignId).map(({ id, title, chapter }) => ({
      id: `${campaignId} ${id}`,
      name: title,
      note: chapter,
    })),
  );
}

export const rule: Command = {
  name: "rule",
  description: "Look up a rule of the campaign's game",
  options: [{ name: "name", description: "The rule", required: true, candidates: rulesHere }, SHARE],
  run(call) {
    const [campaignId = "", ruleId] = must(call.picked("name")).id.split(" ");
    const {
      title,
      text,
      table,
      rulings = [],
      example,
      houseRules,
    } = must(rulesIn(call.user(), campaignId).find(({ id }) => id === ruleId));
    const rows: Row[] = [
      { style: "heading", text: title },
      ...text.split(/\n+/).flatMap((line) => (line ? { text: line } : [])),
      ...(table?.rows ?? []).map((cells): Row => ({
        style: "bullet",
        text: cells.map((cell, index) => [table?.head[index], cell].filter(Boolean).join(": ")).join(" · "),
      })),
      ...rulings.map((ruling): Row => ({ style: "bullet", label: "Tamerhall's ruling", text: ruling })),
      ...(example ? [{ label: "Example", text: example }] : []),
      ...houseRules,
    ];
    return inParts(render(rows, "discord"), call.flag("share"));
  },
};

/** Their own and their characters', and for a GM those that the game itself keeps. */
function balanceRows(user: User, campaignId: string): Row[] {
  const { game, person } = enter(user, campaignId);
  const owned = db()
    .select({ id: sheets.id })
    .from(sheets)
    .where(and(eq(sheets.campaignId, campaignId), eq(sheets.ownerId, user.id)))
    .all();
  return game.currencies.flatMap((currency) => {
    const kept = isGm(person) ? (currency.accounts ?? []).map(({ id }) => id) : [];
    const own = new Set([personAccount(user.id), ...owned.map(({ id }) => sheetAccount(id)), ...kept]);
    return accepted(readLedger(user, { campaignId, currency: currency.id, account: undefined, page: 1 }))
      .balances.filter(({ id }) => own.has(id))
      .map(({ name, amount, held }): Row => ({
        style: "bullet",
        label: name,
        text: `${amount.toLocaleString("en")} ${currency.name}${held > 0 ? `, of which ${held} is held` : ""}`,
      }));
  });
}

export const balances: Command = {
  name: "balances",
  description: "See what you and your characters have",
  run(call) {
    const rows = campaignsHere(call).flatMap(({ id, name }): Row[] => {
      const own = balanceRows(call.user(), id);
      return [
        { style: "heading", text: name },
        ...(own.length > 0 ? own : [{ text: "You have no balances here." }]),
      ];
    });
    return inParts(render(rows, "discord"));
  },
};

import { and, desc, eq, isNull } from "drizzle-orm";
import * as z from "zod";
import { campaigns, members } from "@/db/schema";
import { optionText } from "@/lib/rules/core/options";
import { isGm } from "@/lib/rules/core/people";
import { queriesAt } from "@/lib/rules/core/query";
import { TABLE_CHAPTER, TABLE_OPTIONS } from "@/lib/rules/core/rulebook";
import { findGame } from "@/lib/rules/registry";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { asPerson, enter } from "../../store/scope";
import { query } from "../verb";

export const listCampaigns = query(z.object({}), (user) =>
  db()
    .select({ id: campaigns.id, name: campaigns.name, game: campaigns.game, role: members.role })
    .from(members)
    .innerJoin(campaigns, eq(campaigns.id, members.campaignId))
    .where(and(eq(members.userId, user.id), isNull(members.removedAt), isNull(campaigns.deletedAt)))
    .orderBy(desc(campaigns.createdAt))
    .all()
    .map((campaign) => ({ ...campaign, gameName: findGame(campaign.game)?.name ?? "" })),
);

/** What every page of a campaign needs. */
export const readCampaign = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const { campaign, game, options, people, person } = enter(user, campaignId);
  const rules = [...game.chapters, TABLE_CHAPTER].flatMap((chapter) => chapter.rules);
  return {
    name: campaign.name,
    gameName: game.name,
    battleLabel: game.battle.label,
    hasLedger: game.currencies.length > 0,
    tabs: (["tab", "world"] as const).flatMap((place) =>
      queriesAt(game, place, person).map((tab) => ({ id: tab.id, title: tab.title, place })),
    ),
    ruleTitles: Object.fromEntries(rules.map((rule) => [rule.id, rule.title])),
    info: {
      id: campaign.id,
      game: game.id,
      href: `/c/${campaign.id}`,
      options,
      me: asPerson(person),
      gm: isGm(person),
      hasComputer: game.battle.rules.computer !== undefined,
      people: people.map(asPerson),
    },
  };
});

export const readRulebook = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const { game, options } = enter(user, campaignId);
  return {
    name: game.name,
    credit: game.credit,
    chapters: [...game.chapters, TABLE_CHAPTER],
    houseRules: [...game.options, ...TABLE_OPTIONS].map((spec) => ({
      rule: spec.rule,
      label: spec.group ? `${spec.group}: ${spec.label}` : spec.label,
      value: optionText(spec, options),
    })),
  };
});

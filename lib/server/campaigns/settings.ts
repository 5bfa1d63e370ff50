import { eq } from "drizzle-orm";
import * as z from "zod";
import { campaigns, members } from "@/db/schema";
import { checkOption, optionText } from "@/lib/rules/core/options";
import { isGm } from "@/lib/rules/core/people";
import { TABLE_OPTIONS } from "@/lib/rules/core/rulebook";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { db } from "../core/hall";
import { id, line } from "../core/ids";
import { found, stop } from "../core/refused";
import { DONE, query, verb } from "../core/verb";
import { recordActivity } from "../inbox/tell";
import { campaignChanged } from "../live/announce";
import { deliveryStatus } from "../notices/discord";
import { restartTurnClocks } from "../procedures/waits";
import { applyEffects } from "../world/effects";
import { worldOf } from "../world/world";
import { asPerson, enter, namer } from "./access";
import { binOf } from "./bin";
import { liveInvites } from "./invites";
import { memberRow } from "./members";

export const updateCampaign = verb(
  z.object({
    campaignId: id,
    name: line("The name", 80),
    turnHours: z
      .int()
      .min(0, "A deadline can't be negative.")
      .max(720, "A turn deadline is at most 720 hours."),
    whenLate: z.enum(["tell", "skip"]),
  }),
  (user, { campaignId, ...change }) => {
    const before = enter(user, campaignId, "gm").campaign;
    db().update(campaigns).set(change).where(eq(campaigns.id, campaignId)).run();
    if (before.turnHours !== change.turnHours) restartTurnClocks(enter(user, campaignId));
    campaignChanged(campaignId);
    return DONE;
  },
);

export const setHouseRules = verb(
  z.object({ campaignId: id, options: z.record(z.string(), z.union([z.string(), z.number()])) }),
  (user, input) => {
    const { game, campaign, options: before } = enter(user, input.campaignId, "gm");
    const specs = [...game.options, ...TABLE_OPTIONS];
    const options = defaultOptions(game, { ...before, ...input.options });
    const problem = specs.map((spec) => checkOption(spec, options[spec.id])).find(Boolean);
    if (problem) stop(problem);
    db().update(campaigns).set({ options }).where(eq(campaigns.id, campaign.id)).run();
    const access = enter(user, campaign.id);
    for (const spec of specs.filter(({ id: option }) => options[option] !== before[option])) {
      recordActivity(access, `House rule changed. ${spec.label}: ${optionText(spec, options)}`, {
        path: "rules",
      });
    }
    applyEffects(access, game.onOptions?.(worldOf(access)) ?? []);
    return DONE;
  },
);

export const readSettings = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const access = enter(user, campaignId);
  const { campaign, game, person } = access;
  const invites = isGm(person) ? liveInvites(campaignId) : [];
  return {
    name: campaign.name,
    turnHours: campaign.turnHours,
    whenLate: campaign.whenLate,
    specs: [...game.options, ...TABLE_OPTIONS].map((spec) =>
      spec.kind === "text" ? { ...spec, check: undefined } : spec,
    ),
    me: person,
    delivery: isGm(person) ? deliveryStatus(access) : null,
    bin: isGm(person) ? binOf(access) : [],
    people: access.people.map((each) => ({ ...asPerson(each), away: each.away })),
    feedToken: found(db().select().from(members).where(memberRow(campaignId, user.id)).get()).feedToken,
    invites: invites
      .filter((invite) => invite.role !== "cogm" || person.role === "gm")
      .map(({ token, role, uses, claims }) => ({ token, role, uses, claims: namer(access)(claims) })),
  };
});

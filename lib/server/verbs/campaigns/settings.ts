import { eq } from "drizzle-orm";
import * as z from "zod";
import { campaigns, members } from "@/db/schema";
import { mergeEdit } from "@/lib/rules/core/edit";
import { checkOption, optionText } from "@/lib/rules/core/options";
import { isGm } from "@/lib/rules/core/people";
import { TABLE_OPTIONS } from "@/lib/rules/core/rulebook";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { db } from "../../core/hall";
import { id, line } from "../../core/ids";
import { accepted, found, stop } from "../../core/refused";
import { applyEffects } from "../../engine/commit";
import { happen } from "../../engine/happenings";
import { restartTurnClocks } from "../../engine/waits";
import { worldOf } from "../../engine/world";
import { liveInvites } from "../../store/invites";
import { formerMembers, memberRow } from "../../store/members";
import { asPerson, enter, namer } from "../../store/scope";
import { deliveryStatus } from "../notices/discord";
import { DONE, query, verb } from "../verb";
import { binOf } from "./bin";

const campaignFields = z.object({
  name: line("The name", 80),
  turnHours: z
    .int()
    .min(0, "A deadline can't be negative.")
    .max(720, "A turn deadline is at most 720 hours."),
  whenLate: z.enum(["tell", "skip"]),
});

export const updateCampaign = verb(
  campaignFields.extend({ campaignId: id, seen: campaignFields.optional() }),
  (user, { campaignId, seen, ...edited }) => {
    const before = enter(user, campaignId, "gm").campaign;
    const change = accepted(mergeEdit(seen, edited, before));
    db().update(campaigns).set(change).where(eq(campaigns.id, campaignId)).run();
    const scope = enter(user, campaignId);
    if (before.turnHours !== change.turnHours) restartTurnClocks(scope);
    happen({ type: "settingsChanged", scope });
    return DONE;
  },
);

const houseRules = z.record(z.string(), z.union([z.string(), z.number()]));

export const setHouseRules = verb(
  z.object({ campaignId: id, options: houseRules, seen: houseRules.optional() }),
  (user, input) => {
    const { game, campaign, options: before } = enter(user, input.campaignId, "gm");
    const specs = [...game.options, ...TABLE_OPTIONS];
    const options = defaultOptions(game, {
      ...before,
      ...accepted(mergeEdit(input.seen, input.options, before)),
    });
    const problem = specs.map((spec) => checkOption(spec, options[spec.id])).find(Boolean);
    if (problem) stop(problem);
    db().update(campaigns).set({ options }).where(eq(campaigns.id, campaign.id)).run();
    const scope = enter(user, campaign.id);
    for (const spec of specs.filter(({ id: option }) => options[option] !== before[option])) {
      happen({ type: "houseRuleChanged", scope, label: spec.label, value: optionText(spec, options) });
    }
    applyEffects(scope, game.onOptions?.(worldOf(scope)) ?? []);
    return DONE;
  },
);

export const readSettings = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId);
  const { campaign, game, person } = scope;
  const invites = isGm(person) ? liveInvites(campaignId) : [];
  return {
    name: campaign.name,
    turnHours: campaign.turnHours,
    whenLate: campaign.whenLate,
    specs: [...game.options, ...TABLE_OPTIONS].map((spec) =>
      spec.kind === "text" ? { ...spec, check: undefined } : spec,
    ),
    me: person,
    delivery: isGm(person) ? deliveryStatus(scope) : null,
    bin: isGm(person) ? binOf(scope) : [],
    people: scope.people.map((each) => ({
      ...asPerson(each),
      away: each.away,
      unclaimed: each.unclaimed,
      guest: Boolean(each.guest),
    })),
    former: isGm(person) ? formerMembers(campaignId) : [],
    // Its address would outlast the guest's phone.
    feedToken: person.guest
      ? null
      : found(db().select().from(members).where(memberRow(campaignId, user.id)).get()).feedToken,
    invites: invites
      .filter((invite) => invite.role !== "cogm" || person.role === "gm")
      .map(({ token, role, uses, claims }) => ({ token, role, uses, claims: namer(scope)(claims) })),
  };
});

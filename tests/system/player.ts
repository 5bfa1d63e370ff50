import { randomUUID } from "node:crypto";
import { pickOne } from "@/lib/rules/core/dice";
import { fillAtRandom } from "@/lib/rules/play/random";
import { siteClient } from "../support/client";

export const PASSWORD = "a long enough password";

export async function firstAccount(site, options) {
  const client = siteClient(site.url, options);
  await client.act("signUpAction", { name: "Host", password: PASSWORD }, "/sign-up");
  return client;
}

/** A random answer to a pending decision of the battle, with a request key. Null once it is closed. */
export async function nextCommand(client, procedureId, dice) {
  const { offers, epoch, outcome } = await client.json(`/api/procedures/${procedureId}`);
  if (outcome !== null) return null;
  const open = offers.filter((each) => each.decision !== null && !each.disabled && !each.aside);
  const offer = pickOne(dice, open);
  const command = fillAtRandom({ ...offer, fields: () => offer.fields }, dice);
  return { procedureId, command, decision: offer.decision, epoch, key: randomUUID() };
}

export const send = (client, campaignId, input) =>
  client.act("sendCommandAction", input, `/c/${campaignId}/p/${input.procedureId}`);

/** Plays a sample's battle at random to its confirmed result, and resolves to that. */
export async function playSampleOut(client, game, dice) {
  const { campaignId, procedureId } = await client.act("createSampleAction", { game });
  for (let step = 0; step < 2000; step++) {
    const input = await nextCommand(client, procedureId, dice);
    if (!input) break;
    const result = await send(client, campaignId, input);
    if (result.refused) throw new Error(result.refused);
  }
  return (await client.json(`/api/procedures/${procedureId}`)).outcome;
}

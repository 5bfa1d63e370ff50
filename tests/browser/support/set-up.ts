// Seeded starting points. accounts.spec.ts clicks through the real ones.
import { signInAs, visitOf } from "./fixtures";

/** Opens an address as a signed-in user, and waits for the page's script to run: it opens the stream then. */
export async function open(page, address) {
  await Promise.all([page.waitForRequest("**/api/live?page"), page.goto(address)]);
}

function withAddresses(gm, campaign) {
  const { site, hall } = visitOf(gm);
  return { campaign, href: `/c/${campaign.id}`, invite: `${site.url}/join/${hall.inviteToken(campaign.id)}` };
}

/** A campaign of this page's user, with no page opened: its server tools, its address and its invite link. */
export function seedCampaign(gm, gameName, options = {}) {
  const { hall, user } = visitOf(gm);
  return withAddresses(gm, hall.campaign(gameName.toLowerCase(), { gm: user, options }));
}

/** As `seedCampaign`, and opens the dashboard. */
export async function newCampaign(gm, gameName, options) {
  const seeded = seedCampaign(gm, gameName, options);
  await open(gm, seeded.href);
  return seeded;
}

/** As `seedCampaign`, for the game's sample. It gives the address of its `battle` too. */
export function seedSample(gm, gameName) {
  const { hall, user } = visitOf(gm);
  const sample = hall.sample(gameName.toLowerCase(), { gm: user });
  return { ...withAddresses(gm, sample), battle: `/c/${sample.id}/p/${sample.battleId}` };
}

/** As `seedSample`, and opens the battle. */
export async function openSample(gm, gameName) {
  const seeded = seedSample(gm, gameName);
  await open(gm, seeded.battle);
  return seeded;
}

/**
 * As `seedCampaign`, with `players` who have sheets and face each other in a `battle` that has begun.
 * The settings are those of `runningBattle`. `visitor(PHONE, players[0].user)` gives one of them a page.
 */
export function seedBattle(gm, gameName, settings) {
  const { hall, user } = visitOf(gm);
  const { campaign, players, battleId } = hall.runningBattle(gameName.toLowerCase(), {
    gm: user,
    ...settings,
  });
  return { ...withAddresses(gm, campaign), players, battleId, battle: `/c/${campaign.id}/p/${battleId}` };
}

/** Gives the page a new account that has accepted this invite link, and opens its sheet builder. */
export async function joinAs(page, invite, name) {
  const { hall } = visitOf(page);
  const user = hall.user(name);
  const builder = hall.acceptInvite(user, invite.split("/").at(-1));
  await signInAs(page, user);
  await open(page, builder);
  return user;
}

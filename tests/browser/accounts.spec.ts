import { button, expect, expectSound, field, GAMES, openTab, PASSWORD, PHONE, shot, test } from "./support";

async function createAccount(page, name) {
  await field(page, "Name").fill(name);
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Create account").click();
}

async function signIn(page, name, password = PASSWORD) {
  await field(page, "Name").fill(name);
  await field(page, "Password").fill(password);
  await button(page, "Sign in").click();
}

test("sign-up is by invite until the admin opens it, and a wrong password loses nothing", async ({
  gm,
  visitor,
}) => {
  const stranger = await visitor(PHONE);
  await stranger.goto("/sign-up");
  await expect(stranger).toHaveURL(/sign-in/);
  await signIn(stranger, "Host", "not the password");
  await expect(stranger.getByText("That name and password don't match")).toBeVisible();
  await expect(field(stranger, "Name")).toHaveValue("Host");
  await expectSound(stranger);
  await shot(stranger, "sign-in");

  await gm.goto("/admin");
  await button(gm, "Open sign-up").click();
  await expect(button(gm, "Close sign-up")).toBeVisible();
  await expectSound(gm);
  await stranger.goto("/sign-up");
  await createAccount(stranger, "HOST");
  await expect(stranger.getByText("is taken")).toBeVisible();
  await createAccount(stranger, "Newcomer");
  await expect(stranger.getByRole("heading", { name: "Hello, Newcomer" })).toBeVisible();
  await expectSound(stranger);
  for (const game of GAMES)
    for (const start of ["New campaign", "Try a sample"])
      await expect(button(stranger, new RegExp(`^${start}: .*${game}`))).toBeEnabled();
  await button(stranger, /^Try a sample: .*Portal/).click();
  await button(stranger, /^Just a battle/).click();
  await expect(button(stranger, "Start now")).toBeEnabled();
  await stranger.goto("/admin");
  await expect(stranger.getByRole("heading", { name: "Nothing here" })).toBeVisible();
});

test("a reset link and a new password end the old sign-ins", async ({ gm, visitor }) => {
  await gm.goto("/admin");
  await button(gm, "Make a reset link for Host").click();
  await expect(field(gm, "Reset link for Host")).toHaveValue(/reset/);
  const link = await field(gm, "Reset link for Host").inputValue();
  const phone = await visitor(PHONE);
  await phone.goto(link);
  await field(phone, "New password").fill("the second password");
  await button(phone, "Set password").click();
  await expect(phone.getByRole("heading", { name: "Hello, Host" })).toBeVisible();

  await gm.goto("/account");
  await signIn(gm, "host", "the second password");
  await expect(gm).toHaveURL(/account$/);
  await field(gm, "Current password").fill("the second password");
  await field(gm, "New password").fill("the third password");
  await button(gm, "Set password").click();
  await expect(gm.getByText("Password changed")).toBeVisible();
  await expectSound(gm);
  await phone.goto(link);
  await expect(phone.getByText("This link doesn't work")).toBeVisible();
  await phone.goto("/");
  await expect(phone).toHaveURL(/sign-in/);
  await button(gm, "Sign out").click();
  await expect(gm).toHaveURL(/sign-in/);
});

test("the first account starts a campaign, invites, changes a house rule and removes a member", async ({
  visitor,
}) => {
  const gm = await visitor();
  await gm.goto("/");
  await createAccount(gm, "Host");
  await expect(gm.getByRole("heading", { name: "Hello, Host" })).toBeVisible();
  await button(gm, /^New campaign: .*Voltage/).click();
  await field(gm, "Campaign name").fill("The campaign");
  await button(gm, "Create campaign").click();
  await expect(field(gm, "Invite link")).toHaveValue(/join/);
  const [href, invite] = [new URL(gm.url()).pathname, await field(gm, "Invite link").inputValue()];

  const player = await visitor(PHONE);
  await player.goto(invite);
  await createAccount(player, "Player");
  await expect(button(player, "Random build")).toBeVisible();
  await expect(gm.getByText("Player joined the campaign.")).toBeVisible();
  await shot(gm, "dashboard");

  await openTab(gm, "Settings");
  await field(gm, "Real dice").selectOption("on");
  await button(gm, "Save house rules").click();
  await button(gm, "Revoke: Player link").click();
  await expect(gm.getByText("No link is live")).toBeVisible();
  await expectSound(gm);
  await shot(gm, "settings");
  await openTab(player, "Rules");
  await expect(player.getByText("On: real dice may be typed in")).toBeVisible();
  await expectSound(player);

  await button(gm, "Remove Player").click();
  await button(gm.getByRole("dialog"), "Remove").click();
  await expect(button(gm, "Remove Player")).toBeHidden();
  await player.goto(href);
  await expect(player.getByRole("heading", { name: "Nothing here" })).toBeVisible();
  await player.goto(invite);
  await expect(player.getByText("has been revoked")).toBeVisible();
  await gm.goto("/admin");
  await expect(button(gm, "Open sign-up")).toBeVisible();
});

import {
  button,
  choices,
  expect,
  field,
  open,
  openTab,
  PHONE,
  seedBattle,
  seedCampaign,
  shot,
  test,
} from "./support";

test("a signed-out device says so, and goes on once it is signed in again", async ({ gm }) => {
  await open(gm, "/account");
  const cookies = await gm.context().cookies();
  const reconnect = () => gm.evaluate(() => window.dispatchEvent(new Event("online")));
  await gm.context().clearCookies();
  await reconnect();
  await expect(gm.getByRole("link", { name: "Sign in again" })).toBeVisible();
  await expect(gm.getByText("Connection lost")).toBeHidden();
  await shot(gm, "signed-out");
  await gm.context().addCookies(cookies);
  await reconnect();
  await expect(gm.getByText("You are signed out")).toBeHidden();
});

test("a tab from before an upgrade says so", async ({ gm }) => {
  const { battle } = seedBattle(gm, "Portal");
  await open(gm, battle);
  // Another build's page names its actions by ids that this server doesn't know.
  await gm.route(`**${battle}`, (route) =>
    route.continue({ headers: { ...route.request().headers(), "next-action": "7f".padEnd(42, "0") } }),
  );
  await field(gm, "Chat").fill("Still here");
  await gm.keyboard.press("Enter");
  await expect(gm.getByText("Tamerhall has been upgraded")).toBeVisible();
  await expect(field(gm, "Chat")).toHaveValue("Still here");
  await shot(gm, "upgraded");
});

test("a challenge's bid limit follows the balance, and a stand-in's page takes the turn", async ({
  gm,
  visitor,
}) => {
  const { href, campaign } = seedCampaign(gm, "Spheres");
  const [x, y, z] = ["X", "Y", "Z"].map((name) => campaign.join(name));
  const [mine, theirs] = [x, y].map((user) =>
    campaign.sheet(
      user,
      "character",
      { name: user.name, class: "free", abilities: [] },
      { reason: "Seeded" },
    ),
  );
  const terms = { challengerId: mine, combatants: [mine], opponents: [theirs], official: true, bid: 1 };
  const [challenge] = campaign.deed(x, "challenge", terms).started;
  const [away, standIn] = [await visitor(PHONE, y), await visitor(PHONE, z)];
  await Promise.all([open(standIn, `${href}/p/${challenge}`), open(away, href), open(gm, `${href}/ledger`)]);
  await openTab(away, "Settings");
  await field(away, "I am away").check();
  await field(away, "Who plays my seats meanwhile").selectOption({ label: "Z" });
  await button(away, "Save availability").click();
  await expect(choices(standIn)).toContainText("From 0 to 5");
  await gm.getByRole("link", { name: "Challenge Points", exact: true }).click();
  await field(gm, "Whose balance").selectOption(`person:${y.id}`);
  await field(gm, "Reason").fill("A refill");
  await button(gm, "Record").click();
  await expect(choices(standIn)).toContainText("From 0 to 6");
});

import sharp from "sharp";
import {
  approve,
  button,
  expect,
  expectSound,
  field,
  handIn,
  joinAs,
  newCampaign,
  open,
  openSheetMenu,
  openTab,
  PHONE,
  randomBuild,
  seedCampaign,
  shot,
  test,
} from "./support";

test("a sheet is returned, mended in two tabs, approved, pictured and printed", async ({ gm, visitor }) => {
  const { href, invite } = await newCampaign(gm, "Voltage");
  const player = await visitor(PHONE);
  await joinAs(player, invite, "Player");
  await randomBuild(player, "Tamsin");
  const sheet = await handIn(player);
  await expect(gm).toHaveTitle(/^\(1\)/);
  await expectSound(gm);
  await field(gm, "Comment, if you return it").fill("Give her a bigger goal");
  await button(gm, "Return").click();
  await expect(gm).not.toHaveTitle(/^\(/);

  await player.goto("/");
  await expectSound(player);
  await shot(player, "home-phone");
  await player.getByRole("link", { name: /The GM has returned this sheet/ }).click();
  await player.getByRole("link", { name: "Edit" }).click();
  await expect(player.getByText("Give her a bigger goal")).toBeVisible();

  await test.step("fault: the second of two tabs is shown the conflict, and loses nothing", async () => {
    const second = await player.context().newPage();
    await second.goto(`${sheet}/edit`);
    await expect(field(second, "Goal")).toBeVisible();
    await field(player, "Goal").fill("From the first tab");
    await expect(player.getByText("Draft saved")).toBeVisible();
    await field(second, "Goal").fill("From the second tab");
    await expect(second.getByText("From the first tab")).toBeVisible();
    await expect(field(second, "Goal")).toHaveValue("From the second tab");
    await button(second, "Keep mine").click();
    await handIn(second);
    await second.close();
  });
  await approve(gm, "Tamsin");

  await player.goto(sheet);
  await expect(player.getByText("From the second tab")).toBeVisible();
  await button(player, "Portrait").click();
  const upload = async (buffer) => {
    await field(player, "Picture file").setInputFiles({ name: "me.png", mimeType: "image/png", buffer });
    await button(player, "Upload").click();
  };
  await upload(Buffer.from("not a picture"));
  await expect(player.getByText("That file isn't a PNG")).toBeVisible();
  await upload(
    await sharp({ create: { width: 40, height: 30, channels: 3, background: "teal" } })
      .png()
      .toBuffer(),
  );
  await expect(player.locator("article img").first()).toHaveJSProperty("naturalWidth", 384);
  expect((await player.pdf({ format: "A4" })).toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
  await openSheetMenu(player);
  await player.getByRole("link", { name: "Revisions" }).click();
  await expect(player.getByText("Returned: Give her a bigger goal")).toBeVisible();
  await expectSound(player);

  await openTab(gm, "Ledger");
  await field(gm, "Whose balance").selectOption({ label: "Tamsin" });
  await field(gm, "Amount").fill("7");
  await field(gm, "Reason").fill("Opening balance");
  await player.goto(`${href}/ledger`);
  await button(gm, "Record").click();
  await player.getByRole("link", { name: "Tamsin 12" }).click();
  await button(gm, "Reverse: Opening balance").click();
  await field(gm, "Why").fill("Wrong Trainer");
  await button(gm, "Reverse it").click();
  await expect(player.getByRole("heading", { name: "Tamsin: 5 Voltage" })).toBeVisible();
  await expectSound(player);
  await shot(gm, "ledger");
});

test("a campaign is exported, deleted, restored and imported, and its player claims their place", async ({
  gm,
  visitor,
}) => {
  const { campaign, href } = seedCampaign(gm, "Voltage");
  const user = campaign.join("Player");
  const player = await visitor(PHONE, user);
  await open(player, `${href}/sheets/${campaign.sheet(user, "trainer", { name: "Tamsin" })}`);
  await open(gm, `${href}/settings`);
  const downloaded = gm.waitForEvent("download");
  await gm.getByRole("link", { name: "Export the campaign" }).click();
  const file = await (await downloaded).path();
  await button(gm, "Delete the campaign").click();
  await button(gm, "Delete").click();
  await expect(player.getByRole("heading", { name: "Nothing here" })).toBeVisible();
  await button(gm, "Restore The campaign").click();
  await expect(gm.getByRole("link", { name: /^The campaign/ })).toBeVisible();
  await expect(player.getByRole("heading", { name: "Tamsin" })).toBeVisible();

  await gm.getByText("Start a campaign of your own").click();
  await button(gm, "Import a campaign").click();
  await field(gm, "Exported file").setInputFiles(file);
  await button(gm, "Import").click();
  await expect(gm.getByText("Unclaimed")).toBeVisible();
  await button(gm, "Revoke: Link for Player's place").click();
  await expect(field(gm, "Link for Player's place")).toBeHidden();
  await button(gm, "New link for Player's place").click();
  await expect(field(gm, "Link for Player's place")).toHaveValue(/join/);
  await shot(gm, "unclaimed");
  await player.goto(await field(gm, "Link for Player's place").inputValue());
  await button(player, "Join as Player").click();
  await player.getByRole("link", { name: /^Tamsin Trainer/ }).click();
  await expect(player.getByRole("link", { name: "Edit" })).toBeVisible();
});

import { character, damage, move } from "../rules/portal/fight";
import { form } from "../rules/soakmod/fight";
import {
  button,
  expect,
  expectSound,
  field,
  open,
  openSheetMenu,
  PHONE,
  seedCampaign,
  shot,
  test,
} from "./support";

test("a use that may kill asks first, and the GM can overrule the death", async ({ gm, visitor }) => {
  const { href, campaign } = seedCampaign(gm, "Portal");
  const user = campaign.join("Ana");
  const data = character("Ash", { hurt: 10, moves: [move(0, damage(1))] });
  const sheet = `${href}/sheets/${campaign.sheet(user, "character", data, { veteran: true })}`;
  const ana = await visitor(PHONE, user);
  await Promise.all([open(ana, sheet), open(gm, sheet)]);
  await button(ana, /^Sword/).click();
  await button(ana, /^Ash/).click();
  await button(ana, "Use it").dblclick();
  await expect(ana.getByRole("main").getByRole("alert")).toContainText("may kill Ash");
  await shot(ana, "may-kill");
  await button(ana, "Use it anyway").click();

  await openSheetMenu(gm);
  await button(gm, "Bring back").click();
  await field(gm, "Reason").fill("A slip of the thumb");
  await shot(gm, "revive");
  await button(gm, "Overrule the death").click();
  await expect(button(ana, "Use it")).toBeVisible();
});

test("an invite tells a member that they are one already", async ({ gm }) => {
  await open(gm, seedCampaign(gm, "Aspects").invite);
  await expect(gm.getByText("You are its GM, and this link doesn't change that.")).toBeVisible();
  await shot(gm, "already-in");
  await gm.getByRole("link", { name: "Open the campaign" }).click();
  await expect(gm.getByRole("link", { name: "Dashboard" })).toBeVisible();
});

test("the dashboard shows every form of a Digimon that waits for approval", async ({ gm }) => {
  const { href, campaign } = seedCampaign(gm, "Soakmod");
  const user = campaign.join("Ana");
  campaign.sheet(user, "partner");
  const forms = [form({ name: "Pupmon" }), form({ name: "Wolfmon", stage: "Champion" })];
  campaign.submit(user, "digimon", { name: "Pup", forms, current: 0 });
  await open(gm, href);
  const approval = gm.getByRole("group", { name: "Approval of Pup" });
  await expect(approval.getByRole("heading")).toHaveText(["Pupmon", "Wolfmon"]);
  await shot(gm, "approval");
  await expectSound(gm);
});

import { readFileSync } from "node:fs";
import { request } from "node:http";
import { gunzipSync } from "node:zlib";
import {
  button,
  choices,
  choose,
  everyChoice,
  expect,
  expectSound,
  field,
  open,
  PHONE,
  seedSample,
  shot,
  test,
} from "./support";

test("in a battle of sixty, a choice's fields are fetched when it is opened, and steps arrive as changes", async ({
  hall,
  visitor,
}) => {
  const user = hall.user("Host");
  const { campaign, procedureId } = hall.bigBattle("spheres", 60, user);
  const gm = await visitor(PHONE, user);
  await open(gm, `/c/${campaign.id}/p/${procedureId}`);
  await shot(gm, "sixty-turn");
  // Only the first few combatants' choices come with their fields.
  for (let place = 1; place < 10; place++) await button(gm, new RegExp(`^${place} of 60`)).click();
  await button(choices(gm), /^Weak/).click();
  await expect(choices(gm)).toContainText(/ 29\D/);
  await expect(button(gm, "Confirm")).toBeEnabled();
  await shot(gm, "sixty");
  await button(gm, "Back").click();
  const killing = button(gm, /^(Allow|Forbid) killing/);
  for (let steps = 0; steps < 3; steps++) {
    await everyChoice(gm);
    const before = await killing.textContent();
    await choose(gm, before.trim());
    await everyChoice(gm);
    await expect(killing).not.toHaveText(before);
  }
});

test("the admin sees a backup made, and an importer sees how far a slow import has come", async ({
  gm,
  site,
}) => {
  const { href } = seedSample(gm, "Soakmod");
  await gm.setViewportSize(PHONE);
  await open(gm, "/admin");
  await expect(gm.getByText("All is running")).toBeVisible();
  await expect(async () => {
    await button(gm, "Back up now").click();
    await expect(gm.getByText("None yet")).toBeHidden({ timeout: 3000 });
  }).toPass();
  await expectSound(gm);
  await shot(gm, "admin");

  await open(gm, `${href}/settings`);
  const downloaded = gm.waitForEvent("download");
  await gm.getByRole("link", { name: "Export the campaign" }).click();
  const text = gunzipSync(readFileSync(await (await downloaded).path()));
  await open(gm, "/");
  await gm.getByText("Start a campaign of your own").click();
  await button(gm, "Import a campaign").click();
  await expect(field(gm, "Exported file")).toBeAttached();
  // A browser can't be made to stop half way through a file, so the same user sends it from here.
  const cookie = (await gm.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  const headers = { cookie, Origin: site.url, "Content-Length": text.length };
  const upload = request(`${site.url}/api/import`, { method: "POST", headers });
  const answered = new Promise((resolve) =>
    upload.on("response", (response) => resolve(response.resume().statusCode)),
  );
  const half = Math.floor(text.length / 2);
  upload.write(text.subarray(0, half));
  await expect(gm.getByRole("progressbar", { name: "Importing: 47%" })).toBeVisible();
  await shot(gm, "importing");
  upload.end(text.subarray(half));
  expect(await answered).toBe(200);
  await expect(gm.getByRole("progressbar")).toBeHidden();
});

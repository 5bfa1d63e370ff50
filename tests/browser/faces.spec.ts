import sharp from "sharp";
import { banded, colourIn, plain } from "../support/pictures";
import {
  button,
  expect,
  expectSound,
  field,
  fromMenu,
  open,
  PHONE,
  seedBattle,
  seedSample,
  shot,
  test,
} from "./support";

const png = (name, buffer) => ({ name, mimeType: "image/png", buffer });
const sheetOf = ({ campaign }, name) =>
  `/c/${campaign.id}/sheets/${
    campaign
      .facts()
      .sheets()
      .find(({ data }) => data.name === name).id
  }`;
const colourOf = async (image) =>
  colourIn(await (await image.page().request.get(await image.getAttribute("src"))).body());

test("a portrait is picked from the emblems, or uploaded and cropped", async ({ gm }) => {
  await gm.setViewportSize({ width: 360, height: 640 });
  await open(gm, sheetOf(seedSample(gm, "Voltage"), "Flicker"));
  const portrait = gm.locator("article img").first();
  await button(gm, "Portrait").click();
  await field(gm, "Search emblems").fill("wolf");
  await field(gm, "wolf howl").check();
  await field(gm, "green").check();
  await expect(gm.getByRole("link", { name: "CC BY 3.0" })).toBeVisible();
  await expectSound(gm);
  await shot(gm, "faces-emblems");
  await button(gm, "Use this emblem").click();
  await expect(portrait).toHaveAttribute("src", /v=1$/);
  expect(await colourOf(portrait)).toBe("green");

  await button(gm, "Portrait").click();
  await field(gm, "Picture file").setInputFiles(png("tall.png", await banded().png().toBuffer()));
  const frame = field(gm, "Crop");
  await expect(frame.locator("img")).toHaveJSProperty("naturalHeight", 180);
  await expectSound(gm);
  // A finger, the mouse and the keys each move it two thirds of a band, and it takes all three to reach the last.
  const { x, y, width } = await frame.boundingBox();
  const [from, to] = [0.83, 0.17].map((share) => ({ x: x + width / 2, y: y + share * width }));
  const screen = await gm.context().newCDPSession(gm);
  for (const [type, touchPoints] of [
    ["touchStart", [from]],
    ["touchMove", [to]],
    ["touchEnd", []],
  ])
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await gm.mouse.move(from.x, from.y);
  await gm.mouse.down();
  await gm.mouse.move(to.x, to.y);
  await gm.mouse.up();
  for (let press = 0; press < 6; press++) await frame.press("ArrowUp");
  await shot(gm, "faces-crop");
  await button(gm, "Upload").click();
  await expect(portrait).toHaveAttribute("src", /v=2$/);
  expect(await colourOf(portrait)).toBe("blue");
});

test("the GM drops in many pictures, and puts the doubtful ones right", async ({ gm }) => {
  const seeded = seedSample(gm, "Voltage");
  await open(gm, `/c/${seeded.campaign.id}/sheets`);
  await shot(gm, "faces-sheets");
  await gm.getByRole("link", { name: "Pictures" }).click();
  const [red, blue] = [await plain("red"), await plain("blue")];
  await expect(field(gm, "Picture files")).toBeEnabled();
  await field(gm, "Picture files").setInputFiles([
    png("403 - Shinx.PNG", blue),
    png("nidoran.png", red),
    png("IMG_0025.png", red),
    png("mr_mime.png", Buffer.from("not a picture")),
  ]);
  await expect(field(gm, "IMG_0025.png")).toContainText("No species or sheet has this name or number.");
  await expect(button(gm, "Save 1 picture")).toBeVisible();
  await expectSound(gm);
  await shot(gm, "faces-many");
  await gm.setViewportSize({ width: 360, height: 640 });
  await button(gm, /^Nidoran.*29/).click();
  await field(gm, "Whose picture is IMG_0025.png?").fill("puddle");
  await button(gm, "Save 3 pictures").click();
  await expect(gm.getByText("Saved 3 pictures.")).toBeVisible();
  await expect(field(gm, "mr_mime.png")).toContainText("can't be read as a picture");
  await expect(button(gm, "Remove the picture of Shinx")).toBeVisible();
  await expectSound(gm);
  await shot(gm, "faces-many-saved");
  await button(gm, /^Remove the picture of Nidoran/).click();
  await expect(button(gm, /^Remove the picture/)).toHaveCount(1);
  await open(gm, sheetOf(seeded, "Flicker"));
  await expect(gm.locator("article img").first()).toHaveJSProperty("naturalWidth", 384);
});

test("a backdrop reaches a player's open page, the replay and a published link", async ({ gm, visitor }) => {
  const { campaign, battle, battleId, players } = seedBattle(gm, "Voltage");
  const link = campaign.publish("battle", battleId, true);
  const [ana, stranger] = [await visitor(PHONE, players[0].user), await visitor(PHONE)];
  await open(ana, battle);
  await open(gm, battle);
  await fromMenu(gm, "Backdrop");
  const places = gm.getByLabel(/^Backdrop: /);
  const busy = sharp({
    create: { width: 80, height: 60, channels: 3, noise: { type: "gaussian", mean: 180, sigma: 90 } },
  });
  await places.first().setInputFiles(png("busy.png", await busy.png().toBuffer()));
  await expect(ana.locator("[data-backdrop]")).toHaveJSProperty("naturalWidth", 80);
  await expectSound(ana);
  await shot(ana, "faces-backdrop");
  await places.nth(1).setInputFiles(png("field.png", await plain("white")));
  await expect(button(gm, /^Remove: /)).toHaveCount(2);
  await expectSound(gm);
  await shot(gm, "faces-backdrops");
  await button(gm, "Remove: The whole battle").click();
  await expect(ana.locator("[data-backdrop]")).toHaveCount(1);
  await open(ana, `${battle}/replay`);
  await stranger.goto(link);
  for (const page of [ana, stranger])
    await expect(page.locator("[data-field] > [data-backdrop]")).toHaveJSProperty("naturalWidth", 40);
  await shot(stranger, "faces-shared");
});

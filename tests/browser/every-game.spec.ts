import {
  button,
  choices,
  expect,
  expectSound,
  expectToFit,
  GAMES,
  log,
  openSample,
  PHONE,
  shot,
  test,
  WIDE,
} from "./support";
import { campaignPages } from "./support/places";
import { pressAndWait } from "./support/keyboard";

const ALIKE_IN_EVERY_GAME = [
  "battles",
  "journal",
  "settings",
  "activity",
  "journal/rolls",
  "journal/search",
  "world",
  "sheets?shelf=past",
];

/** The screens that another test takes to axe on a phone, with more on them than a sample has. */
const SOUND_ELSEWHERE = {
  Voltage: ["ledger", "rules"],
  Spheres: ["g/stories", "g/abilities", "g/pool", "g/tournament", "g/league"],
  Aspects: ["g/bestiary", "g/explore"],
};

for (const game of GAMES) {
  test(`${game}: a new GM takes turns by keyboard alone, and every page is sound on a phone`, async ({
    gm,
  }) => {
    const { href } = await openSample(gm, game);
    await pressAndWait(gm, button(gm, "Start now"));
    await expect(log(gm)).toContainText("Round 1");
    const lines = log(gm).getByRole("listitem");
    for (let turn = 0; turn < 2; turn++) {
      const before = await lines.count();
      await pressAndWait(gm, button(gm, "Suggest a move"));
      await pressAndWait(gm, button(choices(gm), "Confirm"));
      await expect.poll(() => lines.count()).toBeGreaterThan(before);
    }
    await shot(gm, `${game}-battle`);
    await gm.setViewportSize(PHONE);
    await expectSound(gm);
    await shot(gm, `${game}-battle-phone`);

    const tabs = await campaignPages(gm, href);
    for (const address of [...tabs, `${href}/battles/new`]) {
      const screen = address.slice(href.length + 1);
      if (ALIKE_IN_EVERY_GAME.includes(screen)) continue;
      await gm.goto(address);
      await (SOUND_ELSEWHERE[game]?.includes(screen) ? expectToFit(gm) : expectSound(gm));
    }
    await gm.setViewportSize(WIDE);
    await gm.goto(`${href}/sheets`);
    await gm.locator(`main a[href^="${href}/sheets/"]:has(img)`).last().click();
    await expect(gm.getByRole("article")).toBeVisible();
    await shot(gm, `${game}-sheet`);
    expect(
      (await gm.pdf({ format: "A4" })).toString("latin1").match(/\/Type\s*\/Page\b/g),
      "printed pages",
    ).toHaveLength(1);
  });
}

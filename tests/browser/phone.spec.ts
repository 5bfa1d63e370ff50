import { button, choices, expect, expectSound, field, GAMES, log, open, shot, test } from "./support";
import { expectInReach, SMALL_PHONE, touchDrag } from "./support/touch";

const tokens = (page) => page.locator("[data-combatant]");
const mains = (page) => choices(page).locator("[data-main]");
const group = (page, name) => page.getByRole("group", { name, exact: true });
const settled = (page) => expect(page.locator("[aria-busy=true]")).toHaveCount(0);

/** The six tokens with their health, whose turn it is, and the last action. */
async function expectWholeBattle(page) {
  await expect(tokens(page)).toHaveCount(6);
  await expect(page.locator("[data-combatant]:has([data-gauge])")).toHaveCount(6);
  await expectInReach(tokens(page));
  await expectInReach(page.locator("[data-last-action]"));
  expect(await page.evaluate(() => document.querySelector(".battle").scrollHeight)).toBe(SMALL_PHONE.height);
}

async function expectTurn(page) {
  await expect(choices(page).getByRole("status")).toContainText("Your move");
  await expectInReach(choices(page).getByRole("status"));
  await expectWholeBattle(page);
  await expectInReach(mains(page), 44);
  await expectInReach(button(page, "More"), 44);
}

/** The second tap of an attack: on a lit foe, or on Confirm where there is only one to hit. */
async function finishAttack(page, name) {
  const confirm = button(choices(page), /^(Confirm|Tap one to do it)$/);
  await expectInReach(confirm, 44);
  await expectWholeBattle(page);
  await shot(page, name);
  await ((await confirm.isEnabled()) ? confirm : button(page, /^Target: Wild/).first()).tap();
}

/** Each makes the first of the main choices, in as few taps as its game allows. */
const TURNS = {
  Spheres: (page) => mains(page).first().tap(),
  async Aspects(page) {
    await mains(page).first().tap();
    await field(page, "What does it do?").fill("Rolls into a ball and bowls them over");
    await expectInReach(button(page, "Confirm"), 44);
    await shot(page, "Aspects-open");
    await button(page, "Confirm").tap();
  },
};

async function attack(page, game) {
  await mains(page).first().tap();
  await finishAttack(page, `${game}-open`);
}

async function arrive({ hall, visitor }, game) {
  const { campaign, user, battleId } = hall.fullBattle(game.toLowerCase(), hall.user("Host"));
  const page = await visitor(SMALL_PHONE, user);
  campaign.send(campaign.gm, battleId, { type: "begin" });
  const comeBack = async (how) => {
    hall.playOthers(campaign, battleId, how);
    await open(page, `/c/${campaign.id}/p/${battleId}`);
  };
  const myActions = () =>
    campaign.look(user, battleId).log.filter(({ kind, by }) => kind === "step" && by === "Ana").length;
  return { page, comeBack, myActions };
}

for (const game of GAMES) {
  test(`${game}: turns are taken by touch on a small phone, with everything in view`, async ({
    hall,
    visitor,
  }) => {
    const { page, comeBack, myActions } = await arrive({ hall, visitor }, game);
    for (const turn of [1, 2]) {
      // The others act in earnest only while the dice are still the seeded ones. In Soakmod they would end the
      // battle before Ana's turn.
      await comeBack({ skip: turn > 1 || game === "Soakmod" });
      await expectTurn(page);
      const board = await page.getByRole("region", { name: "Board" }).boundingBox();
      const before = myActions();
      if (turn === 1) await shot(page, `${game}-turn`);
      if (turn === 1) await expectSound(page);
      await (TURNS[game] ?? attack)(page, game);
      await expect.poll(myActions).toBe(before + 1);
      await settled(page);
      for (const end of await button(choices(page), /^End turn/).all()) await end.tap();
      // In Spheres the others have chosen already, so the next round starts.
      await expect(choices(page).getByRole("status")).toContainText(
        game === "Spheres" ? "Your move" : "Waiting for",
      );
      await expectWholeBattle(page);
      expect(await page.getByRole("region", { name: "Board" }).boundingBox()).toEqual(board);
    }
    await shot(page, `${game}-wait`);

    await button(page, /^About Ana/).tap();
    await expect(page.getByRole("dialog")).toContainText(
      { Voltage: "Moves", Spheres: "Speed", Soakmod: "Wounds", Portal: "Cost", Aspects: "Travellers" }[game],
    );
    await expectSound(page);
    await shot(page, `${game}-details`);
    await button(page, "Close").tap();

    await button(page, "Say something").tap();
    await page.keyboard.type("Nice try\n");
    await expect(log(page)).toContainText("Ana: Nice try");
    await expectInReach(log(page).getByRole("listitem").last());
    await button(page, "Close the log").tap();
    await expectWholeBattle(page);
  });
}

test("Voltage: a finger drags a Pokémon to another Arena, and no Arena moves", async ({ hall, visitor }) => {
  const { page, comeBack } = await arrive({ hall, visitor }, "Voltage");
  await comeBack({ skip: true });
  const arenas = () =>
    page
      .getByRole("group", { name: /^Arena/ })
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const before = await arenas();
  expect(before).toHaveLength(5);
  await touchDrag(page, group(page, "Ana's monster"), group(page, "Arena: Old oak"));
  await expect(group(page, "Arena: Old oak").locator("[data-combatant]")).toHaveCount(4);
  await expectTurn(page);
  expect(await arenas()).toEqual(before);
  await button(page, "More").tap();
  await expect(button(choices(page), /^Shift/)).toContainText("has already Shifted");
  await expectSound(page);
  await shot(page, "Voltage-more");
});

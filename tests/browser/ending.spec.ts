import { expect, expectSound, GAMES, open, seedBattle, shot, test } from "./support";

const SMALL = { width: 360, height: 640 };

const FIRST_SPOIL = {
  Voltage: "+1 Experience",
  Spheres: "An unofficial battle earns nothing.",
  Soakmod: "No wounds",
  Portal: " health",
  Aspects: "A win in its history",
};

const result = (page) => page.getByRole("region", { name: "The end" });

function make({ campaign, battleId }, user, type) {
  const offer = campaign.look(user, battleId).offers.find(({ command }) => command.type === type);
  const initial = Object.fromEntries(offer.fields.map((field) => [field.name, field.initial]));
  expect(campaign.send(user, battleId, { ...offer.command, ...initial })).not.toHaveProperty("refused");
}

for (const game of GAMES) {
  test(`${game}: the end says who won, what came of it, and where to go`, async ({ gm, visitor }) => {
    const seeded = seedBattle(gm, game);
    const { battle, campaign, players } = seeded;
    make(seeded, players[1].user, "concede");
    const ben = await visitor(SMALL, players[1].user);
    await open(ben, battle);
    await expect(result(ben).getByRole("heading", { name: "Defeat" })).toBeInViewport();
    await expect(result(ben)).toContainText("Once the GM confirms");
    await expect(result(ben)).toContainText(FIRST_SPOIL[game]);
    await shot(ben, `${game}-defeat`);

    make(seeded, campaign.gm, "confirm");
    const ana = await visitor(SMALL, players[0].user);
    await open(ana, battle);
    await expect(result(ana).getByRole("heading", { name: "Victory!" })).toBeInViewport();
    await expect(result(ana)).toContainText("Gained and lost");
    await expect(result(ana)).toContainText(FIRST_SPOIL[game]);
    await expect(result(ana).getByRole("link", { name: "Replay" })).toBeInViewport();
    await shot(ana, `${game}-victory`);
    if (game === "Voltage") for (const page of [ana, ben]) await expectSound(page);
    await result(ana).getByRole("link").first().click();
    await expect(ana).toHaveURL(
      game === "Spheres" ? /replay$/ : `/c/${campaign.id}/sheets/${players[0].fighterId}`,
    );
  });
}

import { button, choices, expect, GAMES, openSample, shot, test } from "../browser/support";
import { press, pressAndWait } from "../browser/support/keyboard";

for (const game of GAMES) {
  test(`${game}: the sample is played to its result by keyboard alone`, async ({ gm }) => {
    test.slow();
    await openSample(gm, game);
    await pressAndWait(gm, button(gm, "Start now"));
    const suggest = button(gm, "Suggest a move");
    const result = button(choices(gm), /^Confirm the result/);
    const confirm = button(choices(gm), "Confirm");
    while (!(await result.isVisible())) {
      // With no seat to suggest for, the battle waits for the GM's judgement.
      const ruling = choices(gm).getByRole("button", { disabled: false }).first();
      if (await suggest.isVisible()) await pressAndWait(gm, suggest);
      else await press(gm, ruling);
      await expect(gm.locator("[aria-busy=true]")).toHaveCount(0);
      if (await confirm.isVisible()) await pressAndWait(gm, confirm);
    }
    await press(gm, result);
    await pressAndWait(gm, confirm);
    await expect(result).toBeHidden();
    await expect(button(gm, "Undo")).toBeHidden();
    await shot(gm, `${game}-end`);
  });
}

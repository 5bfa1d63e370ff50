import { button, expect, expectSound, field, handIn, openTab, randomBuild, shot } from "../support";

export const group = (scope, name) => scope.getByRole("group", { name, exact: typeof name === "string" });
export const token = (page, name) => group(page.getByRole("region", { name: "Board" }), name);
export const dialog = (page) => page.getByRole("dialog");

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(String(value));
}

/** Checks a screen for axe violations and sideways scrolling, and saves a picture of it if asked to. */
export async function inspect(page, name) {
  await shot(page, `voltage-${name}`);
  await expectSound(page);
}

export async function pickSpecies(page, typed, species) {
  // Filling in the text that is there already is no change, and opens no list.
  await field(page, "Species").clear();
  await field(page, "Species").fill(typed);
  await page.getByRole("option", { name: species }).click();
}

export function setStats(page, [hp, attack, defense, speed, spAttack, spDefense]) {
  const special = { "Special Attack": spAttack, "Special Defense": spDefense };
  return fill(page, { HP: hp, Attack: attack, Defense: defense, Speed: speed, ...special });
}

/** In the builder: a random Pokémon, turned into this species with its suggestions and these stats. */
export async function quickPokemon(page, name, species, stats) {
  await randomBuild(page, name);
  await pickSpecies(page, species, species);
  // The random build may have been this very one.
  for (const adopt of await button(page, `Use the suggestions for ${species}`).all()) {
    await adopt.click();
    await button(dialog(page), "Replace them").click();
    await expect(dialog(page)).toBeHidden();
  }
  await setStats(page, stats);
  return handIn(page);
}

/** Resolves to its sheet's address. */
export async function wildPokemon(gm, ...build) {
  await openTab(gm, "NPCs");
  await button(gm, "New NPC Pokémon").click();
  return quickPokemon(gm, ...build);
}

export async function drag(page, from, to) {
  await page.getByRole("heading", { level: 1 }).scrollIntoViewIfNeeded();
  const [start, end] = [await from.boundingBox(), await to.boundingBox()];
  await page.mouse.move(start.x + 20, start.y + 20);
  await page.mouse.down();
  await page.mouse.move(end.x + end.width / 2, end.y + end.height / 2, { steps: 8 });
  await page.mouse.up();
  // The click that ends a drag is swallowed. A longer timer of the page's own always fires after that one.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 60)));
}

/** Presses a dialog's main button, and waits for it to close. */
export async function submit(page, label) {
  await button(dialog(page), label).click();
  await expect(dialog(page)).toBeHidden();
}

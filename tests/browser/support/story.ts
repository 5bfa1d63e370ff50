import { button, expect, field } from ".";

export const postSaying = (page, words) =>
  page.getByRole("article").filter({ has: page.locator("[data-prose]", { hasText: words }) });

export async function post(page, text) {
  await field(page, "Your post").fill(text);
  await button(page, /^Post( in secret)?$/).click();
  await expect(field(page, "Your post")).toHaveValue("");
}

export async function fromPostMenu(article, name) {
  await button(article, "Post menu").click();
  await button(article.page().getByRole("dialog"), name).click();
}

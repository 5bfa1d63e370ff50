const addressesIn = (page, name) =>
  page
    .getByRole("navigation", { name })
    .getByRole("link")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")));

/** The address of every page that the campaign's navigation leads to. */
export async function campaignPages(page, href) {
  await page.goto(href);
  const pages = [];
  for (const place of await addressesIn(page, "Campaign")) {
    await page.goto(place);
    pages.push(...(await addressesIn(page, "In this place")));
  }
  return pages;
}

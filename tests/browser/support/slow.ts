/**
 * A connection as slow as a test needs: the page's server actions wait until `release`, which lets them and all
 * later ones through. `held` resolves once one is waiting.
 */
export async function slowDown(page) {
  let release, arrive;
  const released = new Promise((resolve) => (release = resolve));
  const held = new Promise((resolve) => (arrive = resolve));
  await page.route("**/c/**", async (route) => {
    if (route.request().headers()["next-action"]) {
      arrive();
      await released;
    }
    await route.fallback();
  });
  return { held, release };
}

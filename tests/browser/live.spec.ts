import { startSite } from "../support/site";
import {
  addToSide,
  button,
  choose,
  closeDrawer,
  expect,
  expectSound,
  field,
  fromMenu,
  log,
  open,
  openSample,
  openTab,
  PHONE,
  seedBattle,
  shot,
  test,
} from "./support";

async function say(page, text) {
  await field(page, "Chat").fill(text);
  await page.keyboard.press("Enter");
  await expect(field(page, "Chat")).toHaveValue("");
}

test("fault: eight tabs all load, a double click counts once, and each tab hears it once", async ({ gm }) => {
  await openSample(gm, "Voltage");
  const tabs = [gm];
  for (let count = 1; count < 8; count++) {
    tabs.push(await gm.context().newPage());
    await tabs.at(-1).goto(gm.url());
    await expect(field(tabs.at(-1), "Chat")).toBeEnabled();
  }
  await button(gm, "Start now").dblclick();
  for (const tab of tabs) await expect(log(tab).getByText("Round 1")).toHaveCount(1);
  // The newest tab holds the stream. When it closes, another takes over.
  await tabs.pop().close();
  await say(gm, "/roll 2d6 still here");
  for (const tab of tabs) await expect(log(tab)).toContainText("still here");
});

test("a player on a phone and the GM hear each other in a battle", async ({ gm, visitor }) => {
  const { battle, players } = seedBattle(gm, "Portal");
  const ana = await visitor(PHONE, players[0].user);
  await Promise.all([open(gm, battle), open(ana, battle)]);
  await expect(log(ana)).toContainText("Round 1");
  await button(ana, "Say something").click();
  await say(ana, "Here at last");
  await expect(log(gm)).toContainText("Here at last");
});

test("a lost connection is shown, and what was missed arrives when the server is back", async ({
  gm,
  site,
}) => {
  // A page draws itself again when its stream opens, and Next leaves a page whose drawing is cut off.
  // `Response.finished` would wait for ever on a request that the page gives up.
  const isRedraw = (request) => request.headers().rsc === "1";
  const redrawn = Promise.any(
    ["requestfinished", "requestfailed"].map((end) => gm.waitForEvent(end, isRedraw)),
  );
  await openSample(gm, "Voltage");
  await redrawn;
  await field(gm, "Chat").fill("Typed while it was down");
  await site.stop("SIGKILL");
  await expect(gm.getByText("Connection lost")).toBeVisible();
  await button(gm, "Send").click();
  await expect(gm.getByText("The server didn't answer")).toBeVisible();

  // Play goes on at another address, which this page hears nothing of.
  const elsewhere = await startSite({ dataDir: site.dataDir, port: 0 });
  const other = await gm.context().newPage();
  try {
    await other.goto(elsewhere.url + new URL(gm.url()).pathname);
    await choose(other, "Start now");
    await expect(log(other)).toContainText("Round 1");
    await other.close();
  } finally {
    await elsewhere.stop();
  }
  const back = await startSite({ dataDir: site.dataDir, port: new URL(site.url).port });
  try {
    await expect(log(gm)).toContainText("Round 1");
    await expect(gm.getByText("Connection lost")).toBeHidden();
    await button(gm, "Try again: Typed while it was down").click();
    await expect(log(gm)).toContainText("Typed while it was down");
  } finally {
    await back.stop("SIGKILL");
  }
});

test("the GM asks for the odds and a suggestion, hands the NPCs over, and spars", async ({ gm }) => {
  await openSample(gm, "Voltage");
  await choose(gm, "Start now");
  await button(gm, "Suggest a move").click();
  await button(gm, "Confirm").click();
  await expect(log(gm)).toContainText("Wild Starly");
  await button(gm, "Undo").click();
  await expect(log(gm)).toContainText("undid 1 step");
  await fromMenu(gm, "Let the computer play the NPCs");
  await expect(log(gm).getByText("The computer plays", { exact: true }).first()).toBeVisible();
  await fromMenu(gm, "Take back the NPCs");
  await closeDrawer(gm);
  await expect(log(gm)).toContainText("takes the NPCs back");

  await openTab(gm, "Battles");
  await expectSound(gm);
  await gm.getByRole("link", { name: "New battle" }).click();
  await gm.getByLabel("Practice").check();
  for (const [side, name] of [
    [1, "Flicker"],
    [1, "Puddle"],
    [2, "Wild Starly"],
    [2, "Wild Poliwag"],
  ])
    await addToSide(gm, side, name);
  await button(gm, "Simulate 1,000 battles").click();
  await button(gm, "Cancel").click();
  await button(gm, "Simulate 1,000 battles").click();
  await expect(gm.getByRole("group", { name: "Chance to win" })).toContainText(/Blue .*% ± \d/, {
    timeout: 120_000,
  });
  await expect(gm.getByRole("group", { name: "Risk of falling" })).toContainText("Wild Poliwag");
  await expectSound(gm);
  await shot(gm, "odds");

  await openTab(gm, "Battles");
  await button(gm, "Spar").click();
  await choose(gm, /^Ready$/);
  await expect(log(gm)).toContainText("Round 1");
  await expect(gm.getByRole("region", { name: "Board" })).toContainText("Shadow Flicker");
});

test("a page that is slow to come shows that it is loading", async ({ gm }) => {
  await openSample(gm, "Voltage");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await gm.route(/\/journal\?/, (route) => held.then(() => route.continue()));
  await openTab(gm, "Journal");
  const bar = gm.getByRole("progressbar", { name: "Loading the page" });
  await expect(bar).toBeVisible();
  release();
  await expect(gm.getByRole("heading", { name: "Journal" })).toBeVisible();
  await expect(bar).toBeHidden();
});

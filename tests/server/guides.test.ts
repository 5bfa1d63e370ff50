import { describe, expect, it } from "vitest";
import { GAMES } from "@/lib/rules/registry";
import { LIMITS } from "@/lib/server/core/limits";
import { playAdventures } from "@/lib/server/host/understudy";
import { addGuide, guideOf, updateGuide } from "@/lib/server/store/guides";
import { waitsOf } from "@/lib/server/store/waits";
import { deleteCampaign } from "@/lib/server/verbs/campaigns/bin";
import { removeMember } from "@/lib/server/verbs/campaigns/members";
import { listCampaigns, readCampaign } from "@/lib/server/verbs/campaigns/read";
import { createAdventure, takeOverAdventure } from "@/lib/server/verbs/guides/adventures";
import { hideGuide, readGuide } from "@/lib/server/verbs/guides/read";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { passInScene } from "@/lib/server/verbs/journal/cast";
import { deleteSheet } from "@/lib/server/verbs/sheets/manage";
import { startPreparedFight } from "@/lib/server/verbs/world/fights";
import { revealPassage } from "@/lib/server/verbs/world/passages";
import { readPage } from "@/lib/server/verbs/world/read";
import { addCampaign } from "@/lib/server/verbs/campaigns/create";
import { scopeOf } from "@/lib/server/store/scope";
import { adventureFor } from "../support/adventure";
import { voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

async function begin(game, as) {
  const hall = openHall();
  return { hall, ...(await adventureFor(hall, hall.user("Newcomer"), game, as)) };
}

const placeOf = ({ user, guide }) => ok(readPage(user, { pageId: guide().place.id }));
const tasksOf = ({ user }) => ok(readInbox(user, {})).tasks.map(({ text }) => text);

describe.each(GAMES.map(({ id }) => id))("the sample adventure of %s", (game) => {
  it("is told to a player by the computer, which keeps the secret until it is found", async () => {
    const run = await begin(game, "player");
    const { story, guide, lines, post, user } = run;
    expect(lines()).toEqual([story.narrator.opening]);
    expect(run.scene().stretch.posts[0].mentions).toMatchObject([{ mine: true }]);
    expect(tasksOf(run)).toEqual(["Post or pass"]);
    expect(placeOf(run)).toMatchObject({ passages: [], table: null });
    expect(placeOf(run).map.pins.map(({ title }) => title)).toEqual(
      story.landmarks.map(({ title }) => title),
    );
    expect(run.scene().fights).toEqual([]);
    expect(guide().step).toBe("post");

    post("I look closer.");
    expect(lines().slice(2)).toEqual([
      story.narrator.discovery,
      `You find “${story.lair.title}” on the map.`,
      `You learn something about “${story.place.title}”.`,
      story.narrator.question,
    ]);
    expect(placeOf(run).passages).toMatchObject([{ body: story.place.secret }]);
    expect([guide().step, tasksOf(run)]).toEqual(["secret", ["Post or pass"]]);

    post("I stand my ground.");
    expect(guide().step).toBe("battle");
    expect([...run.fightToTheEnd()]).toEqual([`s1-${user.id}`]);
    const { quest } = ok(readPage(user, { pageId: guide().questId }));
    const won = quest.completedAt !== null;
    expect(lines()).toContain(story.narrator[won ? "won" : "lost"]);
    expect(lines().join()).not.toContain("I couldn't");
    expect([guide().step, tasksOf(run)]).toEqual(["end", []]);
  });

  it("is run by a GM for the computer, which plays the party", async () => {
    const run = await begin(game, "gm");
    const { story, guide, lines, post, user, sceneId } = run;
    expect(lines()).toEqual([story.narrator.opening, story.hero.opening]);
    const chores = game === "portal" ? ["Translate their Techniques"] : [];
    expect(tasksOf(run)).toEqual(["Everyone has answered: carry on the story", ...chores]);
    expect(placeOf(run).table.common).toHaveLength(1);

    post(`There is a trail, @${guide().hero.split(" ")[0]}.`, { narrator: true, waitForMentioned: true });
    expect(run.scene().stretch.posts.at(-1)).toMatchObject({
      body: story.hero.search,
      speaker: guide().hero,
    });
    expect(run.scene().stretch.posts.at(-1).rolls).toHaveLength(1);
    expect(guide().step).toBe("secret");

    ok(revealPassage(user, { passageId: placeOf(run).passages[0].id, audience: "all", sceneId }));
    playAdventures();
    expect([guide().step, lines().at(-1)]).toEqual(["fight", story.hero.surprise]);

    ok(startPreparedFight(user, { fightId: run.scene().fights[0].id }));
    const own = run.fightToTheEnd();
    expect(own).toContain(null);
    expect([...own].filter((seat) => seat?.startsWith("s1"))).toEqual([]);
    expect([story.hero.won, story.hero.lost]).toContain(lines().at(-1));
    expect(guide().step).toBe("end");
  });
});

describe("a sample adventure", () => {
  it("reaches its fight in two passes", async () => {
    const { user, sceneId, scene } = await begin("portal", "player");
    for (let pass = 0; pass < 2; pass++) {
      ok(passInScene(user, { sceneId }));
      playAdventures();
    }
    expect(scene().battles).toMatchObject([{ title: "The gate with no wall" }]);
  });

  it("is refereed with the usual award, and not a random one", async () => {
    const run = await begin("voltage", "player");
    for (const line of ["I look.", "I wait."]) run.post(line);
    run.fightToTheEnd();
    const { rewards } = run.scene().stretch.posts.find(({ card }) => card?.type === "recap").card;
    expect(rewards).toContain("Flicker: +1 Experience");
  });

  it("says nothing twice when a cue is played again after a crash", async () => {
    const { campaignId, post, lines } = await begin("portal", "gm");
    const { staging } = guideOf(campaignId);
    post("A ticking.", { narrator: true });
    const before = lines();
    updateGuide(campaignId, { staging, due: true });
    playAdventures();
    expect(lines()).toEqual(before);
  });

  it("passes once its lines have run out, so that the scene never waits on it", async () => {
    const { post, scene } = await begin("portal", "gm");
    for (const body of ["@Marit?", "And now, @Marit?"])
      post(body, { narrator: true, waitForMentioned: true });
    expect(scene().waiting).toMatchObject([{ userId: null }]);
  });

  it("says why when its fight can't start", async () => {
    const { user, campaign, post, lines } = await begin("portal", "player");
    const { understudyId } = guideOf(campaign.id).staging;
    const warden = campaign
      .facts()
      .sheets()
      .find(({ data }) => data.name === "Brass Warden");
    ok(deleteSheet({ ...user, id: understudyId }, { sheetId: warden.id }));
    post("One.");
    post("Two.");
    expect(lines().at(-1)).toMatch(/couldn't do all.*Brass Warden is no longer in play/);
  });

  it("can be taken over in mid-battle, and the computer then plays nothing", async () => {
    const { user, campaignId, post, scene, guide, fightToTheEnd } = await begin("portal", "player");
    post("One.");
    post("Two.");
    const [{ id }] = scene().battles;
    ok(takeOverAdventure(user, { campaignId }));
    expect(ok(readCampaign(user, { campaignId })).info.people).toMatchObject([{ id: user.id, role: "gm" }]);
    expect(guide()).toBeNull();
    expect(waitsOf(id).filter(({ computer }) => computer)).toEqual([]);
    expect(fightToTheEnd(id)).toContain(null);
    expect(takeOverAdventure(user, { campaignId }).code).toBe("forbidden");
    ok(deleteCampaign(user, { campaignId }));
  });

  it("goes to the bin when its only player leaves", async () => {
    const { user, campaignId } = await begin("portal", "player");
    ok(removeMember(user, { campaignId, userId: user.id }));
    playAdventures();
    expect(listCampaigns(user, {})).toEqual([]);
    expect(() => scopeOf(campaignId)).toThrow();
  });

  it("counts against a limit, although its player runs no campaign", async () => {
    const { user, campaignId } = await begin("portal", "player");
    const { staging } = guideOf(campaignId);
    for (let made = 1; made < LIMITS.campaignsEach; made++)
      addGuide({ campaignId: addCampaign(GAMES[0], "More", true), userId: user.id, staging });
    expect((await createAdventure(user, { game: "portal" })).refused).toMatch(/at most \d+ samples/);
  });

  it("has hints that can be hidden and shown again, and that nobody else is given", async () => {
    const { user, campaign, campaignId, guide } = await begin("portal", "gm");
    ok(hideGuide(user, { campaignId }));
    expect(guide().hidden).toBe(true);
    ok(hideGuide(user, { campaignId, hidden: false }));
    expect(guide().hidden).toBe(false);
    expect(ok(readGuide(campaign.join("Friend"), { campaignId }))).toEqual({
      sample: null,
      firstSteps: null,
    });
  });
});

describe("a new campaign's first steps", () => {
  const stepsOf = ({ gm, id }, user = gm) => ok(readGuide(user, { campaignId: id })).firstSteps;

  it("tick themselves off, for the GM alone, until they are hidden", () => {
    const campaign = openHall().campaign("portal");
    const done = () => Object.keys(stepsOf(campaign)).filter((step) => stepsOf(campaign)[step]);
    expect(done()).toEqual([]);
    const player = campaign.join("Player");
    campaign.sheet(null, "character");
    expect(done()).toEqual(["players"]);
    campaign.scene("notes", "A town");
    campaign.sheet(player, "character");
    expect(done()).toEqual(["players", "place", "character"]);
    expect(stepsOf(campaign, player)).toBeNull();
    ok(hideGuide(campaign.gm, { campaignId: campaign.id }));
    expect(stepsOf(campaign)).toBeNull();
  });

  it("end once there has been a scene and a battle", () => {
    const { campaign } = voltageDuel(openHall());
    expect(stepsOf(campaign)).toMatchObject({ battle: true, scene: false });
    campaign.scene("scene", "The road");
    expect(stepsOf(campaign)).toBeNull();
  });
});

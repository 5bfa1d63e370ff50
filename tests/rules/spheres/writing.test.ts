import { describe, expect, it } from "vitest";
import { ANA, BEN, GM } from "../../support/desk";
import { labels, texts } from "../../support/in-short";
import { at, league, REFEREE, worth } from "./league";

describe("spheres.writing-reward", () => {
  const RULE = "spheres.writing-reward: ";
  const prose = (count, word = "word") => Array(count).fill(word).join(" ");
  const send = (desk, body, more, person = ANA) => {
    const result = desk.deed("submitStory", person, { characterId: "Ash", title: "Tale", body, ...more });
    return Array.isArray(result) ? desk.latest() : result;
  };
  const approve = (story) => story.play({ type: "approve" });

  it("posts an approved story, keeps its half, and pairs that with the next", () => {
    const desk = league();
    const story = send(desk, prose(700));
    expect([story.procedure.title(story.state), texts(story), story.waitingOn()]).toEqual([
      "“Tale”, by Ana",
      ["Ana sends in 700 words."],
      [{ id: "approval", seat: null, prompt: "Read and approve a story" }],
    ]);
    expect([ANA, GM, BEN].map((person) => desk.load("stories", person).waiting.length)).toEqual([1, 1, 0]);
    expect([at("author"), at(), REFEREE].map((viewer) => labels(story.offers(viewer)))).toEqual([
      ["Withdraw"],
      [],
      ["Approve and post", "Approve with another award", "Decline"],
    ]);
    expect(story.offers(REFEREE)[0].detail).toBe("Pays half a point");
    expect(approve(story)).toEqual([
      `Post in Stories by ana: ## Tale\n\n${prose(700)}`,
      "1 halves, bank to sheet:Ash: Story: Tale",
      "Tell ana: “Tale”: Posted, and paid half a point. → stories",
    ]);
    expect(story.offers()).toEqual([]);
    expect(approve(send(desk, prose(1400), { title: "Saga" })).slice(1, -1)).toEqual([
      "2 halves, bank to sheet:Ash: Story: Saga",
      "2 halves, sheet:Ash to bank: Paired into points",
      "1 points, bank to sheet:Ash: Story: Saga",
    ]);
    approve(send(desk, prose(650)));
    desk.enter("Own", "npc", ANA, worth(1));
    const { authors, posted } = desk.load("stories", ANA);
    expect([authors, desk.has("Ash")]).toEqual([[{ id: "Ash", name: "Ash", halves: 0 }], 7]);
    expect(posted.map(({ author, words, halves }) => `${author} ${words} ${halves}`)).toEqual([
      "Ana 650 1",
      "Ana 1400 2",
      "Ana 700 1",
    ]);
  });

  it("lets the referee set another award", () => {
    const story = send(league(), "Short");
    const [, award, decline] = story.offers(REFEREE);
    expect(labels(award.fields[0].options).join()).toBe(
      "no points,half a point,1 point,1½ points,2 points,2½ points,3 points",
    );
    expect(decline.fields).toMatchObject([{ name: "reason", maxLength: 500 }]);
    story.play({ type: "award", halves: "5" });
    expect(story.outcome()).toBe("Posted, and paid 2½ points.");
  });

  it("pays for the same words once, whatever their case and markup", () => {
    const desk = league();
    const story = send(desk, "The ogre fell.");
    expect(send(desk, "[b]THE[/b] *ogre*  fell!")).toBe(
      `${RULE}A post earns once, and this story is already with the referee.`,
    );
    approve(story);
    expect(send(desk, "The ogre fell")).toBe(`${RULE}A post earns once, and this story has been posted.`);
    expect(["The ogre felt.", "The ogre fell 2."].map((body) => send(desk, body).state.words)).toEqual([
      3, 4,
    ]);
  });

  it.each([
    ["Words", { title: " " }, "Give the story a title."],
    ["> Quoted", {}, "The story has no words of your own yet."],
    ["a".repeat(50_001), {}, "A story holds at most 50,000 characters. Send it in parts."],
    ...["Mote", "Rival", "none"].map((characterId) => [
      "Words",
      { characterId },
      "A story's points go to your character, so it must be in play first.",
    ]),
  ])("refuses a story (%#)", (body, more, sentence) => {
    const desk = league();
    desk.enter("Rival", "character", null, worth(1));
    expect(send(desk, body, more, GM)).toBe(RULE + sentence);
  });

  it("keeps the pay of an author with no character for the next one", () => {
    const desk = league();
    const [story, unpaid] = [send(desk, prose(1400)), send(desk, "Short")];
    desk.change("Ash", { status: "dead" });
    expect(story.offers(REFEREE)[0].detail).toBe("Pays 1 point, kept for its author's next character");
    expect(approve(story)[1]).toBe("2 halves, bank to person:ana: Story: Tale");
    approve(unpaid);
    expect([story.outcome(), unpaid.outcome(), story.view().kept]).toEqual([
      "Posted, and paid 1 point, kept for its author's next character.",
      "Posted, and paid no points.",
      false,
    ]);
    desk.edit("Ash", { story: "Gone." });
    desk.enter("Imp", "motd", ANA, worth(1));
    expect(desk.enter("Kit", "character", ANA, worth(1), { veteran: true })).toEqual([
      "2 halves, person:ana to sheet:Kit: Kept from stories between characters",
      "2 halves, sheet:Kit to bank: Paired into points",
      "1 points, bank to sheet:Kit: Kept from stories between characters",
    ]);
  });

  it("pays the character that it was sent in for", () => {
    const desk = league();
    for (const name of ["Gog", "Mog"]) desk.enter(name, "character", GM, worth(1));
    expect(approve(send(desk, prose(650), { characterId: "Mog" }, GM))[1]).toMatch(/to sheet:Mog/);
  });

  it("hands back a declined or withdrawn story, to mend or throw away", () => {
    const desk = league();
    const returned = (person = ANA) =>
      desk.load("stories", person).returned.map(({ body, outcome }) => `${body}: ${outcome}`);
    const stories = ["One", "Two", "Three"].map((body) => send(desk, body));
    expect(stories[0].play({ type: "decline", reason: "Thin" })).toEqual([
      "Tell ana: “Tale”: Declined: Thin → stories",
    ]);
    expect(stories[1].play({ type: "withdraw" })).toEqual([]);
    approve(stories[2]);
    expect([returned(), returned(BEN)]).toEqual([["Two: Withdrawn.", "One: Declined: Thin"], []]);
    send(desk, "One more", { mends: stories[0].id });
    const discard = () => desk.deed("discardStory", ANA, { storyId: stories[1].id });
    expect([returned(), discard(), discard()]).toEqual([
      ["Two: Withdrawn."],
      ["“Tale” is thrown away."],
      `${RULE}That isn't one of the stories that came back to you.`,
    ]);
  });

  it("takes a post where it stands, and pays it once even if it is edited", () => {
    const desk = league();
    const sendPost = (body, person = ANA, postId = "post") => {
      desk.world.post = () => ({ authorId: "ana", body });
      return desk.deed("submitPost", person, { postId });
    };
    expect([sendPost(prose(650), BEN), sendPost(prose(649))]).toEqual([
      `${RULE}Send in a post of your own that everyone can read.`,
      `${RULE}This post has 649 words that count, and half a point takes 650.`,
    ]);
    sendPost(`# A *dark* [link](https://example.org) night\n\n${prose(650)}`);
    const story = desk.latest();
    expect([story.state.title, story.offers(REFEREE)[0].label]).toEqual([
      "A dark night word word word word word…",
      "Approve",
    ]);
    expect(sendPost(prose(651))).toMatch(/already with the referee/);
    expect(approve(story)).toEqual([
      expect.stringMatching(/^1 halves/),
      expect.stringContaining("Approved, and paid half a point."),
    ]);
    expect(sendPost(prose(652))).toBe(`${RULE}A post earns once, and this one has.`);
    sendPost(prose(650, "unquestionably"), ANA, "other");
    desk.latest().play({ type: "withdraw" });
    expect([desk.latest().state.title.length, desk.load("stories", ANA).returned]).toEqual([46, []]);
    desk.change("Ash", { status: "dead" });
    expect(sendPost(prose(653))).toMatch(/must be in play first/);
  });
});

import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { speciesPictures } from "@/db/schema";
import { db } from "@/lib/server/core/hall";
import { LIMITS } from "@/lib/server/core/limits";
import { NOT_FOUND } from "@/lib/server/core/refused";
import {
  readBackdrop,
  readBackdropFields,
  readBattleFaces,
  setBackdrop,
} from "@/lib/server/verbs/faces/backdrops";
import { searchEmblems } from "@/lib/server/verbs/faces/emblems";
import { setPictures } from "@/lib/server/verbs/faces/many";
import { readPictureTargets, readSpeciesPicture } from "@/lib/server/verbs/faces/targets";
import { listBattles } from "@/lib/server/verbs/procedures/battles";
import { listSharedBackdrops, readSharedBackdrop } from "@/lib/server/verbs/publish/read";
import { setSheetHidden } from "@/lib/server/verbs/sheets/manage";
import { readPortrait, setPortrait } from "@/lib/server/verbs/sheets/portraits";
import { banded, colourIn, emblemIn, plain } from "../support/pictures";
import { ok, openHall } from "../support/server";
import { copyCampaign, exportFile, forged, importFile } from "../support/transfer";

const blob = async (colour) => new Blob([await plain(colour)]);

function sample(game = "voltage") {
  const hall = openHall();
  const campaign = hall.sample(game);
  const { gm, id: campaignId, battleId: procedureId } = campaign;
  const idOf = (name) =>
    campaign
      .facts()
      .sheets()
      .find(({ data }) => data.name === name).id;
  const face = (name, user = gm) => ok(readPortrait(user, { sheetId: idOf(name) }));
  const set = (input) => setPortrait(gm, { campaignId, sheetId: idOf("Flicker"), file: null, ...input });
  return {
    ...{ hall, campaign, gm, campaignId, procedureId, idOf, face, set },
    many: (...pictures) => setPictures(gm, { campaignId, pictures }),
    /** The main colour of the stored picture, or the refusal. */
    upload: async (bytes, crop) =>
      (await set({ file: new Blob([bytes]), crop })).refused ?? colourIn(face("Flicker").bytes),
  };
}

describe("an upload", () => {
  it("keeps the head of a tall picture, or the part that is asked for", async () => {
    const { upload } = sample();
    const png = await banded().png().toBuffer();
    expect(await upload(png)).toBe("red");
    expect(await upload(png, { x: 0, y: 0.5, zoom: 1 })).toBe("green");
    expect(await upload(png, { x: 1, y: 1, zoom: 6 })).toBe("blue");
    expect(await upload(png, { x: 2, y: 0, zoom: 1 })).toMatch(/at most 1/);
  });

  it("is cropped as it is seen, when a phone has stored it on its side", async () => {
    const { upload } = sample();
    const jpeg = await banded().rotate(270).jpeg().withMetadata({ orientation: 6 }).toBuffer();
    expect([await upload(jpeg), await upload(jpeg, { x: 0, y: 1, zoom: 1 })]).toEqual(["red", "blue"]);
  });

  it("fills the frame with a sprite on a clear ground, and takes one that is all clear", async () => {
    const { upload, face, set } = sample();
    const clear = { r: 0, g: 0, b: 0, alpha: 0 };
    const sprite = sharp(await plain("blue")).extend({
      top: 60,
      left: 30,
      right: 26,
      bottom: 6,
      background: clear,
    });
    expect(await upload(await sprite.png().toBuffer())).toBe("blue");
    expect((await sharp(face("Flicker").bytes).stats()).channels[3].mean).toBeCloseTo(255 * 0.75, -1);
    const empty = await sharp({ create: { width: 9, height: 9, channels: 4, background: clear } })
      .png()
      .toBuffer();
    expect(await set({ file: new Blob([empty]) })).toEqual({ done: true });
  });

  it("may be an AVIF, or a JPEG with a harmless flaw, but not one that is cut short", async () => {
    const { upload } = sample();
    const [avif, jpeg] = [await banded().avif({ effort: 0 }).toBuffer(), await banded().jpeg().toBuffer()];
    const scan = jpeg.indexOf(Buffer.from([0xff, 0xda]));
    const padded = Buffer.concat([jpeg.subarray(0, scan), Buffer.from([1, 2, 3]), jpeg.subarray(scan)]);
    await expect(sharp(padded).toBuffer()).rejects.toThrow(/extraneous bytes/);
    for (const bytes of [avif, padded, jpeg.subarray(0, -2)]) expect(await upload(bytes)).toBe("red");
    for (const bytes of [avif, padded, jpeg])
      expect(await upload(bytes.subarray(0, -40))).toMatch(/damaged or cut short/);
  });

  it("names what is wrong with any other file", async () => {
    const { upload } = sample();
    expect(await upload("")).toMatch(/isn't a PNG/);
    expect(await upload("\0\0\0\x18ftypheic\0\0\0\0mif1heic")).toMatch(/HEIC/);
    expect(await upload(Buffer.alloc(9 * 2 ** 20))).toMatch(/at most 8 MB/);
    const jpeg = await banded().jpeg().toBuffer();
    jpeg.writeUInt32BE(0x30003000, jpeg.indexOf(Buffer.from([0xff, 0xc0])) + 5);
    expect(await upload(jpeg)).toMatch(/64 million pixels/);
  });
});

describe("an emblem", () => {
  it("is found by its name or by a word for it, a page at a time", () => {
    const { gm } = sample();
    const names = (text, page) => ok(searchEmblems(gm, { text, page })).emblems.map(({ name }) => name);
    expect(names("Wolf")[0]).toBe("wolf-head");
    expect(names("bunny")).toContain("rabbit");
    expect([names("zzzz"), names("?!"), names("staryu")]).toEqual([[], [], []]);
    expect(new Set([...names("", 0), ...names("", 1)]).size).toBe(60);
  });

  it("is picked in a colour, and taken off again", async () => {
    const { set, face } = sample();
    expect((await set({ emblem: { name: "constructor", colour: "blue" } })).refused).toMatch(
      /no emblem called/,
    );
    ok(await set({ emblem: { name: "ant", colour: "blue" } }));
    expect([emblemIn(face("Flicker")), await colourIn(face("Flicker").bytes)]).toEqual(["uploaded", "blue"]);
    ok(await set({}));
    expect(emblemIn(face("Flicker"))).toBe("lynx-head");
  });
});

describe("a species' picture", () => {
  it.each([
    ["voltage", "Shinx", "Flicker"],
    ["soakmod", "Gustmon", "Kite"],
    ["aspects", "Kettlepup", "Whistle"],
  ])("serves a sheet of %s that has none of its own, until it is removed", async (game, species, name) => {
    const { gm, campaignId, procedureId, many, face, idOf } = sample(game);
    const target = () =>
      ok(readPictureTargets(gm, { campaignId })).targets.find((each) => each.name === species);
    const { subject } = target();
    ok(await many({ subject, file: await blob("red") }));
    expect([emblemIn(face(name)), target().pictured]).toEqual(["uploaded", true]);
    expect(ok(readBattleFaces(gm, { procedureId })).version).toBe(1);
    ok(await many({ subject: { id: idOf(name) }, file: await blob("blue") }));
    expect(await colourIn(face(name).bytes)).toBe("blue");
    ok(await many({ subject: { id: idOf(name) }, file: null }, { subject, file: null }));
    expect(face(name).type).toBe("image/svg+xml");
  });

  it("follows a form that is taken in battle, and shows none that the board doesn't", async () => {
    const { campaign, gm, procedureId: battle, many } = sample("soakmod");
    ok(await many({ subject: { species: "Squallmon" }, file: await blob("red") }));
    const token = () => campaign.look(gm, battle).view.tokens.find(({ name }) => name === "Kite");
    const seen = (form) => emblemIn(ok(readPortrait(gm, { sheetId: token().sheetId, battle, form })));
    expect([token().form, seen("Squallmon")]).toEqual(["Gustmon", "eagle-emblem"]);
    ok(campaign.send(gm, battle, { type: "set-form", who: token().id, form: "1", reason: "It grows" }));
    expect([token().form, seen("Squallmon")]).toEqual(["Squallmon", "uploaded"]);
  });

  it("fault: doesn't give a hidden sheet's species away", async () => {
    const { campaign, gm, many, face } = sample();
    const sheetId = campaign.sheet(null, "pokemon", { name: "A voice", species: "Zubat" });
    ok(setSheetHidden(gm, { sheetId, hidden: true }));
    ok(await many({ subject: { species: "Zubat" }, file: await blob("red") }));
    expect([face("A voice"), face("A voice", campaign.join("Ana"))].map(emblemIn)).toEqual([
      "uploaded",
      "evil-eyes",
    ]);
  });

  it("is saved although another of its batch is broken, or is for another campaign's sheet", async () => {
    const { hall, gm, many, face } = sample();
    const [elsewhere] = hall.sample("portal", { gm }).facts().sheets();
    const file = await blob("red");
    const { problems } = ok(
      await many(
        { subject: { species: "Lotad" }, file: new Blob(["text"]) },
        { subject: { id: elsewhere.id }, file },
        { subject: { species: "shinx" }, file },
      ),
    );
    expect(problems).toEqual([
      expect.stringMatching(/isn't a PNG/),
      expect.stringMatching(/no longer here/),
      null,
    ]);
    expect([face("Puddle"), face("Flicker")].map(emblemIn)).toEqual(["lily-pads", "uploaded"]);
  });

  it("can be replaced but not added in a campaign that is full", async () => {
    const { campaignId, many } = sample();
    const image = await sharp(await plain("red"))
      .webp()
      .toBuffer();
    const rows = Array.from({ length: LIMITS.speciesPictures }, (_, n) => ({
      campaignId,
      key: `s${n}`,
      name: `S${n}`,
      at: 0,
      image,
    }));
    db().insert(speciesPictures).values(rows).run();
    ok(await many({ subject: { species: "S1" }, file: await blob("red") }));
    expect((await many({ subject: { species: "Shinx" }, file: await blob("red") })).refused).toMatch(
      /at most 2,000/,
    );
  });
});

describe("a backdrop", () => {
  it("goes behind a battle or one of its Fields, for members and for a published link", async () => {
    const { hall, campaign, gm, procedureId } = sample();
    const watcher = campaign.join("Watcher", "spectator");
    const stream = hall.listen(watcher, "page");
    const [field] = ok(readBackdropFields(gm, { procedureId })).fields;
    const token = campaign.publish("battle", procedureId, true).split("/").at(-1);
    stream.messages.length = 0;
    ok(await setBackdrop(gm, { procedureId, file: await blob("red") }));
    expect(stream.messages).toMatchObject([{ type: "campaign" }]);
    ok(await setBackdrop(gm, { procedureId, field, file: await blob("blue") }));
    expect(await colourIn(ok(readBackdrop(watcher, { procedureId })).bytes)).toBe("red");
    expect(await colourIn(ok(readSharedBackdrop(token, field)).bytes)).toBe("blue");
    expect((await setBackdrop(gm, { procedureId, field: "Moon", file: null })).refused).toMatch(
      /no Field called “Moon”/,
    );
    ok(await setBackdrop(gm, { procedureId, file: null }));
    expect(ok(listSharedBackdrops(token))).toMatchObject([{ field }]);
    campaign.publish("battle", procedureId, false);
    expect(readSharedBackdrop(token, field)).toBe(NOT_FOUND);
  });

  it("goes through an export, as a species' picture does, and is checked on the way in", async () => {
    const { gm, campaignId, procedureId, many } = sample();
    ok(await setBackdrop(gm, { procedureId, file: await blob("red") }));
    ok(await many({ subject: { species: "Shinx" }, file: await blob("blue") }));
    const copy = { campaignId: await copyCampaign(gm, campaignId) };
    const [{ id }] = ok(listBattles(gm, copy)).running;
    expect(await colourIn(ok(readBackdrop(gm, { procedureId: id })).bytes)).toBe("red");
    expect(await colourIn(ok(readSpeciesPicture(gm, { ...copy, species: "Shinx" })).bytes)).toBe("blue");
    const file = forged(
      await exportFile(gm, campaignId),
      ({ backdrops }) => (backdrops[0].image = btoa("<svg/>")),
    );
    expect((await importFile(gm, file)).refused).toMatch(/a backdrop isn't a picture/);
  });
});

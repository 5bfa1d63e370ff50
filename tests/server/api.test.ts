import { describe, expect, it } from "vitest";
import * as route from "@/app/api/v1/[...path]/route";
import { pickOne, seededDice } from "@/lib/rules/core/dice";
import { fillAtRandom } from "@/lib/rules/play/random";
import { db } from "@/lib/server/core/hall";
import { OPERATIONS } from "@/lib/server/host/api/operations";
import { createToken, readAccount, revokeToken } from "@/lib/server/verbs/accounts/tokens";
import { EVERY_GAME } from "../support/games";
import { ok, openHall } from "../support/server";
import { picture } from "../support/world";

function bot(user) {
  const { token } = user ? ok(createToken(user, { name: "Bot" })) : {};
  const raw = (method, address, body, headers = {}) => {
    const request = new Request(`http://localhost/api/v1${address}`, {
      method,
      body,
      headers: { Authorization: `Bearer ${token}`, ...headers },
    });
    return route[method](request, {
      params: Promise.resolve({ path: address.split("?")[0].split("/").slice(1) }),
    });
  };
  const call = (method) => async (address, body, headers) =>
    (await raw(method, address, body && JSON.stringify(body), headers)).json();
  return { raw, get: call("GET"), post: call("POST"), put: call("PUT") };
}

/** Plays every seat at random until the result is confirmed, typing in real dice where they are asked for. */
async function playOut(api, procedureId) {
  const dice = seededDice(5);
  for (let step = 0; step < 3000; step++) {
    const { offers, epoch, outcome, realDice } = ok(await api.get(`/procedures/${procedureId}`));
    if (outcome !== null) return outcome;
    const offer = pickOne(
      dice,
      offers.filter((each) => each.decision && !each.disabled && !each.aside),
    );
    const body = {
      command: fillAtRandom({ ...offer, fields: () => offer.fields }, dice),
      decision: offer.decision,
      epoch,
      faces: realDice ? [] : undefined,
    };
    let result;
    while ((result = await api.post(`/procedures/${procedureId}/commands`, body)).needs)
      body.faces.push(...dice.roll(result.needs.count, result.needs.sides));
    ok(result);
  }
}

describe("the API", () => {
  it.each(EVERY_GAME)("plays a $name battle from set-up to result, with real dice", async (game) => {
    const api = bot(openHall().user("Host"));
    const { campaignId } = ok(await api.post("/samples", { game: game.id }));
    const at = `/campaigns/${campaignId}`;
    ok(await api.put(`${at}/house-rules`, { options: { physicalDice: "on" } }));
    const { layout, placements, sheets } = ok(await api.get(`${at}/battle-setup`));
    const sides = [true, false].map((owned, index) => ({
      name: `Side ${index}`,
      entries: [
        { sheetId: sheets.find(({ owner }) => Boolean(owner) === owned).id, placement: placements[index] },
      ],
    }));
    const { procedureId } = ok(
      await api.post(`${at}/battles`, { setup: { title: "By bot", practice: true, layout, sides } }),
    );
    expect(await playOut(api, procedureId)).toMatch(/Victory|wins/);
    const { items } = ok(await api.get(`${at}/rolls`));
    expect(
      items.filter(
        ({ roll, path }) => path === `p/${procedureId}` && !roll.typed && !/initiative/i.test(roll.purpose),
      ),
    ).toEqual([]);
  });

  it("takes a player from an invite through approval to a wager, a post and the ledger", async () => {
    const hall = openHall();
    const [gm, player] = [bot(hall.user("Host")), bot(hall.user("Player"))];
    const at = `/campaigns/${ok(await gm.post("/campaigns", { game: "voltage", name: "By bot" })).campaignId}`;
    const { token } = ok(await gm.post(`${at}/invites`, { role: "player" }));
    ok(await player.post(`/invites/${token}/accept`));
    const sheetId = ok(await player.get(`${at}/sheets`)).sheets.items[0].id;
    const { data } = ok(await player.get(`/sheets/${sheetId}/random-build`));
    ok(
      await player.post(
        `/sheets/${sheetId}/submit`,
        ok(await player.put(`/sheets/${sheetId}`, { revision: 1, data })),
      ),
    );
    ok(await gm.post(`/sheets/${sheetId}/approve`, ok(await gm.get(`${at}/overview`)).approvals[0]));
    const input = { trainerId: sheetId, attempt: "Leap", plot: true, direct: false, bonuses: [], stake: 1 };
    const wager = () => player.post(`${at}/deeds/wager`, { input }, { "Idempotency-Key": "once" });
    const { started } = ok(await wager());
    expect((await wager()).started).toEqual(started);
    const offer = ok(await gm.get(`/procedures/${started[0]}`)).offers.find(({ fields }) =>
      fields.some(({ name }) => name === "stake"),
    );
    ok(
      await gm.post(`/procedures/${started[0]}/commands`, {
        command: { ...offer.command, stake: 1 },
        decision: offer.decision,
        epoch: 0,
      }),
    );
    expect(ok(await player.get(`${at}/ledger?account=sheet:${sheetId}`)).account.amount).toBe(4);
    const { sceneId } = ok(await player.post(`${at}/scenes`, { kind: "scene", title: "After" }));
    ok(await player.post(`/scenes/${sceneId}/posts`, { body: "Phew [[d6]]" }));
    expect(ok(await gm.get(`/scenes/${sceneId}`)).posts.items[0].rolls).toHaveLength(1);
  });

  it("needs a token for every operation, and ends a revoked token's stream", async () => {
    const user = openHall().user("Host");
    for (const { method, path } of OPERATIONS)
      expect((await bot(null).raw(method, path)).status, path).toBe(401);
    const api = bot(user);
    const stream = await api.raw("GET", "/events");
    ok(revokeToken(user, { tokenId: readAccount(user, {}).tokens[0].id }));
    expect(await stream.text()).toBe('data: {"type":"hello"}\n\n');
    expect((await api.raw("GET", "/campaigns")).status).toBe(401);
  });

  it.each([
    ["POST", "/campaigns", "{", 400, /one JSON object/],
    ["POST", "/campaigns", "{}", 400, /Name is missing/],
    ["POST", "/campaigns", " ".repeat(3_000_000), 400, /at most 2 MB/],
    ["GET", "/campaigns/none", undefined, 404, /doesn't exist/],
    ["GET", "/nothing", undefined, 404, /doesn't exist/],
  ])("answers a bad %s %s in a sentence", async (method, address, body, status, sentence) => {
    const response = await bot(openHall().user("Host")).raw(method, address, body);
    expect([response.status, await response.json()]).toEqual([
      status,
      { refused: expect.stringMatching(sentence), rule: null, code: status === 404 ? "notFound" : "invalid" },
    ]);
  });

  it("gives a key's first answer to the same operation and input, whatever came between", async () => {
    const api = bot(openHall().user("Host"));
    const key = { "Idempotency-Key": "once" };
    const create = async (name) => ok(await api.post("/campaigns", { game: "portal", name }, key)).campaignId;
    const [first, other, again] = [await create("A"), await create("B"), await create("A")];
    expect([again, other === first]).toEqual([first, false]);
    expect(JSON.stringify(await api.get("/campaigns")).match(/"name":"[AB]"/g)).toHaveLength(2);
  });

  it("doesn't give a key's answer to another operation with the same input", async () => {
    const api = bot(openHall().user("Host"));
    const at = `/campaigns/${ok(await api.post("/campaigns", { game: "voltage", name: "A" })).campaignId}`;
    const { sheetId } = ok(await api.post(`${at}/sheets`, { kind: "trainer" }));
    const { data } = ok(await api.get(`/sheets/${sheetId}/random-build`));
    const saved = ok(await api.put(`/sheets/${sheetId}`, { revision: 1, data }));
    const key = { "Idempotency-Key": "once" };
    const submitted = ok(await api.post(`/sheets/${sheetId}/submit`, saved, key));
    expect(await api.post(`/sheets/${sheetId}/submit`, saved, key)).toEqual(submitted);
    // Approving runs, and finds that submitting made a new revision.
    expect(await api.post(`/sheets/${sheetId}/approve`, saved, key)).toHaveProperty("code", "stale");
  });

  it("answers HEAD as it would GET, and opens no stream for it", async () => {
    const api = bot(openHall().user("Host"));
    expect((await api.raw("HEAD", "/campaigns")).status).toBe(200);
    expect((await api.raw("HEAD", "/campaigns/none")).status).toBe(404);
    const events = await api.raw("HEAD", "/events");
    expect([events.body, events.headers.get("Content-Type")]).toEqual([
      null,
      expect.stringMatching(/event-stream/),
    ]);
  });

  it("says when a throttled request may be sent again", async () => {
    const hall = openHall();
    const user = hall.user("Host");
    const api = bot(user);
    while (revokeToken(user, {}).code !== "busy");
    hall.wait(15_000);
    const create = () => api.raw("POST", "/campaigns", '{"game":"portal","name":"A"}');
    const response = await create();
    expect([response.status, response.headers.get("Retry-After"), (await response.json()).code]).toEqual([
      400,
      "45",
      "busy",
    ]);
    hall.wait(45_000);
    expect((await create()).status).toBe(200);
  });

  it("throws a fault in tests, and on a site answers 500 with its code", async () => {
    const hall = openHall();
    const api = bot(hall.user("Host"));
    db().$client.exec("CREATE TRIGGER broken BEFORE INSERT ON campaigns BEGIN SELECT json('{'); END");
    const create = () => api.raw("POST", "/campaigns", '{"game":"portal","name":"A"}');
    await expect(create()).rejects.toThrow();
    const faults = hall.containFaults();
    const response = await create();
    expect([response.status, (await response.json()).code, faults.length]).toEqual([500, "fault", 1]);
  });

  it("documents each operation's input, and each game's own shapes, from the schemas", async () => {
    const { paths, components } = await bot(null).get("/openapi.json");
    for (const { method, path } of OPERATIONS) {
      const { operationId, responses } = paths[path][method.toLowerCase()];
      expect(operationId, path).toMatch(/^[a-z]+[A-Za-z]*$/);
      expect(responses[200].content["application/json"].schema, path).not.toEqual({});
      const inPath = paths[path][method.toLowerCase()].parameters.filter((each) => each.in === "path");
      expect(inPath.map(({ name }) => `{${name}}`).toSorted(), path).toEqual(
        (path.match(/\{\w+\}/g) ?? []).toSorted(),
      );
    }
    expect(
      paths["/scenes/{sceneId}/posts"].post.requestBody.content["application/json"].schema.required,
    ).toEqual(["body"]);
    expect(components.schemas["voltage.deed.wager"].properties).toHaveProperty("stake");
  });
});

it("lets a bot draw a map, reveal it, and pack it for another campaign", async () => {
  const hall = openHall();
  const campaign = hall.campaign("voltage");
  const [gm, ana] = [bot(campaign.gm), bot(campaign.join("Ana"))];
  const { pageId } = ok(await gm.post(`/campaigns/${campaign.id}/world`, { title: "Kanto", type: "map" }));
  const file = Buffer.from(await (await picture()).arrayBuffer()).toString("base64");
  ok(await gm.put(`/pages/${pageId}/picture`, { file }));
  expect((await ana.raw("GET", `/pages/${pageId}/picture`)).status).toBe(404);
  expect(await gm.put(`/pages/${pageId}/audience`, { audience: "all" })).toEqual({ told: ["Ana"] });
  expect(atob((await ana.get(`/pages/${pageId}/picture`)).base64)).toContain("WEBP");
  const pack = ok(await gm.post(`/campaigns/${campaign.id}/pack`, { pageIds: [pageId] }));
  const other = hall.campaign("voltage", { gm: campaign.gm });
  const [copy] = ok(await gm.put(`/campaigns/${other.id}/pack`, { pack })).pageIds;
  expect(await gm.get(`/pages/${copy}`)).toMatchObject({ title: "Kanto", map: { picture: { width: 80 } } });
});

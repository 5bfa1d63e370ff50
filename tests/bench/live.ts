import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, get, request } from "node:http";
import { createInterface } from "node:readline";
import { rebuilder } from "@/components/live/rebuild";
import { seededDice } from "@/lib/rules/core/dice";
import { randomLineUp } from "@/lib/rules/play/line-up";
import { findGame } from "@/lib/rules/registry";
import { siteClient } from "../support/client";
import { startSite } from "../support/site";
import { BATTLES, drive, newTable } from "./load";
import { rssMb } from "./measure";
import { cookieFor, seeded } from "./seed";

const RAMP = [100, 125, 150, 200, 250, 300, 400];

/** The same line-ups as the peer's, each in a campaign of its own. */
function fill(hall) {
  const dice = seededDice(1);
  const battles = Array.from({ length: BATTLES }, (_, index) => {
    const campaign = hall.campaign("voltage", { gm: hall.user(`GM ${index}`) });
    const players = ["A", "B"].map((name) => campaign.join(`${name} ${index}`));
    const { setup, sheets } = randomLineUp(findGame("voltage"), dice);
    setup.sides.forEach(({ entries }, side) => {
      campaign.sheet(players[side], "trainer");
      for (const entry of entries)
        entry.sheetId = campaign.sheet(
          players[side],
          "pokemon",
          sheets.find(({ id }) => id === entry.sheetId).data,
        );
    });
    const procedureId = campaign.battle({ ...setup, practice: false });
    return { procedureId, page: `/c/${campaign.id}/p/${procedureId}`, users: [...players, campaign.gm] };
  });
  return { battles };
}

export async function measureLive(load) {
  const { dataDir, battles } = await seeded(fill);
  const site = await startSite({ dataDir, port: 0 });
  const client = siteClient(site.url);
  const agent = new Agent({ keepAlive: true });
  try {
    const tables = [];
    for (const battle of battles) {
      const table = Object.assign(newTable(), battle, {
        cookies: await Promise.all(battle.users.map(cookieFor)),
      });
      tables.push(table);
      for (const [index, cookie] of table.cookies.entries()) {
        const [stream] = await once(get(`${site.url}/api/live?page`, { headers: { cookie } }), "response");
        const rebuild = rebuilder();
        createInterface(stream.on("error", () => {}))
          .on("error", () => {})
          .on(
            "line",
            (line) =>
              line.startsWith('data: {"type":"procedure') &&
              table.hear(index, rebuild(JSON.parse(line.slice(6))).snapshot),
          );
        client.cookie = cookie;
        table.hear(index, await client.json(`/api/procedures/${battle.procedureId}`));
      }
    }
    const send = ({ procedureId, page, cookies }, actor, command, decision) => {
      const headers = {
        cookie: cookies[actor],
        Origin: site.url,
        "Next-Action": client.actionId("sendCommandAction"),
      };
      request(site.url + page, { method: "POST", agent, headers }, (response) => response.resume())
        .on("error", () => {})
        .end(JSON.stringify([{ procedureId, command, decision, epoch: 0, key: randomUUID() }]));
    };
    await drive(tables, send, { rate: 100, seconds: 10 });
    const first = { ...(await drive(tables, send, load)), rssMb: rssMb(site.pid) };
    const second = await drive(tables, send, load);
    const result = { ...first, lost: first.lost + second.lost, secondRssMb: rssMb(site.pid), limit: null };
    for (const rate of RAMP) {
      if (result.limit === null && (await drive(tables, send, { rate, seconds: 4 })).p95Ms > 100)
        result.limit = rate;
    }
    return result;
  } finally {
    agent.destroy();
    await site.remove();
  }
}

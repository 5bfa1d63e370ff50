import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { mockGateway } from "./gateway";
import { mockPerson } from "./person";
import { error, mockRoutes } from "./routes";

export { buttonsOf, labelsOf, selectOf } from "./person";

const APPLICATION = "100000000000000001";

export const tokenFor = (id, ending = "a") =>
  `${Buffer.from(id).toString("base64url")}.Gmock0.${ending.repeat(38)}`;

async function read(incoming) {
  const { pathname, searchParams: query } = new URL(incoming.url, "http://127.0.0.1");
  const { method, headers } = incoming;
  const request = { method, headers, query, path: decodeURIComponent(pathname).replace(/^\/api\/v10/, "") };
  const type = headers["content-type"] ?? "";
  const sent = new Response(Buffer.concat(await incoming.toArray()), { headers: { "Content-Type": type } });
  if (type.includes("json")) return { ...request, body: await sent.json() };
  if (!type.includes("form")) return request;
  const { payload_json: payload, "files[0]": file, ...fields } = Object.fromEntries(await sent.formData());
  return {
    ...request,
    body: payload ? JSON.parse(payload) : fields,
    file: file && Buffer.from(await file.arrayBuffer()),
  };
}

/**
 * Stands in for Discord's gateway, REST API and sign-in, on loopback. What breaks one of Discord's limits is refused,
 * and listed in `faults`. With `DISCORD_REQUESTS` set, every request is also written to that file, a line each.
 */
export async function mockDiscord() {
  let lastId = 0;
  const upsets = [];
  const mock = {
    applicationId: APPLICATION,
    guildId: "200000000000000001",
    token: tokenFor(APPLICATION),
    secret: "s3cret".repeat(5) + "-_",
    sessionsLeft: 1000,
    commands: [],
    channels: new Map(),
    people: new Map(),
    interactions: new Map(),
    requests: [],
    faults: [],
    newId: () => `3${String(++lastId).padStart(17, "0")}`,
    addChannel(channel) {
      const added = { id: mock.newId(), type: 0, name: "the-table", messages: [], ...channel };
      mock.channels.set(added.id, added);
      return added;
    },
    addPerson(name) {
      const person = mockPerson(mock, name);
      mock.people.set(person.id, person);
      return person;
    },
    /**
     * The next request that matches gets this in place of its answer: `{ status, body, headers }`, or "hang" for
     * none at all, or "lose" for a broken connection once it has been carried out.
     */
    upset: (pattern, how) => void upsets.push({ pattern, how }),
  };
  const routes = mockRoutes(mock);

  function carryOut(request) {
    const route = routes.find(({ method, path }) => method === request.method && path.test(request.path));
    if (!route) return (mock.faults.push(`No route for ${request.method} ${request.path}`), error(404, 0));
    if (route.needsToken && request.headers.authorization !== `Bot ${mock.token}`) return error(401, 0);
    if (
      !request.path.match(/^\/(oauth2|users\/@me$)/) &&
      !/^DiscordBot \(.+, .+\)/.test(request.headers["user-agent"])
    )
      mock.faults.push("The User-Agent");
    return route.handle(request, ...route.path.exec(request.path).slice(1));
  }

  const server = createServer(async (incoming, response) => {
    const request = await read(incoming);
    const at = upsets.findIndex(({ pattern }) => pattern.test(`${request.method} ${request.path}`));
    const how = at < 0 ? undefined : upsets.splice(at, 1)[0].how;
    const { status, headers, body } = how && how !== "lose" ? how : carryOut(request);
    mock.requests.push({ ...request, status });
    if (process.env.DISCORD_REQUESTS) {
      const { method, path, query, body: sent } = request;
      const line = {
        method,
        path,
        query: Object.fromEntries(query),
        type: request.headers["content-type"],
        body: sent,
      };
      appendFileSync(process.env.DISCORD_REQUESTS, `${JSON.stringify(line)}\n`);
    }
    if (how === "lose") response.destroy();
    else if (how !== "hang")
      response
        .writeHead(status, { ...(body && { "Content-Type": "application/json" }), ...headers })
        .end(JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host = `127.0.0.1:${server.address().port}`;
  return Object.assign(mock, {
    origin: `http://${host}`,
    socketUrl: `ws://${host}`,
    gateway: mockGateway(server, mock),
    close() {
      mock.gateway.close();
      server.closeAllConnections();
      server.close();
    },
  });
}

export const tooFast = (seconds) => ({
  status: 429,
  headers: { "Retry-After": String(seconds), "X-RateLimit-Scope": "shared" },
  body: { message: "You are being rate limited.", retry_after: seconds, global: false },
});

import { once } from "node:events";
import { createServer } from "node:http";

export const WEBHOOK = `https://discord.com/api/webhooks/123456789012345678/${"t".repeat(68)}`;

/** As Discord's documentation has it: a message holds 2,000 characters, and with `wait` it is sent back. */
function discord({ body }) {
  const { content } = JSON.parse(body);
  if (!content || content.length > 2000)
    return { status: 400, body: { code: 50035, message: "Invalid Form Body" } };
  return { status: 200, body: { id: "1", content } };
}

/** As RFC 8030 has it: the TTL header is required, 4,096 bytes always fit, and success is 201. */
function pushService({ headers, body }) {
  if (!/^\d+$/.test(headers.ttl ?? "")) return { status: 400 };
  return { status: body.length > 4096 ? 413 : 201 };
}

/** Stands in for Discord and for a push service, on loopback. Answers in `script` come first. */
export async function mockService() {
  const [requests, script] = [[], []];
  const server = createServer(async (request, response) => {
    const seen = { url: request.url, headers: request.headers, body: Buffer.concat(await request.toArray()) };
    const answer = script.shift() ?? (request.url.includes("/webhooks/") ? discord(seen) : pushService(seen));
    requests.push({ ...seen, status: answer.status });
    response.writeHead(answer.status, answer.headers).end(JSON.stringify(answer.body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    requests,
    script,
    /** A `fetch` that reaches this mock whatever the address. */
    send: (url, init) => fetch(origin + url.replace(/^https?:\/\/[^/]+/, ""), init),
    messages: () =>
      requests
        .filter(({ url, status }) => url.includes("/webhooks/") && status === 200)
        .map(({ body }) => JSON.parse(body)),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

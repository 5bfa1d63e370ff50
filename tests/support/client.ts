import { readFileSync } from "node:fs";
import path from "node:path";

const ROOT = process.cwd();

/** Speaks to a running site as its pages do: server actions by their ids in the build, and plain GETs. */
export function siteClient(url, { root = ROOT, cookie = "" } = {}) {
  const manifest = JSON.parse(
    readFileSync(path.join(root, ".next/server/server-reference-manifest.json"), "utf8"),
  );
  const actions = new Map(Object.entries(manifest.node).map(([id, entry]) => [entry.exportedName, id]));
  const client = {
    url,
    cookie,
    actionId: (name) => actions.get(name),
    get: (address, init = {}) =>
      fetch(client.url + address, {
        redirect: "manual",
        ...init,
        headers: { cookie: client.cookie, ...init.headers },
      }),
    json: async (address) => (await client.get(address)).json(),
    /** `page` is the address that the action is called from. */
    post(name, input, page, headers = {}) {
      const sent = {
        "Next-Action": actions.get(name),
        "Content-Type": "text/plain",
        Origin: client.url,
        ...headers,
      };
      return client.get(page, { method: "POST", headers: sent, body: JSON.stringify([input]) });
    },
    async act(name, input, page = "/") {
      const response = await client.post(name, input, page);
      const session = response.headers.getSetCookie().find((each) => each.includes("session-token"));
      if (session) client.cookie = session.split(";")[0];
      const body = await response.text();
      if (response.headers.has("x-action-redirect")) return {};
      const row = /"a":"\$@(\w+)"/.exec(body)?.[1];
      const result = new RegExp(`^${row}:(.*)$`, "m").exec(body);
      if (!result) throw new Error(`${name} answered ${response.status}: ${body.slice(0, 200)}`);
      return JSON.parse(result[1]);
    },
  };
  return client;
}

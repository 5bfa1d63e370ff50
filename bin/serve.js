import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import path from "node:path";
import { collectBetweenRequests } from "./garbage.js";
import { fail, ROOT, say } from "./prepare.js";

/** How long requests in flight get to finish once a stop is asked for. */
const STOP_MS = 5000;
/** How long a request may take to arrive. Node's five minutes would cut off an import on a slow line. */
const UPLOAD_MS = 12 * 60 * 60 * 1000;

/** Resolved against the folder that the command was run in, before changing to the project's. */
export function settleDataDir() {
  return (process.env.DATA_DIR = path.resolve(process.env.DATA_DIR || "data"));
}

function readAddress() {
  const port = Number(process.env.PORT || 3000);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    fail(`PORT must be a number up to 65535, not “${process.env.PORT}”.`);
  const publicUrl = process.env.PUBLIC_URL;
  if (publicUrl && !/^https?:\/\/[^/\s]+\/?$/.test(publicUrl)) {
    fail(
      `PUBLIC_URL must be a site's address with no path, such as https://hall.example.org, not “${publicUrl}”.`,
    );
  }
  return { port, host: process.env.HOST || "127.0.0.1" };
}

function networkAddresses() {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .flatMap(({ family, internal, address }) => (family === "IPv4" && !internal ? address : []));
}

/** Runs the built site in this process, so that signals reach it. */
export async function serve() {
  const { port, host } = readAddress();
  const dataDir = settleDataDir();
  process.chdir(ROOT);
  Object.assign(process.env, { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" });

  // The port is taken first: a second server must not touch the database of the first.
  const server = createServer({ requestTimeout: UPLOAD_MS });
  collectBetweenRequests(server);
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === "EADDRINUSE")
      fail(`port ${port} is taken. Stop what is using it, or set PORT to another.`);
    fail(`can't listen on ${host} port ${port} (${error.code}). Check HOST and PORT.`);
  });
  await new Promise((listening) => server.listen(port, host, () => listening(null)));
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  const reachable = ["0.0.0.0", "::"].includes(host) ? "127.0.0.1" : host;
  const origin = `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${bound}`;
  // As `next start` does. Next fetches a page from itself after a sign-in, and behind a proxy with HTTPS it
  // would otherwise try to do so over HTTPS.
  process.env.__NEXT_PRIVATE_ORIGIN = origin;

  say(`opening the database in ${dataDir}`);
  const ready = import("next").then(async ({ default: next }) => {
    const site = next({ dir: ROOT, hostname: host, port: bound });
    await site.prepare();
    return site.getRequestHandler();
  });
  server.on("request", async (request, response) => (await ready)(request, response));
  await ready;

  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.once(signal, () => {
      server.close(() => process.exit(0));
      setInterval(() => server.closeIdleConnections(), 100);
      setTimeout(() => server.closeAllConnections(), STOP_MS);
    });
  }
  say(`ready at ${origin}`);
  const nearby = reachable === host ? [] : networkAddresses().map((address) => `http://${address}:${bound}`);
  if (nearby.length > 0) say(`phones on this network can use ${nearby.join(" or ")}`);
}

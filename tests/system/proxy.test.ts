import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import path from "node:path";
import { chromium, expect as expectPage } from "@playwright/test";
import { expect, it, onTestFinished } from "vitest";
import { findChromium } from "@/bin/chromium.js";
import { startSite } from "../support/site";
import { PASSWORD } from "./player";

const HOSTING = readFileSync(path.join(import.meta.dirname, "../../docs/hosting.md"), "utf8");
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

/** The recipe from the docs, word for word but for its ports and certificate, with compression on. */
async function startNginx(site) {
  if (spawnSync("nginx", ["-v"], { env }).error)
    throw new Error("This test needs nginx: apt-get install nginx-light");
  const folder = mkdtempSync(path.join(tmpdir(), "tamerhall-nginx-"));
  const [key, certificate, config] = ["key.pem", "cert.pem", "nginx.conf"].map((name) =>
    path.join(folder, name),
  );
  const request = [
    "req",
    "-x509",
    "-newkey",
    "rsa:2048",
    "-nodes",
    "-subj",
    "/CN=127.0.0.1",
    "-keyout",
    key,
    "-out",
    certificate,
  ];
  execFileSync("openssl", request, { stdio: "ignore" });
  const port = await freePort();
  const server = /```nginx\n([^`]+)```/
    .exec(HOSTING)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("http://127.0.0.1:3000", site.url)
    .replace(/\S+fullchain.pem/, certificate)
    .replace(/\S+privkey.pem/, key);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const http = `access_log off; gzip on; gzip_types *; gzip_proxied any; ${temporary.join(" ")} ${server}`;
  writeFileSync(
    config,
    `user ${userInfo().username}; daemon off; pid ${folder}/pid; error_log stderr notice; events {} http { ${http} }`,
  );
  const nginx = spawn("nginx", ["-e", "stderr", "-c", config], { env });
  onTestFinished(() => {
    nginx.kill();
    rmSync(folder, { recursive: true });
  });
  let output = "";
  nginx.stderr.on("data", (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 10_000 }).toContain("start worker process");
  return `https://127.0.0.1:${port}`;
}

it("fault: behind nginx with HTTPS and compression, sign-in works and a move reaches the other browser", async () => {
  const site = await startSite();
  onTestFinished(() => site.remove());
  const baseURL = await startNginx(site);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update"],
  });
  onTestFinished(() => browser.close());
  const enter = async (address, submit) => {
    const page = await browser.newPage({ baseURL, ignoreHTTPSErrors: true });
    await page.goto(address);
    await page.getByLabel("Name").fill("Host");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByRole("button", { name: submit }).click();
    return page;
  };
  const first = await enter("/", "Create account");
  await first.getByRole("button", { name: "Try a sample: Voltage" }).click();
  await first.getByRole("button", { name: /^Just a battle/ }).click();
  await first.waitForURL(/\/p\//);
  expect((await first.context().cookies()).find(({ name }) => name.includes("session"))).toMatchObject({
    secure: true,
    httpOnly: true,
  });

  const second = await enter(first.url(), "Sign in");
  await expectPage(second.getByRole("button", { name: "Start now" })).toBeEnabled({ timeout: 15_000 });
  await first.getByRole("button", { name: "Start now" }).click();
  await expectPage(second.getByRole("log")).toContainText("Round 1", { timeout: 15_000 });
  expect(site.output()).not.toMatch(/failed/i);
  await first.getByLabel("Chat", { exact: true }).fill("Through the proxy");
  await first.keyboard.press("Enter");
  await expectPage(second.getByRole("log")).toContainText("Through the proxy", { timeout: 15_000 });
});

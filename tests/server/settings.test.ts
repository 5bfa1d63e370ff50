import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";

const SETTINGS = pathToFileURL(path.resolve("bin/settings.js"));

/** What a command in a folder with this `.env` is left with, or its complaint. */
function settled(envFile, args = [], env = {}, first = "") {
  const cwd = mkdtempSync(path.join(tmpdir(), "tamerhall-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(path.join(cwd, ".env"), envFile);
  const script = `${first}
    const rest = (await import("${SETTINGS}")).takeSettings(${JSON.stringify(args)});
    const { PORT, HOST, DATA_DIR } = process.env;
    console.log(JSON.stringify({ PORT, HOST, DATA_DIR, rest }));`;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd,
    env,
    encoding: "utf8",
  });
  return status === 0 ? JSON.parse(stdout) : stderr.trim();
}

describe("the settings", () => {
  it("come from a flag, else from the environment, else from .env as Notepad saves it", () => {
    const file = "\ufeffDATA_DIR=D:\\new hall\r\n# ours\r\nPORT=1\r\nHOST=file\r\n";
    expect(settled(file, ["restore", "--port", "3", "a.db"], { PORT: "2", HOST: "shell" })).toEqual({
      PORT: "3",
      HOST: "shell",
      DATA_DIR: "D:\\new hall",
      rest: ["restore", "a.db"],
    });
    expect(settled("", ["--data-dir=here", "reset-password", "-x-"])).toEqual({
      DATA_DIR: "here",
      rest: ["reset-password", "-x-"],
    });
  });

  it("that can't be read are refused with the cause", () => {
    expect(settled("", ["--port", "--host", "a"])).toBe("Tamerhall: --port needs a value.");
    expect(settled(Buffer.from("\ufeffPORT=1", "utf16le"))).toMatch(/is saved as UTF-16/);
  });

  it("aren't reached on a Node that is too old, which is told so", () => {
    const pretend = `Object.defineProperty(process.versions, "node", { value: "18.20.0" });`;
    expect(settled("", [], {}, pretend)).toMatch(/^Tamerhall: Node 20.19 or later is needed/);
  });
});

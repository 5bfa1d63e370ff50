import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const ROOT = process.cwd();

/** Runs the production build on loopback, on an empty data folder unless it is given one. */
export async function startSite({
  dataDir = mkdtempSync(path.join(tmpdir(), "tamerhall-")),
  port = process.env.TEST_PORT ?? "0",
  env = {},
  command = [process.execPath, path.join(ROOT, "bin/tamerhall.js"), "start"],
} = {}) {
  const child = spawn(command[0], command.slice(1), {
    cwd: tmpdir(),
    env: {
      ...process.env,
      DATA_DIR: dataDir,
      HOST: "127.0.0.1",
      PORT: String(port),
      PUBLIC_URL: "",
      DISCORD_URL: "off",
      ...env,
    },
  });
  const exited = once(child, "exit");
  let output = "";
  const url = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      const ready = /ready at (\S+)\n/.exec(output);
      if (ready) resolve(ready[1]);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    exited.then(() => reject(new Error(`The server stopped:\n${output}`)));
  });
  const stop = async (signal = "SIGTERM") => {
    child.kill(signal);
    return (await exited)[0];
  };
  return {
    url,
    dataDir,
    pid: child.pid,
    output: () => output,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    stop,
    async remove() {
      await stop("SIGKILL");
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

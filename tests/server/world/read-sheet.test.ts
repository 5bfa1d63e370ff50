import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";

const readSheet = (...options) =>
  spawnSync(process.execPath, ["--import", "tsx", "bin/read-sheet.ts", "voltage", "-", ...options], {
    input: "Sylveon @ Leftovers\nAbility: Pixilate\n- Moonblast\n",
    encoding: "utf8",
  });

it("read-sheet takes house rules, and names one that it can't take", { timeout: 60_000 }, () => {
  expect(JSON.parse(readSheet("--option", "dex=all").stdout).sheets[0].data).toMatchObject({
    species: "Sylveon",
    moves: [{ type: "Fairy" }],
  });
  expect(readSheet("--option=dex=9")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("They are author, all."),
  });
});

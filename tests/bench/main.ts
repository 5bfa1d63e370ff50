import { parseArgs } from "node:util";
import { GAMES } from "@/lib/rules/registry";
import { measureLive } from "./live";
import { inOwnProcess } from "./measure";
import { measurePages } from "./pages";
import { measurePeer } from "./peer";
import { measureScripts } from "./script-size";

const LOAD = { rate: 50, seconds: 20 };

const rows = [];
const row = (measure, result, target = "", met = null) =>
  rows.push({ measure, result, target, met: met === null ? "" : met ? "yes" : "NO" });

const PARTS = {
  engine() {
    const showdownPerSecond = inOwnProcess("showdown");
    row("@pkmn/sim, decisions a second", showdownPerSecond);
    const engine = {};
    for (const { id, name } of GAMES) {
      const perSecond = inOwnProcess("engine", id);
      const times = perSecond / showdownPerSecond;
      engine[id] = { perSecond };
      row(`${name}, decisions a second`, `${perSecond} (${times.toFixed(1)}×)`, "10×", times >= 10);
    }
    return { engine, showdownPerSecond };
  },
  async live() {
    const peerP95Ms = (await measurePeer(LOAD)).p95Ms;
    const { p95Ms, lost, rssMb, secondRssMb, limit } = await measureLive(LOAD);
    row("boardgame.io, p95 ms", peerP95Ms);
    row(
      "Command to update, p95 ms",
      `${p95Ms} (${(p95Ms / peerP95Ms).toFixed(1)}×)`,
      "4×",
      p95Ms <= 4 * peerP95Ms,
    );
    row("Updates lost", lost, 0, lost === 0);
    row("Commands a second at which p95 passes 100 ms", limit ?? "none tried");
    row("Memory, MB", rssMb, 450, rssMb <= 450);
    row("Memory after a second run, MB", secondRssMb, "under +10%", secondRssMb < 1.1 * rssMb);
    return { live: { p95Ms, peerP95Ms, lost }, rssMb };
  },
  async pages() {
    const growths = Object.entries(await measurePages()).map(([name, [usual, large]]) => {
      row(
        `Ten times the size: ${name}, ms`,
        `${usual.toFixed(1)} → ${large.toFixed(1)} (${(large / usual).toFixed(2)}×)`,
        "1.5×",
        large <= 1.5 * usual,
      );
      return large / usual;
    });
    return { pageGrowth: Number(Math.max(...growths).toFixed(2)) };
  },
  async script() {
    const sizes = await measureScripts();
    for (const { id, name } of GAMES) row(`${name} battle page, script kB`, sizes[id], 230, sizes[id] <= 230);
    return { battlePageKb: Math.max(...Object.values(sizes)) };
  },
};

const { values } = parseArgs({
  options: { json: { type: "boolean" }, only: { type: "string", multiple: true } },
});
const results = {};
for (const name of values.only ?? Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`--only takes one of: ${Object.keys(PARTS).join(", ")}`);
  console.error(`Measuring: ${name}`);
  Object.assign(results, await PARTS[name]());
}
console.table(rows);
if (values.json) console.log(JSON.stringify(results));

import { parseArgs } from "node:util";
import { GAMES } from "@/lib/rules/registry";
import { measureGrowth } from "./growth";
import { measureLive } from "./live";
import { measureLong } from "./long";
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
      row(`${name}, decisions a second`, `${perSecond} (${times.toFixed(1)}×)`, "15×", times >= 15);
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
      "3×",
      p95Ms <= 3 * peerP95Ms,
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
    const pages = { battle: "battle page", scene: "scene", card: "scene with a battle" };
    for (const [page, words] of Object.entries(pages))
      for (const { id, name } of GAMES)
        row(`${name} ${words}, script kB`, sizes[id][page], 230, sizes[id][page] <= 230);
    const most = (page) => Math.max(...Object.values(sizes).map((each) => each[page]));
    return { battlePageKb: most("battle"), scenePageKb: most("scene"), sceneWithBattleKb: most("card") };
  },
  async long() {
    const growths = (await measureGrowth()).map(([name, six, sixty]) => {
      const times = sixty / six;
      row(
        `${name}, bytes a step with 6 and 60`,
        `${six} → ${sixty} (${times.toFixed(1)}×)`,
        "12×",
        times <= 12,
      );
      return times;
    });
    const snapshotGrowth = Number(Math.max(...growths).toFixed(1));
    const { databaseMb, peakRssMb, stallRatio, reimported, ...more } = await measureLong();
    row(`Ten years (${more.steps} steps): database, MB`, databaseMb, 120, databaseMb <= 120);
    row("Its export, MB", more.exportMb.toFixed(1));
    for (const [job, { seconds, longestMs }] of Object.entries(more.took))
      row(
        `Its ${job}, and the longest wait meanwhile`,
        `${seconds.toFixed(1)} s, ${longestMs.toFixed(0)} ms`,
      );
    row(
      `That wait over a command's ${more.ordinaryMs.toFixed(1)} ms`,
      `${stallRatio}×`,
      "25×",
      stallRatio <= 25,
    );
    row("Most memory meanwhile, MB", peakRssMb, 500, peakRssMb <= 500);
    row("Imported whole", reimported, true, reimported);
    return { long: { databaseMb, peakRssMb, stallRatio, snapshotGrowth, reimported } };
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

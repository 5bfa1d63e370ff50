import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { Instrumenter } from "@stryker-mutator/instrumenter";

const QUIET = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };

/** The paths of the files in a folder and below it, from the project's root. */
export const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((name) => pattern.test(name))
    .sort();

export const ruleFiles = () => filesIn("lib/rules", /(?<!\.d)\.ts$/);

/** A path in the project or in Stryker's copy of it, from the root. */
export const fromRoot = (fileName) => fileName.replaceAll("\\", "/").replace(/^.*\/(?=lib\/rules\/)/, "");

/** Names a mutant by its place and its change. Stryker's own ids depend on which others there are. */
export function keyOf({ fileName, location: { start, end }, replacement }) {
  return `${fromRoot(fileName)}:${start.line}:${start.column}-${end.line}:${end.column} ${replacement}`;
}

/** Every mutant of the rules, in the order that the seed gives. Any first part of it is a uniform sample. */
export async function shuffledMutants(seed) {
  const files = ruleFiles().map((name) => ({ name, content: readFileSync(name, "utf8"), mutate: true }));
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  const { mutants } = await new Instrumenter(QUIET).instrument(files, options);
  const lot = (mutant) =>
    createHash("sha256")
      .update(`${seed} ${keyOf(mutant)}`)
      .digest("hex");
  return mutants.map((mutant) => ({ ...mutant, lot: lot(mutant) })).sort((a, b) => (a.lot < b.lot ? -1 : 1));
}

const brief = (code) => code.replace(/\s+/g, " ").slice(0, 140);

/** What the plugins need to know of a mutant that was drawn. */
export function entryOf(mutant) {
  const { fileName: file, location, replacement, mutatorName } = mutant;
  const { start, end } = location;
  const lines = readFileSync(file, "utf8")
    .split("\n")
    .slice(start.line, end.line + 1);
  lines.push(lines.pop().slice(0, end.column));
  const change = `${brief(lines.join("\n").slice(start.column))}  →  ${brief(replacement)}`;
  return { key: keyOf(mutant), file, location, change, isString: mutatorName === "StringLiteral" };
}

export const drawnIn = (folder) => JSON.parse(readFileSync(`${folder}/drawn.json`, "utf8"));

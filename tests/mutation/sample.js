import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { Instrumenter } from "@stryker-mutator/instrumenter";

export const EXCLUDED = ["StringLiteral"];

const QUIET = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };

/** The paths of the files in a folder and below it, from the project's root. */
export const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((name) => pattern.test(name))
    .sort();

export const ruleFiles = () => filesIn("lib/rules", /(?<!\.d)\.ts$/);

/** Names a mutant by its place and its change. Stryker's own ids depend on which others there are. */
export function keyOf({ fileName, location: { start, end }, replacement }) {
  const file = fileName.replaceAll("\\", "/").replace(/^.*\/(?=lib\/rules\/)/, "");
  return `${file}:${start.line}:${start.column}-${end.line}:${end.column} ${replacement}`;
}

/** Every mutant of the rules, in the order that the seed gives. Any first part of it is a uniform sample. */
export async function shuffledMutants(seed) {
  const files = ruleFiles().map((name) => ({ name, content: readFileSync(name, "utf8"), mutate: true }));
  const options = { plugins: null, excludedMutations: EXCLUDED, ignorers: [] };
  const { mutants } = await new Instrumenter(QUIET).instrument(files, options);
  const lot = (mutant) =>
    createHash("sha256")
      .update(`${seed} ${keyOf(mutant)}`)
      .digest("hex");
  return mutants
    .filter(({ status }) => status !== "Ignored")
    .map((mutant) => ({ ...mutant, lot: lot(mutant) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1));
}

/** As Stryker's `mutate` option has it. A range takes in the mutants nested in it too, and the runner passes those by. */
export const rangeOf = ({ fileName, location: { start, end } }) =>
  `${fileName}:${start.line + 1}:${start.column}-${end.line + 1}:${end.column}`;

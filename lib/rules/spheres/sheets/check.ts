import { error, hint, type Problem } from "../../core/sheet";
import { ATTRIBUTES, CLASS_TERMS, points } from "../vocabulary";
import { isTamer, priceOf, spentOn, type Build } from "./build";
import type { Terms } from "./terms";

export function checkBuild(build: Build, terms: Terms): Problem[] {
  const { kind, barred, limit } = terms;
  const problems: Problem[] = [];
  const spent = spentOn(build);
  if (!build.name.trim()) problems.push(error("spheres.start", "name", "Give it a name."));
  if (barred) problems.push(error(barred.rule, "class", barred.message));
  if (limit && spent > limit.points) {
    problems.push(error(limit.rule, "points", `This costs ${points(spent)}, but ${limit.because}.`));
  }
  if (isTamer({ kind, data: build })) {
    if (spent > 0) {
      const message =
        "A Tamer's own attributes are all 1. Their points go into monsters, and tools that serve them.";
      problems.push(error("spheres.attributes", "points", message));
    }
  } else if (spent === 0 && kind !== "character") {
    problems.push(
      error(kind === "motd" ? "spheres.motd" : "spheres.attributes", "points", "Spend at least 1 point."),
    );
  } else if (build.points.hp === 0 && ATTRIBUTES.some((each) => build.points[each] > 0)) {
    problems.push(
      hint("spheres.attributes", "hp", "With no points here it has 1 HP, and any scratch fells it."),
    );
  }
  if ((kind === "npc" || kind === "motd") && build.marks.length > 0) {
    problems.push(error("spheres.marks", "marks", "NPCs have no Sphere Marks."));
  }
  if (new Set(build.abilities.map(({ id }) => id)).size < build.abilities.length) {
    problems.push(error("spheres.abilities", "abilities", "An ability is listed twice."));
  }
  return terms.draft ? [...problems, ...checkDraft(build, terms), ...checkPrices(build, terms)] : problems;
}

function checkDraft(build: Build, { kind, movingIn, parentClass }: Terms): Problem[] {
  const problems: Problem[] = [];
  // A class changes nothing but prices, so it needn't match until there is something to price.
  if (parentClass && build.class !== parentClass && build.abilities.length > 0) {
    const message = `It pays its character's prices: those of a ${CLASS_TERMS[parentClass].name}.`;
    problems.push(error("spheres.classes", "abilities", message));
  }
  if (kind !== "monster" && build.abilities.some(({ tool }) => tool)) {
    problems.push(error("spheres.classes", "abilities", "Only a Tamer's monster is served by tools."));
  }
  if (movingIn) return problems;
  if (build.caste) problems.push(error("spheres.castes", "caste", "Only a referee grants a caste."));
  if (build.marks.length > 0)
    problems.push(error("spheres.marks", "marks", "A new sheet has no Sphere Marks."));
  if (build.savings > 0) problems.push(error("spheres.start", "savings", "Only a veteran brings savings."));
  return problems;
}

function checkPrices(build: Build, { catalogue, movingIn }: Terms): Problem[] {
  return build.abilities.flatMap(({ id, name, level, paid }) => {
    const wrong = (message: string): Problem => error("spheres.abilities", "abilities", message);
    const ability = catalogue.find((each) => each.id === id);
    if (!ability || (ability.withdrawn && !movingIn)) return wrong(`${name} is not on sale in this league.`);
    if (level > ability.topLevel)
      return wrong(`${ability.name} goes up to level ${ability.topLevel}, not ${level}.`);
    const price = priceOf(ability, level, build.class);
    return paid === price ? [] : wrong(`${ability.name} ${level} now costs ${points(price)}, not ${paid}.`);
  });
}

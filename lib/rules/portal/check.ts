import type { Options } from "../core/options";
import { error, hint, type Problem, type SheetContext } from "../core/sheet";
import { plural, sum } from "../core/words";
import { MAX_MODES, type Character } from "./character";
import { checkItem, checkMove, checkPassives } from "./parts";
import { extraModes, STAT_NAMES, STATS } from "./stats";
import { readTechniques, type TypedTechnique } from "./technique-text";

export function extraModesUsed(techniques: TypedTechnique[]): number {
  return sum(techniques.map(({ modes }) => Math.max(0, modes.length - 1)));
}

function startingLimits(data: Character, techniques: TypedTechnique[], options: Options): Problem[] {
  const problems: Problem[] = [];
  const spent = sum(Object.values(data.stats));
  const [earned, used] = [extraModes(data.stats), extraModesUsed(techniques)];
  if (spent !== options.points) {
    problems.push(
      error("portal.stats", "stats", `Spend exactly ${options.points} points. You have spent ${spent}.`),
    );
  }
  if (techniques.length > Number(options.techniques)) {
    const most = plural(Number(options.techniques), "Technique");
    problems.push(
      error("portal.character", "techniques", `You may have ${most}, and have ${techniques.length}.`),
    );
  }
  if (used > earned) {
    const message = `Your prime stats allow ${plural(earned, "extra Mode")}, and you have written ${used}.`;
    problems.push(error("portal.prime-modes", "techniques", message));
  } else if (used < earned && techniques.length > 0) {
    problems.push(
      hint("portal.prime-modes", "techniques", `You may add ${plural(earned - used, "more Mode")}.`),
    );
  }
  if (!data.background.trim()) {
    problems.push(error("portal.character", "background", "Say who you were before the portal."));
  }
  const built =
    data.translations.length + data.passives.length > 0 || data.inventory.some((i) => i.use ?? i.oneTime);
  if (built) {
    const message =
      "Only the GM gives Techniques, items and passives their effects, once the sheet is approved.";
    problems.push(error("portal.translation", "techniques", message));
  }
  if (data.hurt > 0 || data.bonusLost)
    problems.push(error("portal.stats", "stats", "A new character starts at full health."));
  return problems;
}

/** What the engine can't run, whoever wrote it. */
export function brokenEffects({ translations, passives, inventory }: Character): Problem[] {
  const found = [
    ...translations.map(({ move }) => ["techniques", checkMove(move)] as const),
    ["techniques", checkPassives(passives)] as const,
    ...inventory.map((item) => ["inventory", checkItem(item)] as const),
  ];
  return found.flatMap(([field, why]) =>
    why ? [error(why.rule ?? "portal.translation", field, why.refused)] : [],
  );
}

export function checkCharacter(data: Character, { options, starting }: SheetContext): Problem[] {
  const { techniques, problems: misread } = readTechniques(data.techniques);
  const tooMany = techniques.flatMap(({ modes }) => modes).length > MAX_MODES;
  return [
    ...(data.name.trim() ? [] : [error("portal.character", "name", "Name your character.")]),
    ...STATS.filter((stat) => data.stats[stat] < 1).map((stat) =>
      error("portal.stats", "stats", `${STAT_NAMES[stat]} must be at least 1.`),
    ),
    ...misread.map(({ line, message }) =>
      error("portal.technique-text", "techniques", `Line ${line}: ${message}`),
    ),
    ...(tooMany
      ? [error("portal.character", "techniques", `A sheet holds at most ${MAX_MODES} Modes.`)]
      : []),
    ...(starting ? startingLimits(data, techniques, options) : []),
    ...brokenEffects(data),
  ];
}

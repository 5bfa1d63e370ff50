import { ATTRIBUTE_NAMES, figure, points } from "../vocabulary";
import { isPowerUp, TIMES, type Part, type Target, type Time } from "./parts";

export const TIME_NAMES: Record<Time, string> = {
  action: "As the round's action",
  always: "Always",
  start: "On entering a battle",
  roundEnd: "At the end of each round",
  hits: "When its attack does damage",
  struck: "When an attack damages it",
};

export function targetName({ when, whom }: Pick<Part, "when" | "whom">): string {
  const enemy = when === "hits" ? "The one that it hit" : when === "struck" ? "The attacker" : "An enemy";
  const names: Record<Target, string> = {
    self: "The user",
    ally: "An ally, or the user",
    enemy,
    allies: "Everyone on its side",
    enemies: "Every enemy",
  };
  return names[whom];
}

function subjectOf(part: Part): string {
  if (part.whom === "self") return "it";
  return targetName(part).toLowerCase() + (part.whom === "ally" ? "," : "");
}

function lasting({ when, rounds }: Part): string {
  if (when === "always") return "";
  if (rounds === 0) return " for the battle";
  return when === "start" || when === "roundEnd"
    ? ` for ${points(rounds, "round")}`
    : ` for this round and ${rounds} more`;
}

function clauseOf(part: Part, level?: number): string {
  const amount = part.amount * (level ?? 1);
  const each = level === undefined ? " a level" : "";
  switch (part.change) {
    case "damage":
      return `${subjectOf(part)} loses ${figure(amount)} HP${each}, whatever its Defense`;
    case "heal":
      return `${subjectOf(part)} regains ${figure(amount)} HP${each}`;
    case "raise":
    case "lower": {
      const by = `${amount}% ${part.change === "raise" ? "higher" : "lower"}${each}${lasting(part)}`;
      if (isPowerUp(part)) return `one attribute is ${by}, once for each attribute`;
      const what = part.attribute === "chosen" ? "one attribute" : ATTRIBUTE_NAMES[part.attribute];
      return part.whom === "self" ? `its ${what} is ${by}` : `${subjectOf(part)} has ${what} ${by}`;
    }
    case "disable":
      return `one of an enemy's abilities stops working for ${points(amount, "round")}${each}`;
    case "evolution":
      return `go up a stage, as far as ${level ? `stage ${level}` : "the level"}. Stage n multiplies every attribute by n + 1`;
    case "fusion":
      return "they fight on as one, with their attributes added";
    case "area":
      return "an attack may hit every enemy in full";
    case "divided":
      return `an attack may be split evenly over up to ${level ? level + 1 : "level + 1"} targets`;
    case "team":
      return "allies who have it and attack one target add their Attack together, at the slowest one's Speed";
  }
}

function sentenceOf(when: Time, parts: Part[], level?: number): string {
  const clauses = parts.map((part) => clauseOf(part, level)).join("; ");
  if (when === "always") return `${clauses.charAt(0).toUpperCase()}${clauses.slice(1)}.`;
  const action = parts[0]?.change === "fusion" ? "Action of two allies who have it" : "Action";
  return `${when === "action" ? action : TIME_NAMES[when]}: ${clauses}.`;
}

/** Rules text, a sentence for each time: at this level, or, with no level, for each level. */
export function partsLines(parts: Part[], level?: number): string[] {
  return TIMES.flatMap((time) => {
    const then = parts.filter(({ when }) => when === time);
    return then.length > 0 ? sentenceOf(time, then, level) : [];
  });
}

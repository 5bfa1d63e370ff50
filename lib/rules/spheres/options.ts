import type { OptionSpec } from "../core/options";
import { refuse, type Refusal } from "../core/refusal";

/** In the order of ISO 8601, from Monday. */
export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** A fixed offset such as "UTC-08:00" becomes "-08:00". Anything else is taken as a zone's name. */
export function zoneId(text: string): string {
  const fixed = /^UTC([+\-−])(0\d|1[0-4]):([0-5]\d)$/i.exec(text.trim());
  return fixed ? `${fixed[1] === "+" ? "+" : "-"}${fixed[2]}:${fixed[3]}` : text.trim();
}

function checkZone(text: string): Refusal | undefined {
  if (zoneId(text) !== text.trim()) return undefined;
  const unknown = refuse(null, "write a zone such as Europe/Berlin, or an offset such as UTC-08:00.");
  if (!/^(UTC|[A-Za-z]+\/[\w/+-]+)$/.test(text.trim())) return unknown;
  try {
    new Intl.DateTimeFormat("en", { timeZone: text.trim() });
    return undefined;
  } catch {
    return unknown;
  }
}

const reset = { rule: "spheres.weekly-reset", group: "Weekly reset" };

const chores = { rule: "spheres.chores", group: "The referee's chores" };

export const OPTIONS: OptionSpec[] = [
  {
    id: "stanceDefense",
    rule: "spheres.stances",
    label: "A stance changes Defense",
    kind: "pick",
    values: [
      { value: "untilNextAction", label: "From when the combatant acts until it acts again" },
      { value: "wholeRound", label: "For the whole round in which it was declared" },
    ],
  },
  {
    id: "counterAttacks",
    rule: "spheres.counter",
    label: "A counterer also attacks",
    kind: "pick",
    values: [
      { value: "yes", label: "Yes: with unmodified Attack" },
      { value: "no", label: "No: the guess is its whole action" },
    ],
  },
  {
    id: "guts",
    rule: "spheres.guts",
    label: "Guts multiplies by",
    kind: "pick",
    values: [
      { value: "ownBid", label: "The highest bid" },
      { value: "allBids", label: "The sum of all bids" },
    ],
  },
  {
    id: "prize",
    rule: "spheres.tournament",
    label: "The tournament's prize",
    kind: "pick",
    values: [
      { value: "sinceLastTournament", label: "The Pool's growth since the last tournament" },
      { value: "lastMonth", label: "The Pool's growth in the last month" },
    ],
  },
  {
    ...reset,
    id: "resetDay",
    label: "Weekday",
    kind: "pick",
    values: [...WEEKDAYS.slice(5), ...WEEKDAYS.slice(0, 5)].map((day) => ({ value: day, label: day })),
  },
  {
    ...reset,
    id: "resetTime",
    label: "Time of day",
    kind: "text",
    initial: "00:00",
    check: (text) =>
      /^([01]\d|2[0-3]):[0-5]\d$/.test(text) ? undefined : refuse(null, "write a time from 00:00 to 23:59."),
  },
  {
    ...reset,
    id: "resetZone",
    label: "Time zone",
    hint: "UTC-08:00 is Pacific Standard Time all year. A name such as America/Los_Angeles follows summer time.",
    kind: "text",
    initial: "UTC-08:00",
    check: checkZone,
  },
  {
    ...chores,
    id: "confirmHours",
    label: "Hours until a result confirms itself",
    hint: "0 leaves it to a referee. A player's objection, or an open choice, stops the clock.",
    kind: "number",
    initial: 0,
    min: 0,
    max: 720,
  },
  {
    ...chores,
    id: "lapseDays",
    label: "Days until an unanswered request lapses",
    hint: "0 is never. It is for what holds sheets frozen: a challenge that waits for a referee, or a Sphere on offer.",
    kind: "number",
    initial: 0,
    min: 0,
    max: 60,
  },
  {
    ...chores,
    id: "npcPlayer",
    label: "Monsters of the Day and the GM's NPCs",
    kind: "pick",
    values: [
      { value: "referee", label: "A referee approves and plays them" },
      {
        value: "computer",
        label: "The computer plays them, and a legal Monster of the Day needs no approval",
      },
    ],
  },
  {
    ...chores,
    id: "matches",
    label: "Tournament matches",
    kind: "pick",
    values: [
      { value: "byHand", label: "Players start them, and a referee gives walkovers" },
      { value: "automatic", label: "They start by themselves, and walkovers are given by rule" },
    ],
  },
  {
    ...chores,
    id: "digest",
    label: "Weekly digest",
    kind: "pick",
    values: [
      { value: "off", label: "Off" },
      { value: "on", label: "Posted at each reset" },
    ],
  },
  {
    id: "markText",
    rule: "spheres.marks",
    label: "What Sphere Marks do",
    hint: "The game's own penalties are lost. What you write here is shown beside every sheet's Marks. Penalties that battles apply are built on the Abilities page.",
    kind: "text",
    initial: "",
  },
];

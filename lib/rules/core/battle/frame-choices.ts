import { pick, type Choice, type Field } from "../choice";
import { gather } from "../json";
import { listOf } from "../words";
import { overrideChoice, tokenOption } from "./helpers";
import type { BattleRules, BattleTypes, BattleView } from "./types";

/** The choices that every battle has, whatever its game. */
export function frameChoices<T extends BattleTypes>(
  rules: BattleRules<T>,
  view: BattleView<T["view"]>,
): Choice[] {
  const choices = seatChoices(view);
  if (!view.viewer.gm) return choices;
  const gm = { seat: null, decision: null, group: "Referee" };
  if (view.phase === "lobby")
    choices.push({ ...gm, command: { type: "begin" }, label: "Start now", ...cuttingShort(view) });
  if (view.phase === "over") {
    const undecided = view.seats.filter(({ id }) => view.waitingOn.some(({ seat }) => seat === id));
    choices.push({
      ...gm,
      command: { type: "confirm" },
      decision: view.waitingOn.find(({ seat }) => seat === null)?.id ?? null,
      label: "Confirm the result",
      detail:
        undecided.length > 0 ? `Without waiting for ${listOf(undecided.map(({ name }) => name))}` : undefined,
      warning:
        view.practice || !rules.settling
          ? undefined
          : "This writes the result to the campaign, and can't be undone.",
      fields: () => (view.practice ? [] : (rules.settling?.settleFields?.(view) ?? [])),
    });
  }
  const sideOptions = view.sides.map((side) => ({ value: side.id, label: side.name }));
  if (view.phase !== "over" || (rules.resume && view.round > 0))
    choices.push({
      command: { type: "join" },
      label: "Add a combatant",
      aside: true,
      fields: (): Field[] => [
        { kind: "sheet", name: "sheet", label: "Who", kinds: rules.sheetKinds },
        pick("side", "Side", sideOptions),
        { kind: "number", name: "copies", label: "Copies", min: 1, max: 10, initial: 1 },
        ...(rules.board?.placementFields?.(view) ?? []),
      ],
      ...gm,
    });
  if (view.phase !== "over") {
    choices.push(
      {
        command: { type: "leave" },
        label: "Remove a combatant",
        aside: true,
        fields: () => [pick("who", "Who", view.tokens.map(tokenOption))],
        ...gm,
      },
      overrideChoice({ type: "end" }, "End the battle", () => [
        pick("winner", "Winner", [{ value: "none", label: "Nobody" }, ...sideOptions]),
      ]),
    );
  }
  if (view.phase === "fight") {
    const options = view.waitingOn.map(({ id, prompt }) => ({ value: id, label: prompt }));
    choices.push(
      overrideChoice({ type: "skip" }, "Skip a turn", () => [pick("pending", "What to skip", options)]),
    );
  }
  choices.push({
    warning: "The battle closes with no result, and nothing is written to the sheets.",
    ...overrideChoice({ type: "abandon" }, "Call the battle off", () => []),
  });
  return choices;
}

/** table.start: those whom a quick start waits for may have something to lose. */
function cuttingShort({ quickStart, seats, waitingOn }: BattleView): Pick<Choice, "warning"> {
  const asked = seats.filter(
    ({ id, holder }) => holder !== null && waitingOn.some(({ seat }) => seat === id),
  );
  if (!quickStart || asked.length === 0) return {};
  return {
    warning: `This takes away the chance to prepare for round 1 from ${listOf(asked.map(({ name }) => name))}.`,
  };
}

function seatChoices(view: BattleView): Choice[] {
  const mine = view.seats.filter((seat) => view.viewer.seats.includes(seat.id));
  return gather(mine, (seat): Choice[] => {
    if (view.phase === "over" || !view.tokens.some((token) => token.seat === seat.id && !token.out))
      return [];
    const side = view.sides.find(({ id }) => seat.id.startsWith(`${id}-`));
    const suffix = mine.length > 1 ? ` (${side?.name})` : "";
    const concede: Choice = {
      command: { type: "concede", seat: seat.id },
      seat: seat.id,
      decision: null,
      group: "Give up",
      label: `Concede${suffix}`,
      warning: "All your combatants leave the battle.",
      aside: true,
    };
    if (view.phase !== "lobby" || seat.ready) return [concede];
    const command = { type: "ready", seat: seat.id };
    return [
      { command, seat: seat.id, decision: `ready:${seat.id}`, group: "Lobby", label: `Ready${suffix}` },
      concede,
    ];
  });
}

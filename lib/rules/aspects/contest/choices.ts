import { overrideChoice, tokenOption } from "../../core/battle/helpers";
import { pick, type Choice, type Field, type PickOption } from "../../core/choice";
import { gather } from "../../core/json";
import { refuse } from "../../core/refusal";
import { listOf, percent, plural } from "../../core/words";
import { advantageName, checkChance, EVEN, MIDDLES, opposedOdds, TARGET_NAMES, TARGETS } from "../rolls";
import { asksHarm, declareDecision, NOBODY } from "./rounds";
import type { Figure, View } from "./types";

function declareChoice(view: View, { id, seat, name, aspects, hasDeclared, declaration }: Figure): Choice {
  return {
    command: { type: "declare", who: id },
    seat,
    decision: declareDecision(view.round, id),
    group: "Declare",
    label: hasDeclared ? `Change ${name}'s declaration` : `Declare for ${name}`,
    detail: aspects.join(" · "),
    fields: () => [
      {
        kind: "text",
        name: "action",
        label: "What does it do?",
        maxLength: 200,
        initial: declaration?.action,
      },
      {
        kind: "text",
        name: "intent",
        label: "What is it hoping for?",
        maxLength: 200,
        optional: true,
        initial: declaration?.intent,
      },
      ...(view.board.hits
        ? [{ kind: "flag", name: "harm", label: "It means harm", initial: declaration?.harm } as const]
        : []),
    ],
  };
}

function aloudChoice({ round }: View): Choice {
  return {
    command: { type: "aloud", round },
    seat: null,
    decision: null,
    group: "Declare",
    label: "We said it aloud",
    detail: "Go straight to the dice",
  };
}

const DIFFICULTIES: PickOption[] = [
  { value: "easy", label: "Easy", detail: "It works" },
  ...TARGETS.map((target) => ({
    value: String(target),
    label: `${target}+ ${TARGET_NAMES[target]}`,
    detail: percent(checkChance(target)),
  })),
  { value: "impossible", label: "Impossible", detail: "It fails" },
];

const DEGREES: Field = { kind: "flag", name: "degrees", label: "Roll for degrees too" };

function aimField({ board }: View, { declaration }: Figure, others: Figure[]): Field {
  const victims = others.map(tokenOption);
  if (declaration?.harm) return pick("victim", "Who is it attacking?", victims);
  if (!declaration?.aloud || !board.hits) return DEGREES;
  const options = [{ value: NOBODY, label: "Nobody", next: [DEGREES] }, ...victims];
  return { kind: "pick", name: "victim", label: "Is it attacking anyone?", options, initial: NOBODY };
}

function checkFields(view: View, mon: Figure, others: Figure[]): Field[] {
  return [
    { kind: "pick", name: "difficulty", label: "How hard is it?", options: DIFFICULTIES, initial: "4" },
    aimField(view, mon, others),
  ];
}

function pairFields({ board }: View, mon: Figure, others: Figure[]): Field[] {
  const other = (others.length === 1 && others[0]?.name) || "The other";
  const options = MIDDLES.map((middle) => ({
    value: String(middle),
    label: advantageName(middle, mon.name, other),
    detail: opposedOdds(middle, mon.name, other),
  }));
  return [
    pick("other", "Against whom?", others.map(tokenOption)),
    { kind: "pick", name: "middle", label: "Who has the advantage?", options, initial: String(EVEN) },
    ...(asksHarm(board)
      ? [{ kind: "flag", name: "harm", label: "A winner who spoke means harm", initial: true } as const]
      : []),
  ];
}

function judgeChoices(view: View): Choice[] {
  const gm = { seat: null, decision: view.waitingOn[0]?.id ?? null };
  const inPlay = view.board.figures.filter(({ out }) => !out);
  const declared = inPlay.filter(({ declaration }) => declaration);
  const left = declared.filter(({ judged }) => !judged);
  const others = (mon: Figure): Figure[] => inPlay.filter((each) => each !== mon);
  const pair = (mon: Figure): Choice => ({
    command: { type: "oppose", who: mon.id },
    group: mon.judged ? "Another opposed roll" : mon.name,
    label: `Pair ${mon.name}`,
    detail: "It clashes, or is resisted",
    aside: mon.judged,
    fields: () => pairFields(view, mon, others(mon)),
    ...gm,
  });
  const alone = (mon: Figure): Choice => ({
    command: { type: "check", who: mon.id },
    group: mon.name,
    label: `Judge ${mon.name} alone`,
    detail: "A check",
    fields: () => checkFields(view, mon, others(mon)),
    ...gm,
  });
  const landing = inPlay.filter(({ incoming }) => incoming > 0);
  const end: Choice = {
    command: { type: "endRound" },
    group: "Round",
    label: "End the round",
    detail: listOf(landing.map(({ name, incoming }) => `${name} takes ${plural(incoming, "hit")}`)),
    ...(left.length > 0 && {
      disabled: refuse("aspects.declare", `Judge ${listOf(left.map(({ name }) => name))} first.`),
    }),
    ...gm,
  };
  return [
    ...gather(left, (mon) => [pair(mon), alone(mon)]),
    ...declared.filter(({ judged }) => judged).map(pair),
    end,
  ];
}

/** aspects.endurance: a contest in words alone ends when the GM says so. */
function callChoice(view: View): Choice {
  const sides = view.sides.map(({ id, name }) => ({ value: id, label: name }));
  return {
    command: { type: "call" },
    seat: null,
    decision: view.board.judging ? (view.waitingOn[0]?.id ?? null) : null,
    group: "Round",
    label: "Call the contest",
    fields: () => [pick("winner", "Who wins?", [...sides, { value: "none", label: "Nobody" }])],
  };
}

/** The GM may tell how any result looks, and a player one that their mon was in. */
function narrateChoice({ viewer, board }: View): Choice[] {
  const mine = board.figures.filter(({ seat }) => viewer.seats.includes(seat));
  const open = board.judgements.filter(({ who }) => viewer.gm || mine.some(({ id }) => who.includes(id)));
  const latest = open.at(-1);
  if (!latest) return [];
  const fields = (): Field[] => [
    {
      kind: "pick",
      name: "judgement",
      label: "Which result?",
      initial: latest.id,
      options: open.map(({ id, round, title, verdict }) => ({
        value: id,
        label: title,
        detail: `Round ${round}: ${verdict}`,
      })),
    },
    { kind: "text", name: "text", label: "What happens?", maxLength: 1000, long: true },
  ];
  const seat = viewer.gm ? null : (mine[0]?.seat ?? null);
  return [
    {
      command: { type: "narrate" },
      seat,
      decision: null,
      group: "Round",
      label: "Narrate",
      detail: "Tell how it looks",
      fields,
    },
  ];
}

function hitsOverride({ board }: View): Choice {
  const option = (mon: Figure): PickOption => ({
    ...tokenOption(mon),
    next: [
      { kind: "number", name: "hits", label: "Hits taken", min: 0, max: mon.endurance, initial: mon.hits },
    ],
  });
  return overrideChoice({ type: "setHits" }, "Set hits", () => [
    pick("who", "Whose", board.figures.map(option)),
  ]);
}

export function choices(view: View): Choice[] {
  const { viewer, board } = view;
  if (view.phase !== "fight") return narrateChoice(view);
  const mine = board.figures.filter(({ seat, out }) => !out && viewer.seats.includes(seat));
  const turn = board.judging
    ? viewer.gm
      ? judgeChoices(view)
      : []
    : [...mine.map((mon) => declareChoice(view, mon)), ...(viewer.gm ? [aloudChoice(view)] : [])];
  return [
    ...turn,
    ...narrateChoice(view),
    ...(viewer.gm ? [board.hits ? hitsOverride(view) : callChoice(view)] : []),
  ];
}

import * as z from "zod";
import type { Choice } from "../core/choice";
import type { Effect } from "../core/effect";
import type { IdPaths } from "../core/ids";
import { isGm } from "../core/people";
import type { GameEvent, Procedure, ProcedureState, Seat, Step, Viewer } from "../core/procedure";
import { isRefusal, refuse, type Refusal } from "../core/refusal";
import { asKind } from "../core/sheet";
import { listOf } from "../core/words";
import { nameOf, type Facts, type World } from "../core/world";
import { keeperKind, monKind, publicMon } from "./sheets";

interface Motion {
  by: string;
  sheetId: string;
}

/** Something that the players decide together about one mon. */
export interface VoteRules<Setup extends Motion> {
  id: string;
  label: string;
  rule: string;
  setup: z.ZodType<Setup>;
  ids: NoInfer<IdPaths<Setup>>;
  /** The sheets besides the mon that must stay in play. */
  needs?(setup: Setup): string[];
  /** Checked when the vote opens, and again when it carries. */
  prepare(
    setup: Setup,
    facts: Facts,
  ): { title: string; question: string; carry(world: World): Carried } | Refusal;
}

interface Carried {
  text: string;
  effects: Effect[];
}

export interface VoteState<Setup extends Motion = Motion> extends ProcedureState {
  setup: Setup;
  title: string;
  question: string;
  votes: Record<string, boolean>;
  outcome: string | null;
}

export interface VoteView {
  viewer: Viewer;
  open: boolean;
  question: string;
  mon: { id: string; traits: string[]; traitHidden: boolean } | null;
  /** `keeperId` is the sheet whose picture stands for a voter. */
  voters: { id: string; name: string; keeperId: string | null; vote: boolean | null }[];
  needed: number;
}

const commands = z.discriminatedUnion("type", [
  z.object({ type: z.literal("vote"), seat: z.string(), yes: z.boolean() }),
  z.object({ type: z.literal("close") }),
  z.object({ type: z.literal("hands"), up: z.array(z.string()) }),
]);

type VoteEvent = GameEvent & { text: string };

/** The players, and a GM who plays a keeper too. */
function electorate(facts: Facts): Seat[] {
  const keepers = facts.sheets(keeperKind.id).filter(({ status }) => status === "approved");
  return facts
    .people()
    .filter(
      (person) =>
        person.role === "player" || (isGm(person) && keepers.some((each) => each.ownerId === person.id)),
    )
    .map(({ id, name }, index) => ({ id: `v${index + 1}`, name, holder: id }));
}

function choices({ viewer, open, voters }: VoteView): Choice[] {
  if (!open) return [];
  const mine = voters.filter(({ id }) => viewer.seats.includes(id));
  const list = mine.flatMap(({ id, name, vote }) =>
    [true, false]
      .filter((yes) => yes !== vote)
      .map((yes): Choice => ({
        command: { type: "vote", seat: id, yes },
        seat: id,
        decision: `vote:${id}`,
        group: `${name}'s vote`,
        label: vote === null ? (yes ? "Yes" : "Not yet") : `Change to ${yes ? "yes" : "not yet"}`,
      })),
  );
  if (!viewer.gm) return list;
  const count = (vote: boolean): number => voters.filter((each) => each.vote === vote).length;
  const detail = `${count(true)} for, ${count(false)} against: it ${count(true) > count(false) ? "carries" : "fails"}`;
  return [
    ...list,
    { command: { type: "close" }, seat: null, decision: null, group: "GM", label: "Close the vote", detail },
    {
      command: { type: "hands" },
      seat: null,
      decision: null,
      group: "GM",
      label: "Count a show of hands",
      aside: true,
      fields: () => [
        {
          kind: "many",
          name: "up",
          label: "Whose hand is up?",
          min: 0,
          max: voters.length,
          options: voters.map(({ id, name }) => ({ value: id, label: name })),
          initial: voters.flatMap(({ id, vote }) => (vote ? id : [])),
        },
      ],
    },
  ];
}

export function defineVote<Setup extends Motion, Id extends string>(
  rules: VoteRules<Setup> & { id: Id },
): Procedure<Setup, VoteState<Setup>, VoteView, z.infer<typeof commands>, VoteEvent> & { id: Id } {
  const say = (step: Step<VoteEvent>, text: string): void =>
    step.emit({ type: "note", rules: [rules.rule], text });
  const carry = (setup: Setup, step: Step<VoteEvent>): string => {
    const motion = rules.prepare(setup, step.world);
    if (isRefusal(motion)) return `It comes to nothing. ${motion.refused}`;
    const { text, effects } = motion.carry(step.world);
    [...effects, { type: "announce", text, link: { sheet: setup.sheetId } } as const].forEach(step.effect);
    return text;
  };
  return {
    id: rules.id,
    label: rules.label,
    version: 1,
    ids: { state: (rules.ids as readonly string[]).map((path) => `setup.${path}`) },
    setup: rules.setup,
    commands,
    choices,
    start(setup, step) {
      const motion = rules.prepare(setup, step.world);
      if (isRefusal(motion)) return motion;
      const rival = step.world
        .openProcedures(rules.id)
        .find(({ state }) => (state as VoteState).setup.sheetId === setup.sheetId);
      if (rival) return refuse(rules.rule, `The table is already voting on “${rival.title}”.`);
      const seats = electorate(step.world);
      if (seats.length === 0) return refuse(rules.rule, "There are no players to vote. Invite some first.");
      say(step, `${nameOf(step.world, setup.by)} calls a vote.`);
      const { title, question } = motion;
      return { version: 1, seats, sealed: {}, setup, title, question, votes: {}, outcome: null };
    },
    title: (state) => state.title,
    status: ({ outcome, seats, votes }) =>
      outcome
        ? { outcome }
        : {
            waitingOn: seats
              .filter(({ id }) => !(id in votes))
              .map(({ id }) => ({ id: `vote:${id}`, seat: id, prompt: "Vote" })),
          },
    view(state, viewer, facts) {
      const sheet = asKind(monKind, facts.sheet(state.setup.sheetId));
      const keepers = facts
        .sheets(keeperKind.id)
        .filter(({ status, hidden }) => status === "approved" && !hidden);
      const known = sheet && !sheet.hidden ? publicMon(sheet.data) : null;
      return {
        viewer,
        open: state.outcome === null,
        question: state.question,
        mon: known && { id: state.setup.sheetId, traits: known.traits, traitHidden: known.traitHidden },
        voters: state.seats.map(({ id, name, holder }) => ({
          id,
          name,
          keeperId: keepers.find(({ ownerId }) => ownerId === holder)?.id ?? null,
          vote: state.votes[id] ?? null,
        })),
        needed: Math.floor(state.seats.length / 2) + 1,
      };
    },
    brief: (view) => [view.question],
    apply(state, _actor, command, step) {
      if (command.type === "vote") {
        state.votes[command.seat] = command.yes;
        const name = state.seats.find(({ id }) => id === command.seat)?.name;
        say(step, `${name} votes ${command.yes ? "yes" : "not yet"}.`);
      } else if (command.type === "hands") {
        for (const { id } of state.seats) state.votes[id] = command.up.includes(id);
        const names = state.seats.flatMap(({ id, name }) => (state.votes[id] ? name : []));
        say(step, `The GM counts a show of hands. Up: ${listOf(names) || "nobody"}.`);
      } else say(step, "The GM closes the vote on the votes cast.");
      const cast = Object.values(state.votes);
      const ayes = cast.filter(Boolean).length;
      const noes = cast.length - ayes;
      const voters = command.type === "close" ? cast.length : state.seats.length;
      if (ayes * 2 > voters) state.outcome = carry(state.setup, step);
      else if (noes * 2 >= voters) state.outcome = `Not yet: ${ayes} for, ${noes} against.`;
      if (state.outcome) say(step, state.outcome);
    },
    lapsing: {
      needs: ({ setup }) => [setup.sheetId, ...(rules.needs?.(setup) ?? [])],
      close(state, outcome, step) {
        state.outcome = outcome;
        say(step, outcome);
      },
    },
    describe: (event) => ({ text: event.text }),
  };
}

import * as z from "zod";
import type { Choice } from "../../core/choice";
import type { Effect } from "../../core/effect";
import { defineDeed } from "../../core/deed";
import { idsIn } from "../../core/ids";
import type { Procedure, ProcedureState } from "../../core/procedure";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { isAbandoned, type Facts } from "../../core/world";
import { isTamer, type BuildSheet } from "../sheets/build";
import { wipe } from "../sheets/death";
import { frozen, ownSheet } from "../sheets/purchases";
import { note, type Note } from "./note";
import { followersOf, inPlay, joiningOf, joiningRecord, joinings, playerCharacters } from "./roster";

const RULE = "spheres.monster-death";

export function isStranded(facts: Facts, character: BuildSheet): boolean {
  return isTamer(character) && !followersOf(facts, character.id).some(({ kind }) => kind === "monster");
}

export function possibleHosts(facts: Facts, guest: BuildSheet): BuildSheet[] {
  return playerCharacters(facts).filter(
    (each) => each.id !== guest.id && isTamer(each) && !isStranded(facts, each) && !isAbandoned(facts, each),
  );
}

const setup = z.object({ guestId: z.string(), hostId: z.string() });
type Pair = z.infer<typeof setup>;

function pairOf(facts: Facts, { guestId, hostId }: Pair): [BuildSheet, BuildSheet] | Refusal {
  const guest = inPlay(facts, guestId);
  if (!guest || !isStranded(facts, guest))
    return refuse(RULE, "Only a Tamer with no monsters may join another.");
  if (joiningOf(facts, guestId)) return refuse(RULE, `${guest.data.name} has already joined a Tamer.`);
  const host = possibleHosts(facts, guest).find(({ id }) => id === hostId);
  return host ? [guest, host] : refuse(RULE, "Pick a Tamer who has a monster.");
}

interface State extends ProcedureState, Pair {
  title: string;
  outcome: string | null;
}

const commands = z.object({ type: z.enum(["welcome", "decline", "withdraw"]) });
const OUTCOMES = { welcome: "Welcomed.", decline: "Declined.", withdraw: "Withdrawn." };

export const joining: Procedure<Pair, State, string[], z.infer<typeof commands>, Note> & { id: "joining" } = {
  id: "joining",
  ids: { state: idsIn<State>("guestId", "hostId") },
  label: "Request to join",
  private: true,
  version: 1,
  setup,
  commands,
  start(pair, { world, emit }) {
    const both = pairOf(world, pair);
    if (isRefusal(both)) return both;
    const [guest, host] = both;
    const title = `${guest.data.name} asks to join ${host.data.name}`;
    emit(note(`${title}.`, RULE));
    const seats = [
      { id: "guest", name: guest.data.name, holder: guest.ownerId },
      { id: "host", name: host.data.name, holder: host.ownerId },
    ];
    return { ...pair, version: 1, sealed: {}, seats, title, outcome: null };
  },
  title: (state) => state.title,
  status: ({ outcome }) =>
    outcome ? { outcome } : { waitingOn: [{ id: "consent", seat: "host", prompt: "Welcome or decline" }] },
  view: (state, viewer) => (state.outcome ? [] : viewer.seats),
  brief: () => ["A guest keeps their own points, and may command a monster that the host lends."],
  choices: (seats) =>
    (
      [
        {
          command: { type: "welcome" },
          seat: "host",
          decision: "consent",
          group: "Answer",
          label: "Welcome them",
        },
        {
          command: { type: "decline" },
          seat: "host",
          decision: "consent",
          group: "Answer",
          label: "Decline",
        },
        { command: { type: "withdraw" }, seat: "guest", decision: null, group: "Answer", label: "Withdraw" },
      ] satisfies Choice[]
    ).filter(({ seat }) => seats.includes(seat)),
  apply(state, _actor, { type }, step) {
    if (type === "welcome") {
      const both = pairOf(step.world, state);
      if (isRefusal(both)) return both;
      step.effect(joiningRecord.put(state.guestId, { hostId: state.hostId, lentId: null }));
    }
    state.outcome = OUTCOMES[type];
    step.emit(note(state.outcome, RULE));
    const people = state.seats.flatMap(({ holder }) => holder ?? []);
    step.effect({ type: "notify", people, text: `${state.title}. ${state.outcome}` });
  },
  lapsing: {
    needs: ({ guestId, hostId }) => [guestId, hostId],
    close(state, outcome, step) {
      state.outcome = outcome;
      step.emit(note(outcome, RULE));
    },
  },
  describe: ({ text }) => ({ text }),
};

export const askToJoin = defineDeed({
  id: "askToJoin",
  by: "player",
  input: setup,
  run(pair, person, world) {
    const guest = ownSheet(world, person, pair.guestId);
    if (isRefusal(guest)) return guest;
    if (world.openProcedures("joining").some(({ state }) => (state as State).guestId === guest.id)) {
      return refuse(RULE, `${guest.data.name} is still waiting for an answer.`);
    }
    return {
      effects: [{ type: "start", id: world.newId(), kind: "joining", setup: pair }],
      message: "You have asked.",
    };
  },
});

export const lend = defineDeed({
  id: "lend",
  by: "player",
  input: z.object({ guestId: z.string(), monsterId: z.string().nullable() }),
  run({ guestId, monsterId }, person, world) {
    const host = ownSheet(world, person, joiningOf(world, guestId)?.hostId ?? "");
    if (isRefusal(host)) return refuse(RULE, "Only the Tamer who was joined can lend a monster.");
    const monster = followersOf(world, host.id).find(
      ({ id, kind }) => id === monsterId && kind === "monster",
    );
    if (monsterId !== null && !monster) return refuse(RULE, `Pick one of ${host.data.name}'s monsters.`);
    if (monster && joinings(world).some((each) => each.lentId === monsterId && each.guestId !== guestId)) {
      return refuse(RULE, `${monster.data.name} is lent to someone else.`);
    }
    // A guest who is out of play mustn't come back to the same loan.
    const earlier = joiningRecord.all(world).filter(({ data }) => monster && data.lentId === monsterId);
    return {
      effects: [
        ...earlier.map(({ id, data }) => joiningRecord.put(id, { ...data, lentId: null })),
        joiningRecord.put(guestId, { hostId: host.id, lentId: monsterId }),
      ],
      message: monster ? `${monster.data.name} is on loan.` : "The loan is over.",
    };
  },
});

export const partWays = defineDeed({
  id: "partWays",
  by: "player",
  input: z.object({ guestId: z.string() }),
  run({ guestId }, person, world) {
    const hostId = joiningOf(world, guestId)?.hostId;
    if (!hostId || [guestId, hostId].every((id) => isRefusal(ownSheet(world, person, id)))) {
      return refuse(RULE, "Only the two Tamers who travel together can part ways.");
    }
    return {
      effects: [joiningRecord.remove(guestId)],
      message: "You have parted ways.",
    };
  },
});

export const startOver = defineDeed({
  id: "startOver",
  by: "player",
  input: z.object({ sheetId: z.string() }),
  run({ sheetId }, person, world) {
    const tamer = ownSheet(world, person, sheetId);
    if (isRefusal(tamer)) return tamer;
    if (!isStranded(world, tamer)) return refuse(RULE, "Only a Tamer with no monsters may start over.");
    const household = [...followersOf(world, sheetId), tamer];
    const busy = household.map((sheet) => frozen(world, sheet)).find(Boolean);
    if (busy) return busy;
    const reason = `${tamer.data.name}'s player starts over`;
    const effects = household.flatMap((sheet): Effect[] => [
      ...wipe(sheet, world, reason),
      { type: "changeSheet", id: sheet.id, change: { status: "retired" }, note: reason },
    ]);
    effects.push({ type: "announce", text: `${reason}.`, gmOnly: tamer.hidden });
    return { effects, message: "Nothing is kept. Build your new character." };
  },
});

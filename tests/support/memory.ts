import { isRefusal } from "@/lib/rules/core/refusal";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { proceduresOf } from "@/lib/rules/play/procedures";
import { scriptedDice } from "./dice";
import { openTable } from "./table";

export const GM = { id: "gm", name: "Gwen", role: "gm" };
export const COGM = { id: "cogm", name: "Cole", role: "cogm" };
export const ANA = { id: "ana", name: "Ana", role: "player" };
export const BEN = { id: "ben", name: "Ben", role: "player" };
export const SAM = { id: "sam", name: "Sam", role: "spectator" };

/**
 * A campaign of any game, without a database. A test sets its facts through the lists and maps that it returns.
 * New ids are id1, id2…, and the time is 1000.
 */
export function memoryCampaign(
  game,
  { sheets: given = [], people = [GM, ANA, BEN, SAM], options = {} } = {},
) {
  const [sheets, ledger, records, dice] = [[...given], [], new Map(), scriptedDice()];
  const [procedures, scenes, pages, engaged, pictured] = [{}, {}, {}, {}, {}];
  const entries = (currency, account) =>
    ledger.filter((entry) => entry.currency === currency && [entry.from, entry.to].includes(account));
  const world = {
    ...bareWorld(dice, defaultOptions(game, options), sheets),
    now: 1000,
    people: () => people,
    entries,
    entry(id) {
      const entry = ledger.find((each) => each.id === id);
      return entry && { ...entry, reversed: ledger.some(({ reverses }) => reverses === id) };
    },
    balance: (currency, account) =>
      entries(currency, account).reduce(
        (total, { to, amount }) => total + (to === account ? amount : -amount),
        0,
      ),
    record: (kind, id) => records.get(`${kind}/${id}`)?.data,
    records: (kind) => [...records.values()].filter((record) => record.kind === kind),
    procedure: (id) => procedures[id],
    openProcedures: (kind) => Object.values(procedures).filter((each) => each.open && each.kind === kind),
    scene: (id) => scenes[id],
    page: (id) => pages[id],
    engagedIn: (id) => engaged[id],
    picturedAt: (id) => pictured[id] ?? 0,
  };

  const change = (id, fields) =>
    Object.assign(sheets, { [sheets.indexOf(world.sheet(id))]: { ...world.sheet(id), ...fields } });

  function commit(effects) {
    for (const effect of effects) {
      if (effect.type === "pay") ledger.push(effect);
      if (effect.type === "addSheet") sheets.push(effect.sheet);
      if (effect.type === "changeSheet") change(effect.id, effect.change);
      if (effect.type === "record" && effect.data) records.set(`${effect.kind}/${effect.id}`, effect);
      if (effect.type === "record" && !effect.data) records.delete(`${effect.kind}/${effect.id}`);
    }
  }

  /** What a deed would do, or its refusal. */
  function attempt(id, input = {}, person = GM) {
    const deed = game.deeds.find((each) => each.id === id);
    return deed.run(deed.input.parse(input), person, world);
  }

  return {
    ...{
      world,
      sheets,
      faces: dice.faces,
      procedures,
      scenes,
      pages,
      engaged,
      pictured,
      change,
      commit,
      attempt,
    },
    data: (id) => world.sheet(id).data,
    edit: (id, data) => change(id, { data: { ...world.sheet(id).data, ...data } }),
    put: (kind, id, data) => commit([{ type: "record", kind, id, data }]),
    award: (currency, to, amount) => ledger.push({ currency, from: "bank", to, amount }),
    query: (id, person = GM, parameters = {}) =>
      game.queries.find((each) => each.id === id).load(person, world, parameters),
    deed(...request) {
      const result = attempt(...request);
      if (isRefusal(result)) throw new Error(`Refused: ${result.refused}`);
      commit(result.effects);
      return result;
    },
    /** Starts a procedure. Its effects are listed on its table, and not committed. */
    open(kind, setup) {
      const procedure = proceduresOf(game).find(({ id }) => id === kind);
      const table = openTable(procedure, setup, world);
      procedures[table.id] = {
        id: table.id,
        kind,
        title: procedure.title(table.state),
        get open() {
          return "waitingOn" in procedure.status(table.state);
        },
        get state() {
          return table.state;
        },
      };
      return Object.assign(table, { procedure, texts: () => table.log().map(({ text }) => text) });
    },
  };
}

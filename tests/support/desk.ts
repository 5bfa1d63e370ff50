import { seededDice } from "@/lib/rules/core/dice";
import { checkRecord } from "@/lib/rules/core/record";
import { isRefusal } from "@/lib/rules/core/refusal";
import { runLapse, runStart } from "@/lib/rules/core/run";
import { sum } from "@/lib/rules/core/words";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { scriptedDice } from "./dice";
import { seen, why } from "./in-short";
import { approvedSheet, openTable } from "./table";

export const [GM, ANA, BEN, CY, WATCHER] = [
  { id: "gm", name: "Gil", role: "gm" },
  { id: "ana", name: "Ana", role: "player" },
  { id: "ben", name: "Ben", role: "player" },
  { id: "cy", name: "Cy", role: "player" },
  { id: "wat", name: "Wat", role: "spectator" },
];

/** A Monday. */
export const START = Date.parse("2027-01-04T12:00:00Z");

function ledgerFacts(ledger) {
  const entries = (currency, account) =>
    ledger.filter(
      (each) => each.currency === currency && (!account || [each.from, each.to].includes(account)),
    );
  const balance = (currency, account) =>
    sum(entries(currency, account).map(({ to, amount }) => (to === account ? amount : -amount)));
  return {
    entries,
    balance,
    latestEntries: (currency, count) => entries(currency).slice(-count),
    balances: (currency) =>
      [...new Set(entries(currency).flatMap(({ from, to }) => [from, to]))].map((account) => ({
        account,
        amount: balance(currency, account),
      })),
    entry(id) {
      const entry = ledger.find((each) => each.id === id);
      return entry && { ...entry, reversed: ledger.some(({ reverses }) => reverses === id) };
    },
  };
}

function procedureFacts(tables) {
  const statusOf = ({ procedure, state }) => procedure.status(state);
  const open = () => tables.filter((table) => "waitingOn" in statusOf(table));
  const factOf = (table) => {
    const { id, procedure, state, startedAt } = table;
    return {
      id,
      kind: procedure.id,
      title: procedure.title(state),
      open: open().includes(table),
      state,
      startedAt,
    };
  };
  return {
    procedure: (id) => tables.filter((table) => table.id === id).map(factOf)[0],
    openProcedures: (kind) =>
      open()
        .map(factOf)
        .filter((each) => each.kind === kind),
    closedProcedures: (kind) =>
      tables
        .filter((table) => table.procedure.id === kind && !open().includes(table))
        .map((table) => ({ id: table.id, ...statusOf(table) }))
        .reverse(),
    engagedIn: (id) => open().find(({ procedure, state }) => procedure.engages?.(state).includes(id))?.id,
    held: (currency, account) =>
      sum(
        open()
          .flatMap(({ procedure, state }) => procedure.holds?.(state) ?? [])
          .map((hold) => (hold.currency === currency && hold.account === account ? hold.amount : 0)),
      ),
  };
}

/** A campaign in memory, for a game's deeds, queries and jobs. It takes nothing back after a refusal. */
export function openDesk(game, options = {}) {
  const [sheets, ledger, tables, records] = [[], [], [], new Map()];
  const people = [GM, ANA, BEN, CY, WATCHER];
  const world = {
    ...bareWorld(scriptedDice(), defaultOptions(game, options), sheets),
    ...ledgerFacts(ledger),
    ...procedureFacts(tables),
    now: START,
    createdAt: START,
    people: () => people,
    record: (kind, id) => records.get(`${kind}/${id}`)?.data,
    records: (kind) => [...records.values()].filter((each) => each.kind === kind),
  };

  function write(sheet) {
    const index = sheets.findIndex(({ id }) => id === sheet.id);
    const before = sheets[index] ?? null;
    game.sheetKinds.find(({ id }) => id === sheet.kind).schema.parse(sheet.data);
    sheets[index < 0 ? sheets.length : index] = sheet;
    return game.onSheet?.(before, sheet, world);
  }

  function start({ id, kind, setup }) {
    const procedure = [game.battle, ...game.procedures].find((each) => each.id === kind);
    const trial = runStart(procedure, setup, { ...world, dice: seededDice(1), newId: () => "trial" });
    if (isRefusal(trial)) return trial;
    const table = openTable(procedure, setup, world, id);
    const { play, timeOut } = table;
    tables.push(
      Object.assign(table, {
        procedure,
        startedAt: world.now,
        play: (...given) => commit(play(...given).effects),
        timeOut: (...given) => commit(timeOut(...given).effects),
        lapse: (outcome) => runLapse(procedure, table.state, outcome, world),
        outcome: () => procedure.status(table.state).outcome,
      }),
    );
    return table.effects;
  }

  function keep({ kind, id, data }) {
    if (data === null) return void records.delete(`${kind}/${id}`);
    const record = checkRecord(game.records, { kind, id, data });
    if (record.problem) throw new Error(record.problem);
    records.set(`${kind}/${id}`, record);
  }

  const CARRY_OUT = {
    pay(payment) {
      const { currency, from, amount, overdraw } = payment;
      if (!Number.isInteger(amount) || amount < 0)
        throw new Error(`A payment of ${amount} is no whole amount.`);
      if (amount === 0) return;
      if (from !== "bank" && !overdraw && world.balance(currency, from) < amount)
        throw new Error(`${from} can't pay.`);
      ledger.push({ id: `entry${ledger.length + 1}`, ...payment, at: world.now });
    },
    addSheet: ({ sheet }) => write(sheet),
    changeSheet: ({ id, change }) => write({ ...world.sheet(id), ...change }),
    record: keep,
    start,
  };

  /** Carries effects out, with all that follows from them. Gives what members see of that, or why it is refused. */
  function commit(effects) {
    const [queue, done] = [[...effects], []];
    while (queue.length > 0) {
      done.push(queue.shift());
      const next = CARRY_OUT[done.at(-1).type]?.(done.at(-1)) ?? [];
      if (isRefusal(next)) return why(next);
      queue.unshift(...next);
    }
    return seen(done);
  }

  const byId = (list, id) => list.find((each) => each.id === id);
  return {
    world,
    people,
    ledger,
    tables,
    commit,
    data: (id) => world.sheet(id).data,
    add: (id, kind, data, more) => commit([{ type: "addSheet", sheet: approvedSheet(id, kind, data, more) }]),
    /** Gives only what follows from the change. */
    change(id, change) {
      const result = commit([{ type: "changeSheet", id, change, note: "Changed" }]);
      return Array.isArray(result) ? result.slice(1) : result;
    },
    /** What the doer is told and then what members see, or why it is refused. */
    deed(id, person, input = {}) {
      const deed = byId(game.deeds, id);
      const result = deed.run(deed.input.parse(input), person, world);
      const done = why(result) ?? commit(result.effects);
      return Array.isArray(done) ? [result.message, ...done] : done;
    },
    load: (id, person, parameters = {}) => byId(game.queries, id).load(person, world, parameters),
    panel: (id, person) => byId(game.sheetKinds, world.sheet(id).kind).panel(world.sheet(id), person, world),
    due: (id) => byId(game.jobs, id).due(world),
    job: (id) => commit(byId(game.jobs, id).run(world)),
    /** Starts a battle with these lists of sheets as its sides, and leaves it in its lobby. */
    battle(lists, more = {}) {
      const { quickLayout, quickPlacement } = game.battle.rules.board;
      const sides = lists.map((ids, side) => ({
        name: ids[0],
        entries: ids.map((sheetId) => ({ sheetId, placement: quickPlacement(side) })),
      }));
      const setup = { title: "Brawl", practice: false, layout: quickLayout(), sides, ...more };
      const result = commit([{ type: "start", id: world.newId(), kind: "battle", setup }]);
      return Array.isArray(result) ? tables.at(-1) : result;
    },
  };
}

import { seededDice } from "@/lib/rules/core/dice";
import { isRefusal } from "@/lib/rules/core/refusal";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { voltage } from "@/lib/rules/voltage";
import { blankPokemon } from "@/lib/rules/voltage/sheets/pokemon-data";
import { approvedSheet, openTable } from "../../support/table";

export const NOEMIE = {
  name: "Noémie",
  goal: "Chart the caves",
  belief: "Slow is sure",
  fear: "Being forgotten",
  traits: [
    { name: "Caver", rank: 3, damage: 0, actions: ["climbing", "squeezing", "reading rock"] },
    { name: "Cook", rank: 1, damage: 0, actions: ["camp meals"] },
  ],
  qualities: [{ name: "Patient", disabled: false }],
  items: [{ name: "Lantern", destroyed: false }],
  notes: "",
};

export const WICK = {
  ...blankPokemon(),
  name: "Wick",
  species: "Litwick",
  types: ["Ghost", "Fire"],
  demeanor: "Shy",
  need: "A bedtime story",
  quirk: "Hums in the rain",
  weak: ["Water", "Ground", "Rock"],
  resist: ["Fire", "Grass", "Ice", "Bug", "Steel"],
  stats: { hp: 6, attack: 1, defense: 2, speed: 2, spAttack: 4, spDefense: 2 },
  moves: [
    { name: "Ember", category: "Special", type: "Fire", style: "Ranged", stat: null },
    { name: "Smog", category: "Status", type: "Poison", style: "Harassing", stat: "spDefense" },
  ],
  assists: [{ name: "Flash", rank: 1 }],
};

export const THE_GM = { id: "gm", name: "GM", role: "gm" };
export const ANA = { id: "ana", name: "Ana", role: "player" };
export const BEN = { id: "ben", name: "Ben", role: "player" };
export const PLAYER = { seats: ["player"], gm: false };

/** A campaign in memory: Ana has Noémie and Wick, Ben has Otto, and the GM a wild Pokémon. */
export function campaign({ trainer = {}, pokemon = {} } = {}) {
  const sheets = [];
  const ledger = [];
  const records = new Map();
  const tables = new Map();
  const posts = [];
  const fact = (id) => {
    const { procedure, table } = tables.get(id) ?? {};
    const open = table && "waitingOn" in procedure.status(table.state);
    return table && { id, kind: procedure.id, title: procedure.title(table.state), open, state: table.state };
  };
  const entries = (currency, account) =>
    ledger.filter((entry) => entry.currency === currency && [entry.from, entry.to].includes(account));
  const world = {
    ...bareWorld(seededDice(1), defaultOptions(voltage), sheets),
    people: () => [THE_GM, ANA, BEN],
    entries,
    balance: (currency, account) =>
      entries(currency, account).reduce(
        (total, { to, amount }) => total + (to === account ? amount : -amount),
        0,
      ),
    record: (kind, id) => records.get(`${kind}/${id}`)?.data,
    records: (kind) => [...records.values()].filter((record) => record.kind === kind),
    procedure: fact,
    openProcedures: (kind) => [...tables.keys()].map(fact).filter((each) => each.open && each.kind === kind),
    engagedIn: (sheetId) =>
      [...tables].find(
        ([id, { procedure, table }]) => fact(id).open && procedure.engages(table.state).includes(sheetId),
      )?.[0],
  };

  function write(sheet) {
    const index = sheets.findIndex(({ id }) => id === sheet.id);
    const before = sheets[index] ?? null;
    sheets[index < 0 ? sheets.length : index] = sheet;
    commit(voltage.onSheet(before, sheet, world));
  }

  function start({ id, kind, setup }) {
    const procedure = [voltage.battle, ...voltage.procedures].find((each) => each.id === kind);
    const table = openTable(procedure, setup, world);
    const { play, timeOut } = table;
    table.play = (...given) => commit(play(...given).effects);
    table.timeOut = () => commit(timeOut().effects);
    tables.set(id, { procedure, table });
    return table;
  }

  function commit(effects) {
    for (const effect of effects) {
      if (effect.type === "pay") ledger.push(effect);
      if (effect.type === "post") posts.push(effect);
      if (effect.type === "addSheet") write(effect.sheet);
      if (effect.type === "changeSheet") write({ ...world.sheet(effect.id), ...effect.change });
      if (effect.type === "start") start(effect);
      if (effect.type === "record" && effect.data) records.set(`${effect.kind}/${effect.id}`, effect);
      if (effect.type === "record" && !effect.data) records.delete(`${effect.kind}/${effect.id}`);
    }
  }

  /** Runs a deed, and gives its result or its refusal. */
  function deed(id, person, input) {
    const found = voltage.deeds.find((each) => each.id === id);
    const result = found.run(found.input.parse(input), person, world);
    if (!isRefusal(result)) commit(result.effects);
    return result;
  }

  write(approvedSheet("noemie", "trainer", { ...NOEMIE, ...trainer }, { ownerId: "ana" }));
  write(approvedSheet("wick", "pokemon", { ...WICK, ...pokemon }, { ownerId: "ana", parentId: "noemie" }));
  write(approvedSheet("otto", "trainer", { ...NOEMIE, name: "Otto" }, { ownerId: "ben" }));
  write(approvedSheet("wild", "pokemon", { ...WICK, name: "Stray" }, { ownerId: null, hidden: true }));

  return {
    world,
    posts,
    commit,
    write,
    deed,
    data: (id) => world.sheet(id).data,
    voltage: (id) => world.balance("voltage", id === "gm" ? id : `sheet:${id}`),
    award: (currency, id, amount) => ledger.push({ currency, from: "bank", to: `sheet:${id}`, amount }),
    /** Opens a wager for Noémie, and gives its table or the refusal. */
    wager(stake, more = {}, person = ANA) {
      const input = {
        trainerId: "noemie",
        attempt: "Leap",
        plot: false,
        bonuses: [],
        direct: false,
        stake,
        ...more,
      };
      const result = deed("wager", person, input);
      return isRefusal(result) ? result : tables.get(result.effects[0].id).table;
    },
    /** Starts a battle between Wick and the wild Pokémon. */
    battle() {
      const side = (sheetId) => ({ name: sheetId, entries: [{ sheetId, placement: { arena: "f1a1" } }] });
      const layout = voltage.battle.rules.board.quickLayout();
      const setup = { title: "Ambush", practice: false, layout, sides: [side("wick"), side("wild")] };
      return start({ id: "ambush", kind: "battle", setup });
    },
  };
}

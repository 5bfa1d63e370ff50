import { expect, it } from "vitest";
import { pickOne, seededDice, shuffled } from "@/lib/rules/core/dice";
import { isRefusal } from "@/lib/rules/core/refusal";
import { sum } from "@/lib/rules/core/words";
import { fillAtRandom } from "@/lib/rules/play/random";
import { spheres } from "@/lib/rules/spheres";
import { spentOn } from "@/lib/rules/spheres/sheets/build";
import { db } from "@/lib/server/core/hall";
import { waitsOf } from "@/lib/server/store/waits";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { setSheetHidden } from "@/lib/server/verbs/sheets/manage";
import { ok } from "../../support/server";
import { DAY, MINUTE, openLeague, WEEK } from "./league";

const SEED = Number(process.env.LEAGUE_SEED ?? 1);
const FIRST_RESET = Date.UTC(2027, 0, 9, 8);

const MISMATCHES = `
  select currency, account from (
    select currency, "to" as account, amount from ledger
    union all select currency, "from", -amount from ledger
    union all select currency, account, -amount from balances
  ) group by currency, account having sum(amount) <> 0`;

/** Reads the tables themselves, and works the Pool out afresh from the sheets. */
function audit(league) {
  const rows = (sql) => db().$client.prepare(sql).all();
  const facts = league.facts();
  expect(rows(MISMATCHES)).toEqual([]);
  expect(rows("select * from balances where amount < 0 and account not in ('bank', 'pool:free')")).toEqual(
    [],
  );
  expect(rows("select * from balances where currency = 'challengePoints' and amount > 5")).toEqual([]);

  const alive = facts.sheets().filter(({ status }) => status === "approved");
  const counted = alive.filter(
    ({ kind, data }) => kind === "monster" || (kind === "character" && data.class === "hunter"),
  );
  const pool = rows(
    "select account, amount from balances where currency = 'pool' and account <> 'bank' and amount <> 0",
  );
  expect(sum(pool.map(({ amount }) => amount))).toBe(sum(counted.map(({ data }) => spentOn(data))));
  const npcs = alive.filter(({ kind }) => kind === "npc");
  const holders = pool.filter(({ account }) => account.startsWith("sheet:"));
  expect(holders.map(({ account }) => account.slice(6)).sort()).toEqual(npcs.map(({ id }) => id).sort());
  expect(npcs.filter(({ id, data }) => facts.balance("pool", `sheet:${id}`) < spentOn(data))).toEqual([]);

  const weeks = Math.max(0, Math.floor((facts.now - FIRST_RESET) / WEEK) + 1);
  expect(
    facts
      .records("reset")
      .map(({ data }) => data.at)
      .join(),
  ).toBe(Array.from({ length: weeks }, (_, week) => FIRST_RESET + week * WEEK).join());
}

function season(league, dice) {
  const { gm, hall } = league;
  const players = Array.from({ length: 12 }, (_, index) => league.join(`Player ${index + 1}`));
  const userOf = (id) => players.find((player) => player.id === id) ?? gm;
  const owned = (player, ...kinds) =>
    league
      .facts()
      .sheets()
      .filter(
        ({ ownerId, kind, status }) => ownerId === player.id && kinds.includes(kind) && status === "approved",
      );
  const step = (result) => (audit(league), result);
  const oneIn = (count) => dice.below(count) === 0;

  /** Answers one pending decision, as its player would. False if there is none. */
  function answer(id) {
    const { open, kind } = league.facts().procedure(id);
    if (!open) return false;
    const procedure = [spheres.battle, ...spheres.procedures].find((each) => each.id === kind);
    const [wait] = waitsOf(id);
    const user = userOf(wait.userId);
    const { view, epoch } = league.look(user, id);
    const choices = procedure
      .choices(view)
      .filter((each) => each.decision === wait.decision && !each.disabled && !each.aside);
    const command =
      view.phase === "fight"
        ? spheres.battle.rules.computer.suggest(view, choices, dice)
        : fillAtRandom(oneIn(3) ? pickOne(dice, choices) : choices[0], dice);
    step(ok(sendCommand(user, { procedureId: id, command, decision: wait.decision, epoch })));
    return true;
  }

  function equip(player) {
    const [character] = owned(player, "character");
    if (!character) return step(league.sheet(player, "character"));
    const stored = league.stored({ character: character.id });
    if (character.data.class === "tamer" && owned(player, "monster").length === 0) {
      return step(
        stored > 2
          ? league.sheet(player, "monster")
          : league.deed(player, "startOver", { sheetId: character.id }),
      );
    }
    if (league.facts().balance("pool", `person:${player.id}`) > 2) step(league.sheet(player, "npc"));
    if (stored > 2 && oneIn(6)) step(league.sheet(player, "support"));
    const sheet = pickOne(dice, owned(player, "character", "monster", "support", "npc"));
    const item = pickOne(dice, ["attack", "attack", "hp", "speed", "evolution", "powerUp"]);
    step(league.deed(player, "buy", { sheetId: sheet.id, item, count: 1 + dice.below(3) }));
    if (oneIn(3)) step(league.deed(player, "signUp", { characterId: character.id, enter: true }));
    if (oneIn(4)) {
      const body = `${hall.now()} ${"word ".repeat(600 + dice.below(900))}`;
      step(league.deed(player, "submitStory", { characterId: character.id, title: "A tale", body }));
    }
  }

  function challenge(player) {
    const { challengers, rivals } = league.page(player, "league");
    if (challengers.length === 0) return;
    const me = pickOne(dice, challengers);
    const [opponent, second] = shuffled(
      dice,
      rivals.filter(({ id, barred }) => id !== me.id && !barred),
    ).map(({ id }) => id);
    const combatants = me.roster
      .filter(({ tamer, busy }) => !busy && (!tamer || oneIn(3)))
      .map(({ id }) => id);
    const terms = {
      challengerId: me.id,
      combatants,
      opponents: [opponent],
      official: !oneIn(8),
      bid: 1 + dice.below(3),
    };
    step(
      league.deed(player, "challenge", {
        ...terms,
        allies: oneIn(6) ? [second] : [],
        toTheDeath: terms.official && oneIn(3),
      }),
    );
  }

  function startMatches() {
    for (const { id, rounds } of league.page(gm, "tournament").drawn) {
      rounds.forEach((matches, round) =>
        matches.forEach(({ pair, winner, playing }, index) => {
          if (winner || playing || pair.includes(null)) return;
          const place = { tournament: id, round, index };
          if (oneIn(2) && !isRefusal(step(league.deed(gm, "startMatch", place)))) return;
          step(ok(league.deed(gm, "walkover", { ...place, winnerId: pair[0], reason: "Away" })));
        }),
      );
    }
  }

  for (const player of [...players, ...players]) equip(player);
  step(
    ok(
      setSheetHidden(gm, {
        sheetId: league.sheet(null, "npc", { points: { hp: 5, attack: 5, defense: 0, speed: 2 } }),
        hidden: false,
      }),
    ),
  );
  const end = hall.now() + 366 * DAY;
  while (hall.now() < end) {
    for (const player of shuffled(dice, players).slice(0, 3)) equip(player);
    challenge(pickOne(dice, players));
    startMatches();
    for (const kind of ["story", "challenge", "battle"]) {
      // Now and then everyone walks away, and leaves it to the clock.
      for (const { id } of league.facts().openProcedures(kind)) while (!oneIn(30) && answer(id));
    }
    const gap = (1 + dice.below(7 * 24 * 60)) * MINUTE;
    step(oneIn(6) ? hall.restart(oneIn(3) ? gap + 2 * WEEK : gap) : hall.wait(gap));
  }
}

it("keeps the books of 12 players for a year, through restarts and downtime", { timeout: 180_000 }, () => {
  const league = openLeague({ dice: seededDice(SEED) });
  season(league, seededDice(SEED + 1));
  const facts = league.facts();
  const rules = new Set(spheres.currencies.flatMap(({ id }) => facts.entries(id).map(({ rule }) => rule)));
  const exercised = [
    "bidding",
    "battle-reward",
    "absorb",
    "writing-reward",
    "weekly-reset",
    "pool-claim",
    "tournament",
  ];
  expect([...rules]).toEqual(expect.arrayContaining(exercised.map((rule) => `spheres.${rule}`)));
  expect(facts.records("reset").length).toBeGreaterThanOrEqual(52);
  expect(facts.records("tournament").filter(({ data }) => data.drawnAt)).toHaveLength(4);
  expect(facts.sheets("character").some(({ status }) => status === "dead")).toBe(true);
});

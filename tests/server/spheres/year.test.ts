import { expect, it } from "vitest";
import { pickOne, seededDice, shuffled } from "@/lib/rules/core/dice";
import { isRefusal } from "@/lib/rules/core/refusal";
import { sum } from "@/lib/rules/core/words";
import { fillAtRandom } from "@/lib/rules/play/random";
import { spheres } from "@/lib/rules/spheres";
import { isUp } from "@/lib/rules/spheres/battle/fighter";
import { spentOn } from "@/lib/rules/spheres/sheets/build";
import { db } from "@/lib/server/core/hall";
import { playComputerTurns, playQueuedCommands } from "@/lib/server/host/scheduler";
import { waitsOf } from "@/lib/server/store/waits";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { leaveOrders } from "@/lib/server/verbs/procedures/orders";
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

/** Unless it is `refereed`, no GM acts once the league is set up. Returns the time of that. */
function season(league, dice, refereed = true) {
  const { gm, hall } = league;
  let settingUp = true;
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
    if (!refereed && waitsOf(id).some(({ computer }) => computer)) return step(playComputerTurns() ?? true);
    const wait = waitsOf(id).find(({ userId }) => refereed || userId !== null);
    if (!wait) return false;
    const user = userOf(wait.userId);
    const { view, epoch } = league.look(user, id);
    const choices = procedure
      .choices(view)
      .filter((each) => each.decision === wait.decision && !each.disabled && !each.aside);
    if (!refereed && view.phase === "fight" && oneIn(3)) {
      const { command } = choices.find(({ label }) => label === "Strong");
      const target = view.board.fighters.find(
        (each) => isUp(each) && each.side !== view.tokens.find(({ id }) => id === command.who).side,
      ).id;
      const plan = {
        rounds: 1 + dice.below(9),
        orders: [{ who: command.who, steps: [{ target, ...command }] }],
      };
      step(ok(leaveOrders(user, { procedureId: id, seat: wait.seat, plan })));
      return true;
    }
    const command =
      view.phase === "fight"
        ? spheres.battle.rules.computer.suggest(view, choices, dice)
        : fillAtRandom(oneIn(3) ? pickOne(dice, choices) : choices[0], dice);
    step(ok(sendCommand(user, { procedureId: id, command, decision: wait.decision, epoch })));
    playQueuedCommands();
    return true;
  }

  /** Only what needs no approval. */
  function equipAlone(player, character) {
    const sheet = pickOne(dice, owned(player, "character", "monster", "support", "npc"));
    step(
      league.deed(player, "buy", {
        sheetId: sheet.id,
        item: pickOne(dice, ["attack", "hp", "speed", "evolution"]),
      }),
    );
    if (oneIn(3)) step(league.deed(player, "signUp", { characterId: character.id, enter: true }));
    if (oneIn(12)) step(league.submit(player, "motd"));
  }

  function equip(player) {
    const [character] = owned(player, "character");
    if (!refereed && !settingUp) return character && equipAlone(player, character);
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
    if (refereed && oneIn(4)) {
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
        toTheDeath: terms.official && oneIn(refereed ? 3 : 10),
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
  settingUp = false;
  const setUp = hall.now();
  if (!refereed) hall.wait(MINUTE);
  const end = hall.now() + 366 * DAY;
  while (hall.now() < end) {
    for (const player of shuffled(dice, players).slice(0, 3)) equip(player);
    challenge(pickOne(dice, players));
    if (refereed) startMatches();
    for (const kind of ["story", "challenge", "battle"]) {
      // Now and then everyone walks away, and leaves it to the clock.
      for (const { id } of league.facts().openProcedures(kind)) while (!oneIn(30) && answer(id));
    }
    const gap = (1 + dice.below(7 * 24 * 60)) * MINUTE;
    step(oneIn(6) ? hall.restart(oneIn(3) ? gap + 2 * WEEK : gap) : hall.wait(gap));
  }
  return setUp;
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

it(
  "runs for a year with every chore switched on and no referee, and leaves nothing frozen",
  { timeout: 180_000 },
  () => {
    const options = {
      confirmHours: 24,
      lapseDays: 5,
      npcPlayer: "computer",
      matches: "automatic",
      digest: "on",
    };
    const league = openLeague({ dice: seededDice(SEED), options });
    const setUp = season(league, seededDice(SEED + 1), false);
    // Everyone walks away for good, and the clocks finish what is open.
    for (let day = 0; day < 120; day++) {
      playComputerTurns();
      playQueuedCommands();
      league.hall.wait(DAY);
    }
    audit(league);

    const count = (from, ...values) =>
      db()
        .$client.prepare(`select count(*) from ${from}`)
        .pluck()
        .get(...values);
    expect(
      ["engagements", "holds", "waits", "procedures where outcome is null"].map((from) => count(from)),
    ).toEqual([0, 0, 0, 0]);
    expect(
      ["steps", "ledger", "sheet_revisions"].map((from) =>
        count(`${from} where by_id = ? and at > ?`, league.gm.id, setUp),
      ),
    ).toEqual([0, 0, 0]);

    const facts = league.facts();
    const results = facts.records("result").map(({ data }) => data);
    const paid = facts.entries("points").filter(({ rule }) => rule === "spheres.battle-reward");
    const drawn = facts.records("tournament").filter(({ data }) => data.rounds.length > 0);
    expect(results.filter(({ kind }) => kind === "official").length).toBeGreaterThan(20);
    expect(paid.length).toBeGreaterThan(20);
    expect(drawn.length).toBeGreaterThanOrEqual(3);
    expect(drawn.filter(({ data }) => !data.champion)).toEqual([]);
    expect(count("steps where text = 'The computer plays'")).toBeGreaterThan(0);
    expect(count("activity where text like 'The league''s week.%'")).toBeGreaterThan(40);
  },
);

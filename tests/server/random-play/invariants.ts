import { expect } from "vitest";
import { isGm } from "@/lib/rules/core/people";
import { pending } from "@/lib/rules/core/procedure";
import { isRefusal } from "@/lib/rules/core/refusal";
import { proceduresOf } from "@/lib/rules/play/procedures";
import { HIDDEN_NAME } from "./club";
import { offersIn } from "./moves";
import { db, readInbox, readLedger, readOverview, readProcedure } from "./server";

const sorted = (rows) => rows.map((row) => JSON.stringify(row)).toSorted();

/** Each open procedure's stored state, with its rules. */
function running(club) {
  return club
    .rows("select id, kind, state from procedures where outcome is null order by rowid")
    .map((row) => ({
      id: row.id,
      state: JSON.parse(row.state),
      rules: proceduresOf(club.game).find(({ id }) => id === row.kind),
    }));
}

/** Balances are what the ledger adds up to, holds are what the open procedures ask for, and each is covered. */
export function expectBooksToAgree(club) {
  const unbalanced = club.rows(`
    select account from (
      select currency, account, -amount as amount from balances
      union all select currency, "to", amount from ledger
      union all select currency, "from", -amount from ledger
    ) group by currency, account having sum(amount) <> 0`);
  expect(unbalanced, "balances that the ledger doesn't add up to").toEqual([]);

  const wanted = running(club).flatMap(({ id, rules, state }) =>
    (rules.holds?.(state) ?? []).map(({ currency, account, amount }) => ({ id, currency, account, amount })),
  );
  const stored = club.rows("select procedure_id as id, currency, account, amount from holds");
  expect(sorted(stored), "holds").toEqual(sorted(wanted));

  const uncovered = club.rows(`
    select currency, account, sum(holds.amount) as held, coalesce(balances.amount, 0) as has
    from holds left join balances using (currency, account)
    group by currency, account having held > max(has, 0)`);
  expect(uncovered, "holds above their balance").toEqual([]);
}

/** The inbox and the clocks wait for just what the rules do, and no sheet is tied to something that is over. */
export function expectWaitsToAgree(club) {
  const wanted = running(club).flatMap(({ id, rules, state }) => {
    const decisions = pending(rules.status(state));
    expect(decisions, `what an open ${rules.id} waits for`).not.toEqual([]);
    return decisions.map((decision) => ({ id, decision: decision.id }));
  });
  expect(sorted(club.rows("select procedure_id as id, decision from waits")), "waits").toEqual(
    sorted(wanted),
  );
  const tied = club.rows(`
    select sheets.name from engagements
    join procedures on procedures.id = procedure_id join sheets on sheets.id = sheet_id
    where outcome is not null or deleted_at is not null`);
  expect(tied, "sheets that are engaged though deleted, or in something that is over").toEqual([]);
}

/** Somebody who is still a member is offered an answer to each decision, if only the GM in the absent one's seat. */
export function expectAnswerable(club, procedureId) {
  const decisions = club.rows("select decision, prompt from waits where procedure_id = ?", procedureId);
  const offers = offersIn(club, procedureId, club.users, { inSeats: true });
  const stuck = decisions.filter(({ decision }) => !offers.some(({ offer }) => offer.decision === decision));
  expect(stuck, "decisions that nobody can answer").toEqual([]);
}

/** What `read` gives while these sealed choices are other than they are. The database is left as it was. */
function withOtherChoices(procedureId, state, keys, read) {
  const sealed = structuredClone(state.sealed);
  for (const key of keys) {
    const { value } = sealed[key];
    sealed[key].value = typeof value === "number" ? value + 1 : "another choice";
  }
  const client = db().$client;
  client.exec("savepoint other_choices");
  try {
    client
      .prepare("update procedures set state = ? where id = ?")
      .run(JSON.stringify({ ...state, sealed }), procedureId);
    if (keys.length === Object.keys(sealed).length)
      client
        .prepare("update holds set amount = amount + 1 where secret and procedure_id = ?")
        .run(procedureId);
    return read();
  } finally {
    client.exec("rollback to other_choices; release other_choices");
  }
}

/** Nothing that this user reads names the hidden NPC, or depends on a choice that somebody else has sealed. */
export function expectSecretsKept(club, user) {
  const role = club.roleOf(user);
  const campaignId = club.id;
  const readCampaign = () => [
    readOverview(user, { campaignId }),
    readInbox(user, {}),
    ...club.game.currencies.map(({ id }) => readLedger(user, { campaignId, currency: id })),
  ];
  const procedures = running(club);
  const snapshots = procedures.map(({ id }) => readProcedure(user, { procedureId: id }));
  const around = readCampaign();
  if (!role) {
    expect([around[0], ...snapshots].every(isRefusal), "a former member is refused").toBe(true);
    expect(around[1], "a former member's inbox").toEqual({ tasks: [], notices: [] });
    return;
  }
  if (!isGm({ role })) expect(JSON.stringify([snapshots, around])).not.toContain(HIDDEN_NAME);

  for (const [index, { id, rules, state }] of procedures.entries()) {
    const snapshot = snapshots[index];
    const own = isRefusal(snapshot) ? [] : snapshot.seats.filter(({ mine }) => mine).map((seat) => seat.id);
    if (rules.private && !isGm({ role }) && own.length === 0)
      expect(isRefusal(snapshot), `a bystander is refused a private ${rules.id}`).toBe(true);
    const keys = Object.keys(state.sealed).filter((key) => !own.includes(state.sealed[key].seat));
    if (keys.length === 0) continue;
    const otherwise = withOtherChoices(id, state, keys, () => [
      readProcedure(user, { procedureId: id }),
      readCampaign(),
    ]);
    expect(otherwise, `what ${user.name} reads while a ${rules.id} holds sealed choices`).toEqual([
      snapshot,
      around,
    ]);
  }
}

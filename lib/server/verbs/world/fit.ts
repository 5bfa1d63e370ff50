import { and, desc, eq, notLike } from "drizzle-orm";
import * as z from "zod";
import { sheetRevisions } from "@/db/schema";
import { sameJson, must } from "@/lib/rules/core/json";
import { refuse } from "@/lib/rules/core/refusal";
import { runStart } from "@/lib/rules/core/run";
import type { Sheet } from "@/lib/rules/core/sheet";
import { AIMS, DIFFICULTIES, fitFoes, type Fit } from "@/lib/rules/play/fit";
import { trialWorld } from "@/lib/rules/play/odds";
import { withParty } from "@/lib/rules/play/teams";
import { seededDice } from "@/lib/rules/core/dice";
import { db, hall, now } from "../../core/hall";
import { id } from "../../core/ids";
import { checkSize } from "../../core/limits";
import { giveWay } from "../../core/pace";
import { accepted, stop } from "../../core/refused";
import { changeSheet } from "../../engine/commit";
import { demandComputer } from "../../engine/computer";
import { factsOf } from "../../engine/facts";
import { enter, type MemberScope } from "../../store/scope";
import { asSheet, dataOf, kindOf, sheetRow } from "../../store/sheets";
import { trialOf } from "../procedures/practice";
import { slowVerb } from "../slow-verb";
import { checkedSetup } from "./fights";

const RULE = "table.prepared";
const FITTED = "Fitted to the party";
const MOST_COMBATANTS = 24;
const MOST_SECONDS = 90;
const MS_AT_A_TIME = 3;

async function played(fitting: Generator<void, Fit>): Promise<Fit> {
  const begun = now();
  for (let since = performance.now(); ;) {
    const next = fitting.next();
    if (next.done) return next.value;
    if (performance.now() - since < MS_AT_A_TIME) continue;
    if (now() - begun > MOST_SECONDS * 1000)
      stop(refuse(RULE, "This fight takes too long to simulate. Try it with fewer combatants."));
    await giveWay();
    since = performance.now();
  }
}

/** A fit starts from the sheet as the GM left it. Made from a very weak fit, a strong one would have lost its shape. */
function beforeAnyFit(scope: MemberScope, sheet: Sheet): Sheet {
  const unfitted = db()
    .select()
    .from(sheetRevisions)
    .where(and(eq(sheetRevisions.sheetId, sheet.id), notLike(sheetRevisions.note, `${FITTED}%`)))
    .orderBy(desc(sheetRevisions.revision))
    .get();
  return unfitted?.kind === sheet.kind
    ? { ...sheet, data: dataOf(kindOf(scope, sheet.kind), unfitted) }
    : sheet;
}

async function fit(scope: MemberScope, given: unknown, aim: number): Promise<Fit & { before: Sheet[] }> {
  checkSize(given);
  const { game } = scope;
  const facts = factsOf(scope);
  const setup = withParty(game, checkedSetup(scope, given), facts);
  const sheetsOn = (index: number): Sheet[] =>
    (setup.sides[index]?.entries ?? []).flatMap(({ sheetId }) => facts.sheet(sheetId) ?? []);
  const party = setup.sides.findIndex((_, index) => sheetsOn(index).some(({ ownerId }) => ownerId !== null));
  if (party < 0)
    stop(
      refuse(RULE, "There is no party to fit it to. Approve a player's sheet, or rest those who are down."),
    );
  const friends = new Set(sheetsOn(party).map((sheet) => sheet.id));
  const others = setup.sides
    .flatMap((_, index) => sheetsOn(index))
    .filter((sheet) => sheet.ownerId === null && !friends.has(sheet.id));
  const foes = [...new Map(others.map((sheet) => [sheet.id, sheet])).values()];
  if (foes.length === 0) stop(refuse(RULE, "Put an NPC on the other side first."));
  if (setup.sides.flatMap(({ entries }) => entries).length > MOST_COMBATANTS)
    stop(refuse(RULE, `A fight can be fitted with at most ${MOST_COMBATANTS} combatants.`));
  const busy = foes.find((sheet) => facts.engagedIn(sheet.id));
  if (busy) stop(refuse(RULE, `${busy.data.name} is in a battle. Finish that first.`));
  const trial = trialOf(scope, setup);
  const dice = seededDice(hall().dice.below(2 ** 31));
  const side = must(accepted(runStart(game.battle, setup, trialWorld(trial, dice))).state.sides[party]).id;
  return {
    ...(await played(
      fitFoes(game, trial, { foes: foes.map((foe) => beforeAnyFit(scope, foe)), side, aim }, dice),
    )),
    before: foes,
  };
}

/** table.prepared: changes the sheets of the NPCs who face the party. Their histories keep what they were. */
export const fitFight = slowVerb(
  z.object({ campaignId: id, setup: z.unknown(), difficulty: z.enum(DIFFICULTIES) }),
  {
    limit: "fitsAMinute",
    allow(user, { campaignId }) {
      const scope = enter(user, campaignId, "gm");
      demandComputer(scope, scope.game.battle);
      return {
        scope,
        opponents: scope.game.opponents ?? stop("invalid", `${scope.game.name} has no scale for opponents.`),
      };
    },
    prepare: ({ scope }, { setup, difficulty }) => fit(scope, setup, AIMS[difficulty]),
    store({ scope, opponents }, { sheets, before, ...odds }, { difficulty }) {
      const changes = sheets.flatMap((sheet, index) => {
        const [old, row] = [must(before[index]), sheetRow(sheet.id)];
        if (!row || !sameJson(asSheet(scope, row), old))
          stop("stale", `${old.data.name} was changed meanwhile. Try again.`);
        if (sameJson(sheet.data, old.data)) return [];
        const { revision } = changeSheet(
          scope,
          row,
          { data: sheet.data },
          `${FITTED}, for a fight that is ${difficulty}`,
        );
        const [from, to] = [opponents.strengthOf(old), opponents.strengthOf(sheet)];
        return { sheetId: sheet.id, name: sheet.data.name, from, to, revision, dataBefore: old.data };
      });
      return { ...odds, aim: AIMS[difficulty], changes };
    },
  },
);

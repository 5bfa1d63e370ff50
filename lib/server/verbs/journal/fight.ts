import * as z from "zod";
import { boardOf } from "@/lib/rules/core/battle/board";
import { BATTLE } from "@/lib/rules/core/battle/define";
import { seededDice } from "@/lib/rules/core/dice";
import { must } from "@/lib/rules/core/json";
import { isRefusal } from "@/lib/rules/core/refusal";
import { runCommand } from "@/lib/rules/core/run";
import { looksOf, type Sheet } from "@/lib/rules/core/sheet";
import { fightersOf, quickSetup } from "@/lib/rules/play/quick-fight";
import { id, newId } from "../../core/ids";
import { parse } from "../../core/parse";
import { stop } from "../../core/refused";
import { commitStep, startProcedure } from "../../engine/commit";
import { demandComputer, noteComputer } from "../../engine/computer";
import { factsOf } from "../../engine/facts";
import { inScene } from "../../engine/posts";
import { answeredBy, answerWaits } from "../../engine/scene-waits";
import { worldIn } from "../../engine/world";
import { castOf } from "../../store/posts";
import { procedureRow, rulesOf, stateOf, type ProcedureRow } from "../../store/procedures";
import { namer, type MemberScope } from "../../store/scope";
import { approvedSheets, asSheet, kindOf } from "../../store/sheets";
import { query, verb } from "../verb";
import { opponentTerms } from "../world/npcs";
import { openToPlay } from "./open";

/** The NPCs that are listed to pick from. The full set-up has them all. */
const MOST_FOES = 60;

/** Who of the scene's cast can fight, with those picked who would, and the NPCs that they could face. */
export const readLineUp = query(z.object({ sceneId: id }), (user, { sceneId }) => {
  const { scope, scene } = openToPlay(user, sceneId, "gm");
  const { battle } = scope.game;
  const all = approvedSheets(scope, battle.rules.sheetKinds).toSorted((a, b) => a.createdAt - b.createdAt);
  const cast = castOf(scope.people, scene).map((person) => person.id);
  const isPerson = ({ kind, data }: Sheet): boolean => looksOf(kindOf(scope, kind), data) === "person";
  // A player's first is picked, and a Tamer fights in person only for want of a monster.
  const own = all
    .filter(({ ownerId }) => ownerId !== null && cast.includes(ownerId))
    .map((row) => asSheet(scope, row))
    .toSorted((a, b) => Number(isPerson(a)) - Number(isPerson(b)));
  // Trying who is fit must use up none of the table's dice.
  const world = { ...factsOf(scope), newId, dice: seededDice(1) };
  return {
    label: battle.label,
    party: fightersOf(battle, own, world).map(({ sheet, ...rest }) => ({
      id: sheet.id,
      name: sheet.data.name,
      owner: namer(scope)(sheet.ownerId) ?? "",
      ...rest,
    })),
    npcs: all
      .filter(({ ownerId }) => ownerId === null)
      .slice(-MOST_FOES)
      .reverse()
      .map((row) => ({ id: row.id, name: row.name })),
    /** For making more foes, in a game that can. */
    opponents: opponentTerms(scope),
  };
});

const side = (whom: string): z.ZodType<string[], string[]> =>
  z.array(id).min(1, `Pick ${whom}.`).max(60, "A battle holds at most 60 combatants.");

/** table.start: the GM is ready by starting it. That is so whatever the foes can do, and so tells nobody anything. */
export function readyFoes(scope: MemberScope, row: ProcedureRow): void {
  const rules = rulesOf(scope, row.kind);
  for (const { id: seat } of row.state.seats.filter(({ holder }) => holder === null)) {
    const [world, command] = [worldIn(scope, row), { type: "ready", seat }];
    const outcome = runCommand(rules, stateOf(scope, row), { seats: [seat], gm: false }, command, world);
    if (!isRefusal(outcome)) commitStep(scope, row, outcome, { command, rolls: world.rolls, seat });
  }
}

function handFoesToComputer(scope: MemberScope, row: ProcedureRow): void {
  demandComputer(scope, scope.game.battle);
  const computerSeats = row.state.seats.flatMap(({ id: seat, holder }) => (holder === null ? seat : []));
  noteComputer(scope, row, "The computer plays the foes.", { computerSeats });
}

/** A battle with no set-up: the game's usual board, and a quick start. */
export const startFight = verb(
  z.object({
    sceneId: id,
    party: side("who of the party fights"),
    foes: side("whom they fight"),
    computer: z.boolean().default(false),
  }),
  (user, { sceneId, party, foes, computer }) => {
    const { scope: entered, scene } = openToPlay(user, sceneId, "gm");
    const scope = inScene(entered, sceneId);
    const { battle } = scope.game;
    const facts = factsOf(scope);
    const setup = parse(battle.setup, quickSetup(battle, party, foes, facts));
    const problem = boardOf(battle.rules).vetSetup?.(setup, facts);
    if (problem) stop(problem);
    const procedureId = newId();
    startProcedure(scope, { id: procedureId, kind: BATTLE, setup });
    readyFoes(scope, must(procedureRow(procedureId)));
    if (computer) handFoesToComputer(scope, must(procedureRow(procedureId)));
    answerWaits(scope, scene, answeredBy(scope, scene, null));
    return { procedureId };
  },
);

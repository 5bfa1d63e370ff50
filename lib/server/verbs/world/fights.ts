import { and, eq, isNull, sql, type SQL } from "drizzle-orm";
import * as z from "zod";
import { fights, keptLinks, scenes } from "@/db/schema";
import { BATTLE } from "@/lib/rules/core/battle/define";
import type { BattleSetup } from "@/lib/rules/core/battle/types";
import { isGm } from "@/lib/rules/core/people";
import { refuse } from "@/lib/rules/core/refusal";
import { listOf } from "@/lib/rules/core/words";
import { withParty } from "@/lib/rules/play/teams";
import { db } from "../../core/hall";
import { id, newId } from "../../core/ids";
import { parse } from "../../core/parse";
import { found, stop } from "../../core/refused";
import { startProcedure } from "../../engine/commit";
import { factsOf } from "../../engine/facts";
import { worldChanged } from "../../engine/pages";
import { inScene } from "../../engine/posts";
import { procedureRow } from "../../store/procedures";
import { sceneRow, type SceneRow } from "../../store/posts";
import { enter, type MemberScope } from "../../store/scope";
import { sheetRow, sheetRowEvenBinned } from "../../store/sheets";
import type { User } from "../../store/users";
import { readyFoes } from "../journal/fight";
import { DONE, query, verb } from "../verb";
import { checkRoomOn, enterAsGm } from "./open";

const RULE = "table.prepared";

export type FightRow = typeof fights.$inferSelect;

export interface FightView {
  id: string;
  title: string;
  /** Who faces whom. */
  line: string;
  /** The page or scene that it waits on. */
  on: { id: string; title: string; path: string };
  setup: BattleSetup;
}

function viewOf({ id: fightId, setup }: FightRow, scene: SceneRow): FightView {
  const party = setup.sides.findIndex(({ entries }) => entries.length === 0);
  const line = setup.sides
    .map(({ entries }, index) =>
      index === party
        ? "the party"
        : listOf(entries.map(({ sheetId }) => sheetRow(sheetId)?.name ?? "a deleted sheet")),
    )
    .join(" against ");
  const path = `${scene.kind === "notes" ? "world" : "journal"}/${scene.id}`;
  const sentence = line.charAt(0).toUpperCase() + line.slice(1);
  return {
    id: fightId,
    title: setup.title || `A fight at ${scene.title}`,
    line: sentence,
    on: { id: scene.id, title: scene.title, path },
    setup,
  };
}

/** None for anyone but a GM. */
export function fightsOf({ campaign, person }: MemberScope, only?: SQL): FightView[] {
  if (!isGm(person)) return [];
  return db()
    .select({ fight: fights, scene: scenes })
    .from(fights)
    .innerJoin(scenes, eq(scenes.id, fights.sceneId))
    .where(and(eq(scenes.campaignId, campaign.id), isNull(scenes.deletedAt), only))
    .orderBy(sql`${fights}.rowid`)
    .all()
    .map(({ fight, scene }) => viewOf(fight, scene));
}

export function fightsOn(scope: MemberScope, sceneId: string): FightView[] {
  return fightsOf(scope, eq(fights.sceneId, sceneId));
}

/** All of a campaign's, or those `on` one page or scene. */
export const listFights = query(
  z.object({ campaignId: id, on: id.optional() }),
  (user, { campaignId, on }) => {
    const scope = enter(user, campaignId, "gm");
    return { fights: on === undefined ? fightsOf(scope) : fightsOn(scope, on) };
  },
);

function openFight(user: User, fightId: string): { scope: MemberScope; fight: FightRow; holder: SceneRow } {
  const fight = found(db().select().from(fights).where(eq(fights.id, fightId)).get());
  const holder = found(sceneRow(fight.sceneId));
  return { scope: enterAsGm(user, holder.campaignId), fight, holder };
}

export function checkedSetup(scope: MemberScope, given: unknown): BattleSetup {
  const { battle } = scope.game;
  const [setup, facts] = [parse(battle.setup, given), factsOf(scope)];
  const problem = battle.rules.board?.vetSetup?.(setup, facts);
  if (problem) stop(problem);
  if (setup.sides.length < 2 || setup.sides.filter(({ entries }) => entries.length === 0).length > 1)
    stop(refuse(RULE, "Put somebody on a side first. Only one side can be left empty, for the party."));
  for (const { sheetId } of setup.sides.flatMap(({ entries }) => entries))
    if (!battle.rules.sheetKinds.includes(facts.sheet(sheetId)?.kind ?? ""))
      stop(refuse(RULE, "Only a sheet of something that fights can be in a fight."));
  return setup;
}

/** `on` is a page or a scene. With `fightId`, that fight is replaced. One side may be left empty, for the party. */
export const saveFight = verb(
  z.object({ campaignId: id, on: id, setup: z.unknown(), fightId: id.optional() }),
  (user, input) => {
    const scope = enter(user, input.campaignId, "gm");
    const holder = found(sceneRow(input.on));
    found(holder.campaignId === input.campaignId);
    const fight = { sceneId: holder.id, setup: checkedSetup(scope, input.setup) };
    const fightId = input.fightId ?? newId();
    if (input.fightId) {
      found(openFight(user, fightId).holder.campaignId === input.campaignId);
      db().update(fights).set(fight).where(eq(fights.id, fightId)).run();
    } else {
      checkRoomOn(fights.sceneId, holder.id, "prepared fights");
      db()
        .insert(fights)
        .values({ id: fightId, ...fight })
        .run();
    }
    worldChanged(scope);
    return { fightId, path: viewOf({ id: fightId, ...fight }, holder).on.path };
  },
);

export const deleteFight = verb(z.object({ fightId: id }), (user, { fightId }) => {
  const { scope } = openFight(user, fightId);
  db().delete(fights).where(eq(fights.id, fightId)).run();
  worldChanged(scope);
  return DONE;
});

/** Weeks may have passed. A player's sheet that has left play is left out, and an NPC that has is the GM's to mend. */
function asItStands(scope: MemberScope, saved: BattleSetup): BattleSetup {
  const inPlay = ({ sheetId }: { sheetId: string }): boolean => {
    const row = sheetRowEvenBinned(sheetId);
    if (row?.status === "approved" && row.deletedAt === null) return true;
    if (!row?.ownerId)
      stop(
        refuse(RULE, `${row?.name ?? "An NPC of this fight"} is no longer in play. Edit the fight first.`),
      );
    return false;
  };
  const sides = saved.sides.map((side) => ({ ...side, entries: side.entries.filter(inPlay) }));
  const setup = withParty(scope.game, { ...saved, sides }, factsOf(scope));
  if (setup.sides.some(({ entries }) => entries.length === 0))
    stop(
      refuse(
        RULE,
        "Nobody in the party can fight now: they are down, in another battle, or not approved yet.",
      ),
    );
  return setup;
}

/** It is shown in `sceneId`, or else in the scene that it waits on. It stays prepared, for a rematch. */
export const startPreparedFight = verb(z.object({ fightId: id, sceneId: id.optional() }), (user, input) => {
  const { scope, fight, holder } = openFight(user, input.fightId);
  const procedureId = newId();
  const sceneId = input.sceneId ?? (holder.kind === "scene" ? holder.id : undefined);
  const staged = inScene(scope, sceneId);
  startProcedure(staged, { id: procedureId, kind: BATTLE, setup: asItStands(scope, fight.setup) });
  if (fight.setup.quickStart) readyFoes(staged, found(procedureRow(procedureId)));
  if (holder.kind === "notes")
    db()
      .insert(keptLinks)
      .values({ campaignId: holder.campaignId, source: procedureId, key: "", target: holder.id })
      .run();
  return { procedureId };
});

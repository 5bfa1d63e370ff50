import * as z from "zod";
import { BATTLE } from "../../core/battle/define";
import { lasting } from "../../core/battle/helpers";
import type { Field } from "../../core/choice";
import { defineSingleRecord } from "../../core/record";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { asKind } from "../../core/sheet";
import type { Facts } from "../../core/world";
import { areaRecord } from "../../encounters/areas";
import { RARITIES } from "../../encounters/area";
import { damageTo } from "../battle/settle";
import type { State } from "../battle/types";
import { catchPokemon } from "../campaign/growth";
import { MAX_LEVEL, POKEMON } from "../sheets/pokemon-data";
import { LOYALTY_TEXT } from "../vocabulary";
import type { CatchCommand, Prospect, Quarry, WagerState, WagerStep } from "./types";

// voltage.capture

const RULE = "voltage.capture";
const REMEMBERED = 30;

/** The latest catches. One of many leaves its sheet wild, so only this says that it is taken. */
export const catchesRecord = defineSingleRecord({
  kind: "catches",
  name: "latest",
  version: 1,
  schema: z.array(z.object({ battleId: z.string(), combatantId: z.string() })),
  ids: ["battleId"],
});

function battleOf(battleId: string, facts: Facts): State | undefined {
  const battle = facts.procedure(battleId);
  return battle?.kind === BATTLE ? (battle.state as State) : undefined;
}

/** The wild Pokémon that everyone has seen in a battle that counts, and that haven't left it or been caught. */
export function quarryIn(battleId: string, facts: Facts): Quarry[] {
  const state = battleOf(battleId, facts);
  if (!state || state.practice) return [];
  const caught = (catchesRecord.get(facts) ?? []).filter((each) => each.battleId === battleId);
  return state.combatants.flatMap(({ id: combatantId, sheetId, name, tookPart, gone }) => {
    const sheet = tookPart && !gone ? facts.sheet(sheetId) : undefined;
    const wild = sheet?.status === "approved" && sheet.ownerId === null && sheet.parentId === null;
    return wild && !caught.some((each) => each.combatantId === combatantId)
      ? { battleId, combatantId, name }
      : [];
  });
}

/** Beside a battle, its own. In a scene, those of its latest battle. */
export function quarryAt({ procedureId, sceneId = "" }: Record<string, string>, facts: Facts): Quarry[] {
  const latest =
    procedureId ?? facts.scene(sceneId)?.procedures.find((id) => facts.procedure(id)?.kind === BATTLE);
  return latest ? quarryIn(latest, facts) : [];
}

export function findQuarry({ battleId, combatantId }: Omit<Quarry, "name">, facts: Facts): Quarry | Refusal {
  const quarry = quarryIn(battleId, facts).find((each) => each.combatantId === combatantId);
  return (
    quarry ??
    refuse(RULE, "That Pokémon can't be caught: it isn't wild, it has gone, or it was only practice.")
  );
}

function wildOf({ battleId, combatantId }: Quarry, facts: Facts) {
  const state = battleOf(battleId, facts);
  const fighter = state?.combatants.find(({ id }) => id === combatantId);
  const sheet = fighter && asKind(POKEMON, facts.sheet(fighter.sheetId));
  return state && fighter && sheet && { state, fighter, sheet };
}

/** For the GM alone: what the wild sheet says. */
export function prospectOf(quarry: Quarry, facts: Facts): Prospect | null {
  const wild = isRefusal(findQuarry(quarry, facts)) ? undefined : wildOf(quarry, facts);
  if (!wild) return null;
  const { id, data } = wild.sheet;
  const stocked = areaRecord
    .all(facts)
    .some((area) => RARITIES.some((rarity) => area.data[rarity].includes(id)));
  const many = wild.state.combatants.some(({ sheetId, copy }) => sheetId === id && copy);
  return { name: data.name, level: data.level, loyalty: data.loyalty, keepWild: stocked || many };
}

export function catchFields({ name, level, loyalty, keepWild }: Prospect): Field[] {
  const options = Object.keys(LOYALTY_TEXT).map((value) => ({ value, label: value }));
  return [
    { kind: "number", name: "level", label: "Level", min: 1, max: MAX_LEVEL, initial: level },
    { kind: "pick", name: "loyalty", label: "Loyalty", options, initial: loyalty },
    { kind: "text", name: "name", label: "Name", maxLength: 60, initial: name },
    {
      kind: "flag",
      name: "keepWild",
      label: "It is one of many",
      hint: "The Trainer gets a copy, and the GM's sheet stays wild.",
      initial: keepWild,
    },
  ];
}

/** It leaves its battle, with the damage that it has taken there. */
export function confirmCatch(
  state: WagerState,
  quarry: Quarry,
  command: CatchCommand,
  step: WagerStep,
): Refusal | void {
  const { world } = step;
  const found = findQuarry(quarry, world);
  const wild = wildOf(quarry, world);
  if (isRefusal(found) || !wild) return isRefusal(found) ? found : refuse(RULE, "Its sheet is gone.");
  const { battleId, combatantId } = quarry;
  const { sheet, fighter } = wild;
  const engaged = world.engagedIn(sheet.id);
  const othersFight = wild.state.combatants.some(
    (each) => each !== fighter && each.sheetId === sheet.id && !each.gone,
  );
  // The sheet can't go to a player while the GM still fights with it.
  const keepWild =
    command.keepWild ||
    (engaged !== undefined && engaged !== battleId) ||
    (othersFight && wild.state.phase !== "closed");
  // A battle that is open writes its damage to the sheet itself, once its result is confirmed.
  const settled = !keepWild && lasting(wild.state).includes(fighter);
  const hurt = settled ? sheet : { ...sheet, data: { ...sheet.data, damage: damageTo(fighter) } };
  const caught = catchPokemon(hurt, { ...command, keepWild, trainerId: state.trainerId }, world);
  if (isRefusal(caught)) return caught;
  step.effect({ type: "leave", battleId, combatantId });
  step.effect(
    catchesRecord.put([...(catchesRecord.get(world) ?? []), { battleId, combatantId }].slice(-REMEMBERED)),
  );
  step.effect(caught.handOver);
  step.effect({ type: "announce", text: caught.message, link: { sheet: caught.sheet.id } });
}

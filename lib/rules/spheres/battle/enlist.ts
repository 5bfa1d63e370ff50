import { seatFor } from "../../core/battle/roster";
import type { Combatant, ComebackRules } from "../../core/battle/types";
import { copy } from "../../core/json";
import { refuse, type Refusal } from "../../core/refusal";
import { nameOf, type Facts } from "../../core/world";
import { penaltiesFor, penaltiesOf } from "../abilities/marks";
import { attributesOf, isNpc, isTamer, markCount, totalPoints, type BuildSheet } from "../sheets/build";
import { attributeOf, hpOf, powerOf } from "./fighter";
import type { Fighter, Nature, State, Types } from "./types";

function natureOf(sheet: BuildSheet): Nature {
  if (sheet.kind === "npc") return "pool";
  if (sheet.kind === "motd") return "motd";
  if (sheet.ownerId === null) return "npc";
  return isTamer(sheet) ? "tamer" : "player";
}

/** Seats go by who plays a combatant, who for a lent monster or a Monster of the Day is not its owner. */
function reseat(state: State, base: Combatant, holder: string | null, facts: Facts): string {
  const id = seatFor(state, base.side, holder, holder === null ? "The referee" : nameOf(facts, holder));
  state.seats = state.seats.filter(
    (seat) => seat.id === id || state.combatants.some((each) => each.seat === seat.id),
  );
  return id;
}

export function enlist(state: State, base: Combatant, sheet: BuildSheet, facts: Facts): Fighter | Refusal {
  const { terms, catalogue } = state.board;
  const role = terms?.roles[sheet.id];
  const nature = natureOf(sheet);
  if (nature === "motd" && !role && !state.practice && sheet.ownerId !== null && !sheet.data.shared) {
    return refuse("spheres.motd", `${sheet.data.name}'s creator has not offered it to others.`);
  }
  const holder = role ? role.holder : nature === "motd" && terms?.official ? null : sheet.ownerId;
  const attributes = attributesOf(sheet.data);
  const guts = role?.guts ?? 1;
  const penalties =
    nature === "player" || nature === "tamer" ? penaltiesFor(penaltiesOf(facts), markCount(sheet.data)) : [];
  // Spelt out: an object made by spreading `base` is slow at every later step.
  const fighter: Fighter = {
    id: base.id,
    sheetId: base.sheetId,
    name: base.name,
    side: base.side,
    copy: base.copy,
    tiebreak: base.tiebreak,
    gone: base.gone,
    seat: holder === sheet.ownerId ? base.seat : reseat(state, base, holder, facts),
    nature,
    earner: isNpc(sheet) ? null : (role?.earner ?? sheet.parentId ?? sheet.id),
    tp: totalPoints(sheet.data),
    bodies: [{ base: attributes, guts, stage: 0, boosts: [] }],
    powers: sheet.data.abilities.flatMap(({ id, level }) => {
      const ability = catalogue.find((each) => each.id === id);
      return ability ? powerOf(ability, level) : [];
    }),
    damage: 0,
    dealt: 0,
    lowest: 0,
    stance: "Normal",
    fate: "fighting",
    fusedInto: null,
    huntedBy: [],
    burnOut: null,
    asked: 0,
  };
  if (penalties.length > 0)
    fighter.penalties = penalties.map((each) => ({
      ...each,
      name: "Sphere Marks",
      effect: "parts",
      amount: 0,
      text: "",
      offUntil: 0,
    }));
  fighter.lowest = hpOf(fighter);
  return fighter;
}

export const comeback: ComebackRules<Types> = {
  bar(earlier) {
    const { name, fate } = earlier;
    if (earlier.fusedInto !== null) return refuse("table.sides", `${name} is part of a fusion.`);
    // One who is taken out is marked as removed, even if it had fainted.
    const down = (fate !== "fighting" && fate !== "removed") || earlier.damage >= attributeOf(earlier, "hp");
    return down ? refuse("table.sides", `${name} has fallen in this battle.`) : undefined;
  },
  carryOver(fighter, earlier, state) {
    const { bodies, powers, modifiers, entered, damage, dealt, lowest, burnOut } = copy(earlier);
    Object.assign(fighter, { bodies, powers, modifiers, entered, damage, dealt, lowest, burnOut });
    for (const part of state.combatants) if (part.fusedInto === earlier.id) part.fusedInto = fighter.id;
    // Or its TP and its Marks would count twice.
    Object.assign(earlier, { fate: "removed", burnOut: null });
  },
};

import { fighterById } from "../../core/battle/helpers";
import type { Decision } from "../../core/procedure";
import { computerPlays, lapseClock } from "../chores";
import type { BattleStep, State } from "./types";
import { absorptionsOf } from "./verdict";

/** spheres.absorb: each player with a Sphere to take is asked. The referee answers for NPCs when confirming. */
export function offerSpheres(state: State, step: BattleStep): void {
  state.board.offers = [];
  state.board.npcOffers = [];
  for (const { victim, candidates } of absorptionsOf(state, step.world)) {
    for (const { id: who, name, seat } of candidates.map(({ id }) => fighterById(state, id))) {
      const holder = state.seats.find(({ id }) => id === seat)?.holder;
      if (!holder) {
        if (computerPlays(state.options)) state.board.wishes[`${who}:${victim}`] = true;
        state.board.npcOffers.push({ who, victim });
        continue;
      }
      state.board.offers.push({ who, victim });
      const text = `${name} may absorb ${fighterById(state, victim).name}'s Sphere. Say so in “${state.title}”.`;
      step.effect({ type: "notify", people: [holder], text, link: { procedure: step.procedureId } });
    }
  }
}

export function awaitedWishes(state: State): Decision[] {
  return (state.board.offers ?? [])
    .filter(({ who, victim }) => !(`${who}:${victim}` in state.board.wishes))
    .map(({ who, victim }) => {
      const { name, seat } = fighterById(state, who);
      const prompt = `Say whether ${name} absorbs ${fighterById(state, victim).name}'s Sphere`;
      return {
        id: `absorb:${state.endings}:${who}:${victim}`,
        seat,
        prompt,
        personal: true,
        clock: lapseClock(state.options, state.board.paused),
      };
    });
}

import * as z from "zod";
import { BATTLE } from "../../core/battle/define";
import { defineDeed } from "../../core/deed";
import { refuse } from "../../core/refusal";
import type { State } from "../battle/types";
import { inPlay } from "../league/roster";
import { rosterOf, wholeTeam } from "./open";
import type { ChallengeSetup, ChallengeState } from "./types";

const RULE = "spheres.bidding";

/** The same parties again, with the asker as challenger. Whoever is dead, retired or has had its day stays out. */
export const rematch = defineDeed({
  id: "rematch",
  by: "player",
  input: z.object({ battleId: z.string() }),
  run({ battleId }, person, world) {
    const fought = world.procedure(battleId);
    const state = fought?.kind === BATTLE ? (fought.state as State) : undefined;
    const terms = state?.board.terms;
    if (!state || !terms)
      return refuse(RULE, "Only a battle that came of a challenge or a tournament has a rematch.");
    if (fought?.open) return refuse(RULE, "A rematch waits until the result is confirmed.");

    const fighters = state.combatants.filter(({ sheetId }) => terms.roles[sheetId]);
    const parties = fighters
      .map(({ side, earner, sheetId }) => ({ side, id: earner ?? sheetId }))
      .filter((party, index, all) => all.findIndex(({ id }) => id === party.id) === index)
      .flatMap(({ side, id }) => {
        const sheet = inPlay(world, id);
        return sheet ? { side, sheet } : [];
      });
    const me = parties.find(({ sheet }) => sheet.ownerId === person.id && sheet.kind !== "motd");
    if (!me) return refuse(RULE, "Nobody of yours from that battle is still in play.");
    const others = (allied: boolean): string[] =>
      parties.flatMap((party) => (party !== me && (party.side === me.side) === allied ? party.sheet.id : []));
    const opponents = others(false);
    if (opponents.length === 0) return refuse(RULE, "Nobody whom you fought is still in play.");

    const pending = world
      .openProcedures("challenge")
      .find((each) =>
        [me.sheet.id, ...opponents].every((id) =>
          (each.state as ChallengeState).parties.some(({ sheetId }) => sheetId === id),
        ),
      );
    if (pending) return refuse(RULE, `“${pending.title}” is on already. It is on the League page.`);

    const before = rosterOf(world, me.sheet).filter(({ id }) =>
      fighters.some(({ sheetId }) => sheetId === id),
    );
    const setup: ChallengeSetup = {
      challengerId: me.sheet.id,
      combatants: (before.length > 0 ? before : wholeTeam(world, me.sheet)).map(({ id }) => id),
      allies: others(true),
      opponents,
      official: terms.official,
      bid: 1,
      toTheDeath: false,
      live: terms.live.includes(person.id),
      quickStart: true,
    };
    return {
      effects: [{ type: "start", id: world.newId(), kind: "challenge", setup, parentId: battleId }],
      message: "You have asked for a rematch.",
    };
  },
});

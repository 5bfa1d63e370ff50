import { readInbox } from "@/lib/server/verbs/inbox/read";
import { build } from "../../rules/spheres/fight";
import { ok, openHall } from "../../support/server";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
export const WEEK = 7 * DAY;

/** A league that begins on Monday 4 January 2027. A member is a user with a `character`. */
export function openLeague({ options, ...more } = {}) {
  const hall = openHall(more);
  const campaign = hall.campaign("spheres", { options });
  const { gm, facts, send } = campaign;
  const veteran = (owner, kind, name, data, parentId) =>
    campaign.sheet(owner, kind, { ...data, name }, { veteran: true, parentId });
  const league = {
    ...campaign,
    hall,
    /** A veteran of this class, with these points in HP, Attack, Defense and Speed. */
    member(name, classId = "free", spread = classId === "tamer" ? [0, 0, 0, 0] : [3, 4, 2, 1], savings = 0) {
      const user = campaign.join(name);
      return {
        ...user,
        character: veteran(user, "character", name, { ...build(spread, {}, classId), savings }),
      };
    },
    follower: (owner, name, spread, kind = "monster") =>
      veteran(owner, kind, name, build(spread, {}, league.data(owner.character).class), owner.character),
    /** The GM's own are hidden. */
    npc: (owner, name, spread, kind = "npc") => veteran(owner, kind, name, build(spread)),
    data: (sheetId) => facts().sheet(sheetId).data,
    status: (sheetId) => facts().sheet(sheetId).status,
    stored: ({ character }) => facts().balance("points", `sheet:${character}`),
    challengePoints: (...members) =>
      members.map(({ id }) => facts().balance("challengePoints", `person:${id}`)),
    pool: () => campaign.page(gm, "pool").figures,
    notices: (user) => JSON.stringify(readInbox(user, {})),
    attempt: (by, opponents, terms = {}) =>
      campaign.deed(by, "challenge", {
        ...{ challengerId: by.character, combatants: [by.character], official: true, bid: 1 },
        opponents: opponents.map((each) => each.character ?? each),
        ...terms,
      }),
    challenge: (...terms) => ok(league.attempt(...terms)).started[0],
    /** The user's offer of this type, with its fields as they first stand, and these values. */
    try(user, id, type, values = {}) {
      const offer = campaign.look(user, id).offers.find(({ command }) => command.type === type);
      const initial = (offer?.fields ?? []).map(({ name, initial, kind }) => [
        name,
        initial ?? (kind === "flag" ? false : ""),
      ]);
      return send(user, id, { type, ...offer?.command, ...Object.fromEntries(initial), ...values });
    },
    do: (...command) => ok(league.try(...command)),
    state: (id) => facts().procedure(id).state,
    battleOf: (id) => league.state(id).battleId,
    /** An official battle in its first round, on a bid of 1 against 0. `player` answers for the opponent. */
    duel(by, opponent, terms = {}, player = opponent, lineUp = {}) {
      const id = league.challenge(by, [opponent], terms);
      league.do(player, id, "answerAndEnd", lineUp);
      league.do(player, id, "fight");
      league.do(gm, league.battleOf(id), "begin");
      return league.battleOf(id);
    },
    /** Both attack, each with the first of their combatants that hasn't chosen, until it is over. */
    slug(battleId, ...players) {
      for (let turn = 0; league.state(battleId).phase === "fight"; turn++) {
        const player = players[turn % players.length];
        const offer = campaign
          .look(player, battleId)
          .offers.find(({ label, aside }) => label === "Strong" && !aside);
        if (offer)
          ok(send(player, battleId, { target: offer.fields[0]?.options[0].value, ...offer.command }));
      }
      return battleId;
    },
  };
  return league;
}

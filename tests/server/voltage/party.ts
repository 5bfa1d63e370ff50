import { NOEMIE, WICK } from "../../rules/voltage/campaign";
import { LAYOUT, move } from "../../rules/voltage/support";
import { ok, openHall } from "../../support/server";

export const GOLEM = {
  ...WICK,
  name: "Boulder",
  species: "Geodude",
  types: ["Rock", "Ground"],
  weak: ["Fire", "Water", "Dragon"],
  resist: ["Normal", "Flying", "Poison", "Electric", "Psychic"],
  stats: { hp: 6, attack: 4, defense: 2, speed: 1, spAttack: 1, spDefense: 3 },
  moves: [move("Powerful", { name: "Heave" }), move("Priority", { name: "Lunge" })],
};

/** Ana with Noémie and Wick, Ben with Otto and Boulder, a GM and a spectator, on a real database. */
export function party(options = {}) {
  const hall = openHall();
  const game = hall.campaign("voltage", { options });
  const [ana, ben, watcher] = [game.join("Ana"), game.join("Ben"), game.join("Sam", "spectator")];
  const noemie = game.sheet(ana, "trainer", NOEMIE);
  const otto = game.sheet(ben, "trainer", { ...NOEMIE, name: "Otto" });
  const wick = game.sheet(ana, "pokemon", WICK, { parentId: noemie });
  const boulder = game.sheet(ben, "pokemon", GOLEM, { parentId: otto });
  const side = (name, sheetId) => ({ name, entries: [{ sheetId, placement: { arena: "f1a1" } }] });
  const sides = [side("Ana's side", wick), side("Ben's side", boulder)];
  const wagerInput = { trainerId: noemie, attempt: "Leap", plot: false, bonuses: [], direct: false };
  return {
    ...game,
    ...{ hall, ana, ben, watcher, noemie, otto, wick, boulder, sides },
    voltage: (id) => game.facts().balance("voltage", id ? `sheet:${id}` : "gm"),
    data: (id) => game.facts().sheet(id).data,
    wager: (stake, more = {}) => ok(game.deed(ana, "wager", { ...wagerInput, stake, ...more })).started[0],
    /** Wick, who is faster, against Boulder, in one Arena. */
    fight() {
      const id = game.battle({ layout: LAYOUT, sides });
      ok(game.send(game.gm, id, { type: "begin" }));
      return id;
    },
  };
}

/** What was sent, less the ids that differ from one campaign to the next. */
export function withoutIds(sent, ids) {
  return ids.reduce((text, id) => text.replaceAll(id, "id"), JSON.stringify(sent));
}

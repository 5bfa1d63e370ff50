import { expect, it } from "vitest";
import { BLUE, fight, RED } from "./support";

it("keeps a reserve that never entered out of its foes' end screen", () => {
  const battle = fight([{ Ann: {}, Hidden: { at: "reserve", damage: { hp: 3 } } }, { Bob: {} }]);
  battle.play({ type: "concede", seat: "s1-red" }, RED);
  const cast = (viewer) => battle.table.view(viewer).ending.cast.map(({ name }) => name);
  expect([cast(RED), cast(BLUE)]).toEqual([
    ["Ann", "Hidden", "Bob"],
    ["Ann", "Bob"],
  ]);
  expect(battle.table.view(BLUE).ending.spoils.map(({ who }) => who)).toEqual(["c1", "c3"]);
});

import type { Move, Part, Passive } from "./parts";

const move = (cost: number, target: Move["target"], ...parts: Part[]): Move => ({ cost, target, parts });
const damage = (dice: string): Part => ({ kind: "damage", dice });

/** Starting points for the GM. */
export const MOVES = {
  Strike: move(3, "one", damage("2d4")),
  "Quick hit": move(1, "one", damage("1d4")),
  "Piercing strike": move(3, "one", damage("2d4"), { kind: "pierce", amount: 3 }),
  "Severing strike": move(3, "one", damage("2d4"), { kind: "sever" }),
  Blast: move(5, "enemies", damage("1d6+1")),
  Poison: move(3, "one", damage("1d2"), { kind: "burn", dice: "1d2", turns: 3 }),
  Weaken: move(2, "one", { kind: "modifier", what: "dealt", amount: -2, turns: 2 }),
  Mend: move(3, "one", { kind: "heal", dice: "1d6" }),
  Rally: move(3, "allies", { kind: "modifier", what: "dealt", amount: 2, turns: 2 }),
} satisfies Record<string, Move>;

const weaker = (what: "dealt" | "speed", amount: number): Part[] => [
  { kind: "modifier", what, amount, turns: 0 },
];
const passive = (name: string, parts: Part[], severable: Passive["severable"] = []): Passive => ({
  name,
  parts,
  moment: "start",
  severable,
});

export const PASSIVES = {
  Armour: passive("Armour", [{ kind: "modifier", what: "taken", amount: -1, turns: 0 }]),
  Regrowth: passive("Regrowth", [{ kind: "heal", dice: "1" }]),
  Jointed: passive(
    "Jointed",
    [],
    [
      { name: "Arm", parts: weaker("dealt", -2) },
      { name: "Leg", parts: weaker("speed", -4) },
    ],
  ),
} satisfies Record<string, Passive>;

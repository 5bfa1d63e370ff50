import { describe, expect, it } from "vitest";
import { percent } from "@/lib/rules/core/words";
import { bodyOf } from "@/lib/rules/portal/body";
import { forecast } from "@/lib/rules/portal/damage";
import { attackOdds, flatOdds } from "@/lib/rules/soakmod/odds";
import { character, damage } from "../portal/fight";

describe("a chance", () => {
  it.each([3, 6, 7, 10])("is whole for what can't miss, on a d%i", (sides) => {
    expect(percent(flatOdds({ count: 1, sides, bonus: -2 }, 3).chance)).toBe("100%");
    const body = bodyOf({ id: "a", ownerId: "p", data: character("Ash", { hurt: 9 }) }, "s1", {});
    expect(percent(forecast([damage(`2d${sides}`)], body, body).floors)).toBe("100%");
  });

  it("is never 100% for what can", () => {
    for (let dice = 40; dice <= 120; dice++) expect(percent(attackOdds(dice, 1, 4).chance)).toBe("over 99%");
  });
});

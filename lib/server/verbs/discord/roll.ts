import * as z from "zod";
import { diceRequestsIn } from "@/lib/rules/text/dice-requests";
import { id, line } from "../../core/ids";
import { stop } from "../../core/refused";
import { rollTypedDice } from "../../engine/typed-dice";
import { storeRolls } from "../../store/rolls";
import { enter } from "../../store/scope";
import { verb } from "../verb";

/** table.dice: a roll outside any post or battle is in the campaign's roll log like all others. */
export const rollDice = verb(
  z.object({ campaignId: id, dice: line("The roll", 300), secret: z.boolean().default(false) }),
  (user, { campaignId, dice, secret }) => {
    const scope = enter(user, campaignId, "player");
    // Between brackets, the words around the dice become their label.
    const asked = [dice, `[[${dice}]]`].find((text) => diceRequestsIn(text).length > 0);
    const rolled = asked ? rollTypedDice(asked) : [];
    if (rolled.length === 0) stop("invalid", `There are no dice in “${dice}”. Write a roll like 2d6+1.`);
    const rolls = rolled.map((roll) => ({ ...roll, secret: secret || roll.secret }));
    storeRolls(scope, rolls, {});
    return { rolls };
  },
);

import * as z from "zod";
import { id, line } from "../core/ids";
import { LIMITS } from "../core/limits";
import { DONE, verb } from "../core/verb";
import { rollTypedDice } from "../journal/typed-dice";
import { storeRolls } from "../world/dice";
import { publish } from "./publish";
import { appendStep, openProcedure } from "./store";

/** Anyone who may watch may talk, at any moment. */
export const sendChat = verb(
  z.object({ procedureId: id, text: line("A message", LIMITS.chatCharacters) }),
  (user, input) => {
    const { access, row } = openProcedure(user, input.procedureId);
    const rolls = rollTypedDice(input.text);
    const step = appendStep(access, row, { kind: "chat", text: input.text, rolls });
    storeRolls(access, rolls, { procedureId: row.id, step });
    publish(access, row, step);
    return DONE;
  },
);

import * as z from "zod";
import { id, line } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import { writeInLog } from "../../engine/step";
import { rollTypedDice } from "../../engine/typed-dice";
import { openProcedure } from "../../store/procedures";
import { storeRolls } from "../../store/rolls";
import { DONE, verb } from "../verb";

/** Anyone who may watch may talk, at any moment. */
export const sendChat = verb(
  z.object({ procedureId: id, text: line("A message", LIMITS.chatCharacters) }),
  (user, input) => {
    const { scope, row } = openProcedure(user, input.procedureId);
    const rolls = rollTypedDice(input.text);
    const step = writeInLog(scope, row, { kind: "chat", text: input.text, rolls });
    storeRolls(scope, rolls, { procedureId: row.id, step });
    return DONE;
  },
);

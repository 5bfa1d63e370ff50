import { pending } from "@/lib/rules/core/procedure";
import { decide } from "@/lib/rules/play/playout";
import { worldOf } from "@/lib/server/engine/world";
import { procedureRow } from "@/lib/server/store/procedures";
import { scopeOf } from "@/lib/server/store/scope";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { ok } from "./hall-tools";

/** Whoever is waited for sends a random legal command, until the battle is over or its log has `steps` rows. */
export function playUpTo(campaign, procedureId, steps, users = [], done = () => false) {
  const scope = scopeOf(campaign.id);
  const { battle } = scope.game;
  for (
    let row;
    (row = procedureRow(procedureId)).lastStep < steps && row.state.phase !== "over" && !done(row);
  ) {
    const [decision] = pending(battle.status(row.state));
    const holder = row.state.seats.find(({ id }) => id === decision.seat)?.holder;
    const { command } = decide(battle, row.state, decision, "random", worldOf(scope));
    const user = users.find(({ id }) => id === holder) ?? campaign.gm;
    ok(sendCommand(user, { procedureId, command, decision: decision.id, epoch: 0 }));
  }
}

/** Plays a battle for so many steps in all, the last two being the GM's end of it and confirmation. */
export function playWhole(campaign, setup, steps, users) {
  const procedureId = campaign.battle({ ...setup, practice: true });
  playUpTo(campaign, procedureId, steps - 2, users);
  if (procedureRow(procedureId).state.phase !== "over")
    ok(campaign.send(campaign.gm, procedureId, { type: "end", winner: "s1", reason: "Night falls" }));
  ok(campaign.send(campaign.gm, procedureId, { type: "confirm" }));
}

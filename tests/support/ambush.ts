import { sendChat } from "@/lib/server/verbs/procedures/chat";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { ok } from "./hall-tools";
import { commandFor, voltageDuel } from "./play";

/**
 * A Voltage battle in its second round. The player's Cinder took back its attack on Lurker 2, and attacked Lurker 1.
 * Since then both Lurkers have hit it, and the GM has said something.
 */
export function ambush(hall) {
  const { campaign, gm, player, setup } = voltageDuel(hall, { start: false });
  const [home, wild] = setup.sides;
  const sides = [home, { ...wild, entries: [...wild.entries, ...wild.entries] }];
  const procedureId = campaign.battle({ ...setup, title: "An ambush", practice: true, sides });
  const tackle = (user, target) =>
    ok(sendCommand(user, commandFor(campaign.look(user, procedureId), "Tackle", { target })));
  ok(campaign.send(gm, procedureId, { type: "begin" }));
  ok(undoSteps(gm, { procedureId, from: tackle(player, "c3").step }));
  tackle(player, "c2");
  tackle(gm, "c1");
  tackle(gm, "c1");
  ok(sendChat(gm, { procedureId, text: "They come from both sides" }));
  return { campaign, player, battleId: procedureId, battle: `/c/${campaign.id}/p/${procedureId}` };
}

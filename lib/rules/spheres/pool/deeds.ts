import * as z from "zod";
import type { Effect } from "../../core/effect";
import { defineDeed } from "../../core/deed";
import { personAccount, sheetAccount } from "../../core/ledger";
import { refuse } from "../../core/refusal";
import { nameOf } from "../../core/world";
import { inPlay } from "../league/roster";
import { frozen } from "../sheets/purchases";
import { figure, points } from "../vocabulary";
import { claimOf, FREE, freePoints, heldBy, movePool, shareOut, tellOfClaim } from "./accounts";

const RULE = "spheres.pool-claim";
const reason = z.string().trim().max(200);
const NO_REASON = refuse(RULE, "Give the cause: it goes in the Pool's ledger.");

/** To one of the GM's NPCs, or to a player's claim. */
export const grantFromPool = defineDeed({
  id: "grantFromPool",
  by: "gm",
  input: z.object({ to: z.string(), amount: z.int().min(1), reason }),
  run({ to, amount, reason }, _person, world) {
    const npc = inPlay(world, to);
    const player = world.people().find(({ id, role }) => id === to && role !== "spectator");
    if (!player && (npc?.kind !== "npc" || npc.ownerId !== null))
      return refuse(RULE, "Pick a player, or one of the GM's NPCs.");
    if (!reason) return NO_REASON;
    const free = freePoints(world);
    if (free < 0) {
      return refuse(
        "spheres.pool",
        `The Pool is overdrawn by ${figure(-free)}. Nothing is granted until it recovers.`,
      );
    }
    if (amount > free)
      return refuse("spheres.pool", `The Pool has ${figure(free)} free, and this takes ${figure(amount)}.`);
    const cause = `Granted by a referee: ${reason}`;
    const account = player ? personAccount(to) : sheetAccount(to);
    return {
      effects: [
        movePool(FREE, account, amount, cause, { rule: RULE }),
        ...(player ? tellOfClaim(to, amount, cause) : []),
      ],
      message: `${player?.name ?? npc?.data.name} gets ${points(amount)} of the Pool.`,
    };
  },
});

export const releaseClaim = defineDeed({
  id: "releaseClaim",
  by: "gm",
  input: z.object({ personId: z.string(), amount: z.int().min(1), reason }),
  run({ personId, amount, reason }, _person, world) {
    const claim = claimOf(world, personId);
    if (!reason) return NO_REASON;
    if (amount > claim)
      return refuse(RULE, `${nameOf(world, personId)}'s claim is ${figure(claim)}, not ${figure(amount)}.`);
    const cause = `Released by a referee: ${reason}`;
    return {
      effects: [
        movePool(personAccount(personId), FREE, amount, cause, { rule: RULE }),
        ...tellOfClaim(personId, -amount, cause),
      ],
      message: `${points(amount)} went back to the Pool.`,
    };
  },
});

/** The other ways in which an NPC is removed for good. */
export const removeNpc = defineDeed({
  id: "removeNpc",
  by: "gm",
  input: z.object({ sheetId: z.string(), claimants: z.array(z.string()).max(200), reason }),
  run({ sheetId, claimants, reason }, _person, world) {
    const npc = inPlay(world, sheetId);
    if (npc?.kind !== "npc") return refuse(RULE, "Pick an NPC that is in the Pool.");
    if (!reason) return NO_REASON;
    const players = world.people().filter(({ id, role }) => claimants.includes(id) && role !== "spectator");
    if (players.length < claimants.length)
      return refuse(RULE, "Only this league's players can have a claim.");
    const busy = frozen(world, npc);
    if (busy) return busy;
    const message = `${npc.data.name} was removed for good: ${reason}`;
    const effects: Effect[] = [
      ...shareOut(npc, heldBy(world, sheetId), claimants, message),
      { type: "changeSheet", id: sheetId, change: { status: "dead" }, note: `Removed for good: ${reason}` },
      { type: "announce", text: message, gmOnly: npc.hidden, link: { page: "pool" } },
    ];
    return { effects, message };
  },
});

import { deedFor } from "../random-play/deeds";

export const openings = {
  wager: deedFor("trainer", "wager", (trainer, club) => ({
    trainerId: trainer.id,
    attempt: "Cross the gorge",
    plot: club.chance(4),
    bonuses: [],
    direct: false,
    stake: club.dice.below(4),
    battleId: club.chance(4) ? club.battleId : undefined,
  })),
};

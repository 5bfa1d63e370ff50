import { deedFor } from "../random-play/deeds";

export const openings = {
  catch: deedFor("keeper", "proposeCatch", (keeper, club) => ({
    keeperId: keeper.id,
    sheetId: club.pick(club.inPlay("mon").filter(({ ownerId }) => ownerId === null))?.id ?? "",
  })),
  evolve: deedFor("mon", "proposeEvolution", (mon, club) => ({
    sheetId: mon.id,
    moment: "It sneezed the fen clear.",
    form: `Form ${club.story.length}`,
    endurance: 4,
  })),
};

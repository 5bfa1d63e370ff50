import { deedFor } from "../random-play/deeds";

export const openings = {
  "new-form": deedFor("digimon", "propose-form", (digimon, club) => ({
    sheetId: digimon.id,
    form: { ...digimon.data.forms[0], name: `Form ${club.story.length}` },
  })),
};

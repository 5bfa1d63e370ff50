import { addMember } from "@/lib/server/store/members";
import { createAdventure } from "@/lib/server/verbs/guides/adventures";
import { ok } from "../../support/server";
import { GM, USERS } from "./fixture";

export const entries = {
  createAdventureAction: [USERS, () => ({ game: "portal" })],
  hideGuideAction: [GM, (f) => ({ campaignId: f.campaignId })],
  takeOverAdventureAction: [
    ["player"],
    async (f) => {
      const { campaignId } = ok(await createAdventure(f.player, { game: "portal" }));
      addMember(campaignId, f.people.spectator.id, "spectator");
      return { campaignId };
    },
  ],
};

import { ROLE_NAMES } from "@/lib/rules/core/people";
import type { CampaignHappening } from "../../engine/happenings";
import type { NewsItem } from "./item";

export function newsOfMembers(happening: CampaignHappening): NewsItem[] | undefined {
  switch (happening.type) {
    case "memberJoined":
      return [["table", `${happening.member.name} joined the campaign.`]];
    case "memberLeft":
      return [["table", `${happening.member.name} left the campaign.`]];
    case "roleChanged": {
      const { member, role } = happening;
      return [
        ["table", `${member.name}'s role is now ${ROLE_NAMES[role]}.`],
        [[member.id], `Your role is now ${ROLE_NAMES[role]}.`],
      ];
    }
    case "seatHandedOver": {
      const { member, away, standIn } = happening;
      if (!standIn) return [["table", `${member.name} is ${away ? "away" : "back"}.`]];
      return [
        ["table", `${member.name} is away; ${standIn.name} plays their seats.`],
        [[standIn.id], `${member.name} is away, and has handed you their seats.`],
      ];
    }
  }
}

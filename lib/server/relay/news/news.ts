import type { CampaignHappening } from "../../engine/happenings";
import { newsOfCampaign } from "./campaign";
import type { News } from "./item";
import { newsOfMembers } from "./members";
import { newsOfProcedures } from "./procedures";
import { newsOfSheets } from "./sheets";

/** A notice goes only to members, and nobody is told of what they did themselves. */
export function newsOf(happening: CampaignHappening): News[] {
  const { scope } = happening;
  const items =
    newsOfProcedures(happening) ??
    newsOfSheets(happening) ??
    newsOfMembers(happening) ??
    newsOfCampaign(happening) ??
    [];
  const others = (ids: string[]): string[] =>
    scope.people.flatMap(({ id }) => (ids.includes(id) && id !== scope.person?.id ? id : []));
  return items.map(([to, text, path = null]) => ({
    scope,
    to: Array.isArray(to) ? others(to) : to,
    text,
    path,
  }));
}

import type { CampaignHappening } from "../../engine/happenings";
import { newsOfCampaign } from "./campaign";
import type { News } from "./item";
import { newsOfMembers } from "./members";
import { newsOfProcedures } from "./procedures";
import { newsOfSheets } from "./sheets";
import { newsOfStory } from "./story";

/** A notice goes only to members, and as a rule nobody is told of what they did themselves. */
export function newsOf(happening: CampaignHappening): News[] {
  const { scope } = happening;
  const items = [newsOfProcedures, newsOfSheets, newsOfMembers, newsOfStory, newsOfCampaign].flatMap(
    (tell) => tell(happening) ?? [],
  );
  const members = (ids: string[], evenToDoer: boolean): string[] =>
    scope.people.flatMap(({ id }) => (ids.includes(id) && (evenToDoer || id !== scope.person?.id) ? id : []));
  return items.map(([to, text, path = null, evenToDoer = false]) => ({
    scope,
    to: Array.isArray(to) ? members(to, evenToDoer) : to,
    text,
    path,
  }));
}

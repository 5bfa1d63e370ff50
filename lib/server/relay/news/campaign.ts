import type { CampaignHappening } from "../../engine/happenings";
import { pathOfLink, tableOrGms, type NewsItem } from "./item";

export function newsOfCampaign(happening: CampaignHappening): NewsItem[] | undefined {
  const by = happening.scope.person?.name;
  switch (happening.type) {
    case "announced":
      return [[tableOrGms(happening.gmOnly), happening.text, pathOfLink(happening.link)]];
    case "notified":
      return [[happening.people, happening.text, pathOfLink(happening.link), happening.evenDoer]];
    case "sceneBegun": {
      const { id, kind, title, gmOnly } = happening.scene;
      return [
        [
          tableOrGms(gmOnly),
          `${by} began ${kind === "notes" ? "notes on" : "the scene"} “${title}”.`,
          `journal/${id}`,
        ],
      ];
    }
    case "revealed": {
      const { text, path, people, toAll } = happening;
      const notice: NewsItem = [people, text, path];
      return toAll ? [["table", text, path], notice] : [notice];
    }
    case "houseRuleChanged":
      return [["table", `House rule changed. ${happening.label}: ${happening.value}`, "rules"]];
    case "linkChanged": {
      const { published, name, path, gmOnly } = happening;
      return [
        [
          tableOrGms(gmOnly),
          `${by} ${published ? "published a link" : "revoked the link"} to ${name}.`,
          path,
        ],
      ];
    }
    case "campaignImported":
      return [
        [
          "table",
          `${by} imported this campaign. Each member's link to their place is in the settings.`,
          "settings",
        ],
      ];
  }
}

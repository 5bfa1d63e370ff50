import { isGm } from "@/lib/rules/core/people";
import { maySee } from "@/lib/rules/core/sheet";
import { areaRecord } from "@/lib/rules/encounters/areas";
import type { CampaignHappening, Happening } from "../../engine/happenings";
import { answerersOf } from "../../store/parts";
import { mayRead } from "../../store/posts";
import { mayWatch } from "../../store/procedures";
import { gmIds, type Member } from "../../store/scope";
import { isOverdue } from "../../store/waits";
import { ownerOf, type News } from "../news/item";
import { endStreams, sendCampaign, sendInbox, sendProcedure } from "./send";

const EVERYONE = (): boolean => true;

/** Whose pages of the campaign a happening puts out of date. A change that only some may know of names them. */
function staleFor(happening: CampaignHappening): ((person: Member) => boolean) | undefined {
  switch (happening.type) {
    case "balanceChanged":
    case "holdsChanged":
    case "spotlit":
    case "settingsChanged":
    case "campaignRestored":
      return EVERYONE;
    case "recordWritten":
      return happening.kind === areaRecord.kind ? isGm : EVERYONE;
    case "procedureStarted":
      return (person) => mayWatch({ ...happening.scope, person }, happening.row);
    case "sheetWritten": {
      const { before, row, revised } = happening;
      return (person) => revised && (maySee(person, row) || (before !== null && maySee(person, before)));
    }
    case "pictureChanged":
      return (person) => !happening.row || maySee(person, happening.row);
    case "binChanged":
    case "sceneChanged":
      return happening.gmOnly ? isGm : EVERYONE;
    case "sceneWaitsChanged":
    case "sceneCalled":
      return happening.scene.gmOnly ? isGm : EVERYONE;
    case "postWritten":
    case "postReacted":
      return (person) => mayRead(person, happening.scene, happening.post);
    case "postEdited":
      return (person) =>
        [happening.before, happening.post].some((post) => mayRead(person, happening.scene, post));
    case "procedureEnded":
      return (person) =>
        happening.row.sceneId !== null && mayWatch({ ...happening.scope, person }, happening.row);
    case "worldChanged":
      return (person) => happening.people.includes(person.id);
    case "campaignBinned":
      return (person) => person.id !== happening.scope.person?.id;
  }
}

/** Whose tasks a happening may have changed. */
function tasksChangedFor(happening: CampaignHappening): string[] {
  const { scope } = happening;
  const everyone = (): string[] => scope.people.map(({ id }) => id);
  switch (happening.type) {
    case "waitsChanged":
      return happening.changed.flatMap((wait) => [
        ...answerersOf(scope, happening.row.state, wait.userId),
        ...(isOverdue(wait) ? gmIds(scope) : []),
      ]);
    case "takeBackChanged":
    case "takeBackAnswered":
      return gmIds(scope);
    case "sheetWritten": {
      const { before, row } = happening;
      if (!before || (before.status === row.status && before.ownerId === row.ownerId)) return [];
      return scope.game.tasks ? everyone() : [...gmIds(scope), ...ownerOf(before), ...ownerOf(row)];
    }
    case "recordWritten":
    case "procedureEnded":
      return scope.game.tasks ? everyone() : [];
    case "binChanged":
      return happening.gmOnly ? gmIds(scope) : everyone();
    case "sceneWaitsChanged":
      return happening.scene.gmOnly ? gmIds(scope) : everyone();
    case "memberJoined":
    case "memberLeft":
    case "roleChanged":
    case "seatHandedOver":
    case "settingsChanged":
    case "campaignBinned":
    case "campaignRestored":
      return everyone();
    default:
      return [];
  }
}

function tellProcedure(happening: CampaignHappening): void {
  const { scope } = happening;
  switch (happening.type) {
    case "stepCommitted":
    case "logWritten":
      return sendProcedure(scope, happening.row, happening.step);
    case "stepsUndone":
      return sendProcedure(scope, happening.row, happening.from);
    case "clocksReset":
    case "partsChanged":
    case "deadlineMissed":
      return sendProcedure(scope, happening.row, happening.row.lastStep + 1);
    case "choiceSealed": {
      const { row, seat } = happening;
      const holder = row.state.seats.find(({ id }) => id === seat)?.holder ?? null;
      return sendProcedure(scope, row, row.lastStep + 1, answerersOf(scope, row.state, holder));
    }
    case "actionQueued":
    case "ordersStopped":
    case "queuedActionDropped":
      return sendProcedure(scope, happening.row, happening.row.lastStep + 1, [happening.userId]);
  }
}

/** Keeps open pages and programs up to date, once the change has committed. */
export function tellStreams(happening: Happening, news: News[]): void {
  if (happening.type === "noticesRead") return sendInbox([happening.userId]);
  if (happening.type === "signInsEnded") return endStreams(happening.userId);
  const { campaign, people, person } = happening.scope;
  tellProcedure(happening);
  const stale = staleFor(happening);
  if (stale) sendCampaign(campaign.id, people.filter(stale));
  sendInbox(tasksChangedFor(happening));
  for (const { to } of news) {
    if (Array.isArray(to)) sendInbox(to);
    else sendCampaign(campaign.id, to === "gms" ? people.filter(isGm) : people);
  }
  if (happening.type === "memberLeft" || happening.type === "roleChanged") endStreams(happening.member.id);
  if (happening.type === "roleChanged" && person) endStreams(person.id);
}

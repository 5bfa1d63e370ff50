import { passagesOn, pageRow } from "../../store/pages";
import type { MemberScope } from "../../store/scope";
import { linkedHtml, linkerFor } from "./links";
import { pictureOf } from "./maps";
import { subjectOf } from "./open";

export interface RevealCard {
  type: "reveal";
  /** Under the campaign's address. */
  path: string;
  picture: string | null;
  /** The secret that was revealed, as safe HTML, or "". */
  html: string;
}

/** It follows what its reader may know now: once that is hidden again, only the post's one line is left. */
export function revealCard(
  scope: MemberScope,
  card: { subject: string; passage?: string },
): RevealCard | null {
  const { campaign, person } = scope;
  const subject = subjectOf(card.subject);
  if (subject?.campaignId !== campaign.id || !subject.knownTo(person)) return null;
  const passage = passagesOn(campaign.id, subject.id, person).find(({ id }) => id === card.passage);
  return {
    type: "reveal",
    path: subject.path,
    picture: pageRow(subject.id) ? (pictureOf(subject.id)?.address ?? null) : `/api/portraits/${subject.id}`,
    html: passage ? linkedHtml(linkerFor(scope), passage.body, passage.id) : "",
  };
}

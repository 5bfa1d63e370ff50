import type { BattleView } from "@/lib/rules/core/battle/types";
import { offerKey, type Offer, type RawCommand } from "@/lib/rules/core/choice";
import type { Decision } from "@/lib/rules/core/procedure";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { errorsIn } from "@/lib/rules/core/sheet";
import { gameText } from "@/lib/rules/registry";
import { logRows } from "@/lib/rules/text/log";
import type { Row } from "@/lib/rules/text/rows";
import { accepted } from "../../../core/refused";
import type { Snapshot } from "../../../engine/snapshot";
import { openProcedure } from "../../../store/procedures";
import { openSheet } from "../../../store/sheets";
import type { User } from "../../../store/users";
import { sendCommand } from "../../../verbs/procedures/command";
import { readOffer, readProcedureForPage } from "../../../verbs/procedures/read";
import { declineTakeBack, undoSteps } from "../../../verbs/procedures/undo";
import { readSheet } from "../../../verbs/sheets/read";
import { approveSheet, returnSheet } from "../../../verbs/sheets/review";
import { copySheet } from "../../../verbs/text/copy";
import type { Draft, Subject } from "../controls";
import { fromNow, linesOf, say, warning } from "../words";

/** Anything that puts offers to a user, as that user's own page is sent it. */
export interface Matter {
  campaignId: string;
  title: string;
  path: string;
  /** What has just happened, and how things stand. */
  latest: string[];
  standing: string[];
  /** What it waits for from others, or how it ended. */
  status: string[];
  offers: Offer[];
  /** Those of its decisions that are this user's. */
  decisions: Decision[];
  epoch: number;
  /** A text too long for the screen, which is sent after it on arrival. */
  appendix?(): string[];
  withFields(offer: Offer): Offer;
  send(command: RawCommand, draft: Draft, key: string): object | Refusal;
}

const LATEST_LINES = 4;

export function latestRows({ log }: Snapshot, count: number): Row[] {
  return logRows(log)
    .filter(({ style }) => style !== "heading")
    .slice(-count);
}

export function waitingLines(waiting: Snapshot["waiting"]): string[] {
  return waiting.map(({ who, prompt, dueAt, overdue }) => {
    const due = overdue ? " (late)" : dueAt ? ` (due ${fromNow(dueAt)})` : "";
    return `⏳ **${say(who, 60)}:** ${say(prompt, 150)}${due}`;
  });
}

/** Whoever acts comes first, then the viewer's own, for the list is cut short in a large battle. */
function standingRows(view: BattleView, gameId: string): Row[] {
  const rank = ({ id, seat, out }: BattleView["tokens"][number]): number =>
    view.order.some((each) => each.id === id && each.acting)
      ? 0
      : out
        ? 3
        : view.viewer.seats.includes(seat)
          ? 1
          : 2;
  return view.tokens
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ id, name, out }) => ({
      style: "aside",
      label: name,
      text: [...gameText(gameId).status(view, id), out && "out"].filter(Boolean).join(" · "),
    }));
}

/** Two that read alike say whose they are. */
function ownDecisions({ waitingOn, seats }: BattleView, offers: Offer[]): Decision[] {
  const own = waitingOn.filter(({ id }) => offers.some(({ decision }) => decision === id));
  return own.map((decision) => {
    const seat = seats.find(({ id }) => id === decision.seat);
    const alike = own.some((other) => other !== decision && other.prompt === decision.prompt);
    return seat && alike ? { ...decision, prompt: `${decision.prompt} (${seat.name})` } : decision;
  });
}

const plainOffer = (command: RawCommand, label: string, more: Partial<Offer> = {}): Offer => ({
  command,
  label,
  seat: null,
  decision: null,
  group: "GM",
  fields: [],
  ...more,
});

const [GRANT, DENY] = ["take-back:grant", "take-back:deny"];

function takeBackOffers({ takeBack, host, outcome }: Snapshot): Offer[] {
  if (!takeBack || !host || outcome !== null) return [];
  const { by, step } = takeBack;
  const undoes = `This undoes ${by}'s last step, and all that came after it.`;
  return [
    plainOffer({ type: GRANT, step }, `Grant ${by}'s take-back`, { warning: undoes }),
    plainOffer({ type: DENY, step }, "Let the step stand"),
  ];
}

function procedureMatter(user: User, procedureId: string): Matter {
  const snapshot = accepted(readProcedureForPage(user, { procedureId }));
  const { game, campaign } = openProcedure(user, procedureId).scope;
  const { can, outcome, waiting, offers } = snapshot;
  const view = can.board ? (snapshot.view as BattleView) : undefined;
  const mine = waiting.filter((wait) => wait.mine);
  return {
    campaignId: campaign.id,
    title: view?.round ? `${snapshot.title}, round ${view.round}` : snapshot.title,
    path: `/c/${campaign.id}/p/${procedureId}`,
    latest: linesOf(latestRows(snapshot, LATEST_LINES)),
    standing: view ? linesOf(standingRows(view, game.id)) : snapshot.brief.map((line) => say(line, 900)),
    status: outcome === null ? waitingLines(view && mine.length > 0 ? [] : waiting) : [`🏁 ${say(outcome)}`],
    offers: [...takeBackOffers(snapshot), ...offers],
    decisions: view ? ownDecisions(view, offers) : [],
    epoch: snapshot.epoch,
    withFields: (offer) =>
      offer.later ? accepted(readOffer(user, { procedureId, offer: offerKey(offer) })) : offer,
    send(command, { decision, epoch }, key) {
      if (command.type === GRANT) return undoSteps(user, { procedureId, from: Number(command.step), key });
      if (command.type === DENY) return declineTakeBack(user, { procedureId, key });
      return sendCommand(user, { procedureId, command, decision, epoch, key });
    },
  };
}

function sheetMatter(user: User, sheetId: string): Matter {
  openSheet(user, sheetId, "gm");
  const { campaignId, tile, revision, problems, comment } = accepted(readSheet(user, { sheetId }));
  const errors = errorsIn(problems);
  const ask = (name: string, label: string, maxLength: number): Partial<Offer> => ({
    fields: [{ kind: "text", name, label, maxLength, long: true }],
  });
  const offers = [
    errors.length > 0
      ? plainOffer(
          { type: "approve", revision },
          "Approve anyway",
          ask("reason", "Why it may break the rules", 300),
        )
      : plainOffer({ type: "approve", revision }, "Approve"),
    plainOffer({ type: "return", revision }, "Return", ask("comment", "What should change", 1000)),
  ];
  const waits = tile.status === "submitted";
  return {
    campaignId,
    title: `${tile.name}, ${tile.owner ?? "the GM"}'s ${tile.kindLabel}`,
    path: `/c/${campaignId}/sheets/${sheetId}`,
    latest: waits && comment ? [`> ${say(comment, 500)}`] : [],
    standing: [say(tile.summary.line), ...errors.map(({ message }) => warning(message))],
    status: waits ? [] : [`This sheet is ${tile.status === "draft" ? "a draft" : tile.status}.`],
    offers: waits ? offers : [],
    decisions: [],
    epoch: 0,
    appendix() {
      const copied = copySheet(user, { sheetId, format: "discord" });
      return waits && !isRefusal(copied) ? copied.parts : [];
    },
    withFields: (offer) => offer,
    send: ({ type, reason = "", comment: wanted }, _draft, key) =>
      type === "approve"
        ? approveSheet(user, { sheetId, revision, reason: String(reason), key })
        : returnSheet(user, { sheetId, comment: String(wanted), key }),
  };
}

export function openMatter(user: User, { to, id }: Subject): Matter {
  return to === "sheet" ? sheetMatter(user, id) : procedureMatter(user, id);
}

import { eq } from "drizzle-orm";
import { claimedPlaces } from "@/db/schema";
import { watched } from "../core/failures";
import { db, hall } from "../core/hall";
import { giveWay } from "../core/pace";
import { piecesOfThePast } from "../engine/take-place";
import { makeChange } from "../relay/relay";
import { sendCampaign } from "../relay/streams/send";
import { packOldest, proceduresToPack } from "../store/history";
import { peopleOf } from "../store/scope";

// Work that play leaves behind, so that nobody has to wait for it.

async function packLooseStates(): Promise<void> {
  for (const { id, campaignId, packs } of proceduresToPack()) {
    const pieces = Array.from({ length: packs }, () => () => packOldest(id));
    await watched("Packing a battle's history", () => inPieces(pieces), campaignId);
  }
}

async function makePastsOver(): Promise<void> {
  for (const claim of db().select().from(claimedPlaces).all()) {
    const { campaignId } = claim;
    await watched("Handing over a claimed place", () => inPieces(piecesOfThePast(claim)), campaignId);
    if (!isBeingClaimed(campaignId)) makeChange(() => sendCampaign(campaignId, peopleOf(campaignId)));
  }
}

async function inPieces(pieces: Iterable<() => void>): Promise<void> {
  for (const piece of pieces) {
    makeChange(piece);
    await giveWay();
  }
}

export function isBeingClaimed(campaignId: string): boolean {
  return (
    db().select().from(claimedPlaces).where(eq(claimedPlaces.campaignId, campaignId)).get() !== undefined
  );
}

/** Gives those who have claimed a place its old posts, rolls and battles. */
export function finishClaims(): Promise<void> {
  return inTurn(makePastsOver);
}

/** Packs the states that steps have stored one by one. */
export function packHistory(): Promise<void> {
  return inTurn(packLooseStates);
}

/** Packing moves states between rows, which a claim that is going through those rows would miss. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = hall().tidied.then(work);
  hall().tidied = done.catch(() => {});
  return done;
}

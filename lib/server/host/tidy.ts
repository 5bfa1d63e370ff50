import { claimedPlaces } from "@/db/schema";
import { db, hall } from "../core/hall";
import { giveWay } from "../core/pace";
import { piecesOfThePast } from "../engine/take-place";
import { makeChange } from "../relay/relay";
import { sendCampaign } from "../relay/streams/send";
import { packOldest, proceduresToPack } from "../store/history";
import { peopleOf } from "../store/scope";

// Work that play leaves behind, so that nobody has to wait for it.

async function packLooseStates(): Promise<void> {
  for (let due = proceduresToPack(); due.length > 0; due = proceduresToPack()) {
    for (const procedureId of due) {
      makeChange(() => packOldest(procedureId));
      await giveWay();
    }
  }
}

async function makePastsOver(): Promise<void> {
  for (const claim of db().select().from(claimedPlaces).all()) {
    for (const piece of piecesOfThePast(claim)) {
      makeChange(piece);
      await giveWay();
    }
    makeChange(() => sendCampaign(claim.campaignId, peopleOf(claim.campaignId)));
  }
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

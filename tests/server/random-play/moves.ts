import { isGm } from "@/lib/rules/core/people";
import { isRefusal } from "@/lib/rules/core/refusal";
import { fillAtRandom } from "@/lib/rules/play/random";
import * as server from "./server";

/** The commands with which a GM cuts a battle short. */
const ENDINGS = ["end", "abandon"];

/** Every enabled offer that one of these users has here, a referee's in the seats that they may take included. */
export function offersIn(club, procedureId, users, { inSeats = false } = {}) {
  return users.flatMap((user) => {
    const own = server.readProcedure(user, { procedureId });
    if (isRefusal(own)) return [];
    const taken = inSeats && own.referee ? own.seats.map(({ id }) => club.look(user, procedureId, id)) : [];
    return [own, ...taken].flatMap(({ offers, epoch, as, kind }) =>
      offers
        .filter(({ disabled }) => !disabled)
        .map((offer) => ({ user, procedureId, kind, offer, epoch, as })),
    );
  });
}

export function takeOffer(club, { user, procedureId, kind, offer, epoch, as }) {
  const command = fillAtRandom({ ...offer, fields: () => offer.fields }, club.dice);
  const result = server.sendCommand(user, { procedureId, command, decision: offer.decision, epoch, as });
  return club.note(`${user.name}, in a ${kind}: ${offer.label}`, result);
}

/** Mostly what the procedure waits for, or few would come to a proper end. */
export function playIn(club, procedureId) {
  const offers = offersIn(club, procedureId, club.users, { inSeats: club.chance(5) });
  const awaited = offers.filter(({ offer }) => offer.decision !== null && !offer.aside);
  const picked = club.pick(awaited.length > 0 && !club.chance(10) ? awaited : offers);
  if (picked) takeOffer(club, picked);
}

/** The GMs, with no player's help, take whatever they are offered until this is over, or their tries are. */
export function windUp(club, procedureId, tries) {
  const gms = club.users.filter((user) => isGm({ role: club.roleOf(user) }));
  const isOpen = () => club.facts().procedure(procedureId).open;
  for (let tried = 0; tried < tries && isOpen(); tried++) {
    const offers = offersIn(club, procedureId, gms, { inSeats: true });
    const endings = offers.filter(({ offer }) => ENDINGS.includes(offer.command.type));
    const picked = club.pick(endings.length > 0 ? endings : offers);
    if (picked) takeOffer(club, picked);
  }
  return !isOpen();
}

/** Takes a player's sheet one step along the road to approval, or starts one on it. Gives the step and the answer. */
export function reviewSheet(club) {
  const sheet = club.pick(
    club.sheets().filter(({ status }) => ["draft", "submitted", "returned"].includes(status)),
  );
  if (!sheet) {
    const kind = club.pick(club.game.sheetKinds).id;
    return ["begin", server.createSheet(club.pick(club.players), { campaignId: club.id, kind })];
  }
  const sheetId = sheet.id;
  const [{ revision }] = club.rows("select revision from sheets where id = ?", sheetId);
  if (sheet.status === "submitted") {
    return club.chance(4)
      ? ["return", server.returnSheet(club.gm, { sheetId, comment: "Once more" })]
      : ["approve", server.approveSheet(club.gm, { sheetId, revision, reason: "It will do" })];
  }
  const owner = club.ownerOf(sheet);
  const build = server.randomBuild(owner, { sheetId });
  const saved = isRefusal(build) ? build : server.saveSheet(owner, { sheetId, revision, data: build.data });
  if (isRefusal(saved)) return ["write", saved];
  return ["submit", server.submitSheet(owner, { sheetId, revision: saved.revision, plea: "Please" })];
}

import { ok } from "../../support/server";
import * as server from "./server";

const HOUR = 3600_000;

const present = (club) => club.players.filter((player) => club.roleOf(player));

/** Mostly one that an open procedure names, since those are the ones that can break it. */
function someSheet(club) {
  const states = JSON.stringify(club.rows("select state from procedures where outcome is null"));
  const free = club.sheets().filter(({ id }) => !club.facts().engagedIn(id));
  const named = free.filter(({ id }) => states.includes(id));
  return club.pick(named.length > 0 && !club.chance(4) ? named : club.sheets());
}

const onPlayer = (change) => (club) => {
  const player = club.pick(present(club));
  return player && [player.name, change(club, player)];
};

const onSheet = (change) => (club) => {
  const sheet = someSheet(club);
  return sheet && [sheet.data.name, change(club, sheet)];
};

/** What befalls a campaign while its procedures are open. Each gives whom it befell and the server's answer. */
export const UPSETS = {
  leave: onPlayer((club, player) =>
    server.removeMember(club.pick([player, club.gm]), { campaignId: club.id, userId: player.id }),
  ),
  rejoin(club) {
    const player = club.pick(club.players.filter((each) => !club.roleOf(each)));
    return player && [player.name, server.addMember(club.id, player.id, "player")];
  },
  changeRole: onPlayer((club, player) => {
    const role = club.roleOf(player) === "player" ? club.pick(["spectator", "cogm"]) : "player";
    return server.setRole(club.gm, { campaignId: club.id, userId: player.id, role });
  }),
  goAway: onPlayer((club, player) =>
    server.setAvailability(player, {
      campaignId: club.id,
      away: !club.chance(3),
      standInId: club.pick(club.players).id,
      computerStandsIn: false,
    }),
  ),
  deleteSheet: onSheet((club, { id }) => server.deleteSheet(club.gm, { sheetId: id })),
  restoreSheet(club) {
    const sheet = club.pick(
      club.rows("select id, name from sheets where deleted_at is not null order by rowid"),
    );
    return sheet && [sheet.name, server.restoreFromBin(club.gm, { campaignId: club.id, itemId: sheet.id })];
  },
  retireSheet: onSheet((club, { id, status }) =>
    server.setSheetRetired(club.gm, { sheetId: id, retired: status !== "retired" }),
  ),
  reassignSheet: onSheet((club, { id }) =>
    server.reassignSheet(club.gm, { sheetId: id, ownerId: club.pick(club.players).id }),
  ),
  adjustBalance(club) {
    const currency = club.pick(club.game.currencies)?.id;
    if (!currency) return undefined;
    const account = club.pick(ok(server.readLedger(club.gm, { campaignId: club.id, currency })).balances);
    const change = { currency, account: account?.id ?? "", amount: club.pick([-4, -1, 3]), reason: "Amends" };
    return [account?.name, server.adjustBalance(club.gm, { campaignId: club.id, ...change })];
  },
  undo(club) {
    const procedure = club.pick(club.openProcedures());
    if (!procedure) return undefined;
    const from = club.look(club.gm, procedure.id).step;
    return [procedure.kind, server.undoSteps(club.gm, { procedureId: procedure.id, from })];
  },
  daysPass: (club) => ["everyone", club.hall.wait(club.pick([20, 100]) * HOUR)],
};

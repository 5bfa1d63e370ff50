import { offerKey } from "@/lib/rules/core/choice";
import { commandFor } from "../../support/play";
import { ANYONE, GM, MEMBERS, OWNER, PLAYERS, USERS } from "./fixture";

export const PASSWORD = "a long password";

const inCampaign = (input) => (f, user) => ({
  campaignId: f.campaignId,
  ...(typeof input === "function" ? input(f, user) : input),
});
const inBattle =
  (input = {}) =>
  (f) => ({ procedureId: f.procedureId, ...input });

/** Each entry point: who is let in, and an input that works for them. */
export const entries = {
  signInAction: [ANYONE, () => ({ name: "Game Master", password: PASSWORD })],
  signUpAction: [ANYONE, (f) => ({ name: "New", password: PASSWORD, invite: f.invite })],
  signOutAction: [ANYONE, () => ({})],
  resetPasswordAction: [ANYONE, (f) => ({ token: f.resetToken, password: PASSWORD })],
  changePasswordAction: [USERS, () => ({ current: PASSWORD, password: PASSWORD })],
  backUpNowAction: [GM, () => ({})],
  setOpenSignUpAction: [GM, () => ({ open: true })],
  makeResetLinkAction: [GM, (f) => ({ userId: f.player.id })],

  createCampaignAction: [USERS, () => ({ game: "voltage", name: "Mine" })],
  createSampleAction: [USERS, () => ({ game: "voltage" })],
  acceptInviteAction: [USERS, (f) => ({ token: f.invite })],
  dismissNoticesAction: [USERS, () => ({ ids: [] })],
  updateCampaignAction: [GM, inCampaign({ name: "Renamed", turnHours: 1, whenLate: "tell" })],
  setHouseRulesAction: [GM, inCampaign({ options: { physicalDice: "on" } })],
  createInviteAction: [GM, inCampaign({ role: "player" })],
  createPlaceLinkAction: [GM, inCampaign((f) => ({ userId: f.place.id }))],
  revokeInviteAction: [GM, (f) => ({ token: f.invite })],
  setRoleAction: [GM, inCampaign((f) => ({ userId: f.player.id, role: "cogm" }))],
  removeMemberAction: [OWNER, inCampaign((f) => ({ userId: f.player.id }))],
  setBarredAction: [GM, inCampaign((f) => ({ userId: f.people["removed member"].id, barred: true }))],
  setAvailabilityAction: [PLAYERS, inCampaign({ away: true, standInId: null, computerStandsIn: false })],
  performDeedAction: [
    OWNER,
    inCampaign((f) => ({
      deed: "wager",
      input: { trainerId: f.trainer, attempt: "Leap", plot: true, direct: false, bonuses: [], stake: 1 },
    })),
  ],
  adjustBalanceAction: [
    GM,
    inCampaign((f) => ({ currency: "voltage", account: `sheet:${f.trainer}`, amount: 1, reason: "Why" })),
  ],
  reverseEntryAction: [GM, (f) => ({ entryId: f.entryId, reason: "Why" })],
  readGamePageAction: [MEMBERS, inCampaign({ page: "wager-desk" })],
  renewFeedsAction: [MEMBERS, inCampaign({})],
  deleteCampaignAction: [GM, inCampaign({})],
  restoreCampaignAction: [GM, (f) => f.binned],
  restoreFromBinAction: [GM, inCampaign((f) => ({ itemId: f.binnedSheet }))],

  createSheetAction: [PLAYERS, inCampaign({ kind: "trainer" })],
  pickableSheetsAction: [MEMBERS, inCampaign({ kinds: ["trainer"] })],
  randomBuildAction: [OWNER, (f) => f.draft],
  saveSheetAction: [OWNER, (f) => ({ ...f.draft, data: { ...f.draft.data, name: "Changed" } })],
  submitSheetAction: [OWNER, (f) => f.draft],
  deleteSheetAction: [OWNER, (f) => f.draft],
  approveSheetAction: [GM, (f) => f.submitted],
  returnSheetAction: [GM, (f) => ({ ...f.submitted, comment: "Again" })],
  setSheetHiddenAction: [GM, (f) => ({ sheetId: f.spare, hidden: true })],
  setSheetRetiredAction: [GM, (f) => ({ sheetId: f.spare, retired: true })],
  reviveSheetAction: [GM, (f) => ({ sheetId: f.dead, reason: "A slip" })],
  reassignSheetAction: [GM, (f) => ({ sheetId: f.spare, ownerId: null })],
  offerGiftAction: [OWNER, (f) => ({ sheetId: f.spare, item: null, toId: f.otherTrainer })],
  setPortraitAction: [OWNER, inCampaign((f) => ({ sheetId: f.spare, file: f.picture }))],

  startBattleAction: [GM, inCampaign((f) => ({ setup: { ...f.setup, practice: true } }))],
  prepareOddsAction: [GM, inCampaign((f) => ({ setup: f.setup }))],
  startSparringAction: [["player"], inCampaign((f) => ({ sheetIds: [f.spare], foes: "mirror" }))],
  sendCommandAction: [["player"], (f) => commandFor(f.campaign.look(f.player, f.procedureId), "Tackle")],
  readOfferAction: [
    ["player"],
    (f) => {
      const { offers } = f.campaign.look(f.player, f.procedureId);
      return {
        procedureId: f.procedureId,
        offer: offerKey(offers.find(({ label }) => label.startsWith("Tackle"))),
      };
    },
  ],
  sendChatAction: [MEMBERS, inBattle({ text: "Hello" })],
  undoStepsAction: [GM, (f) => ({ procedureId: f.procedureId, from: f.step })],
  askTakeBackAction: [["player"], inBattle()],
  declineTakeBackAction: [GM, (f) => ({ procedureId: f.lobby })],
  setComputerSeatsAction: [GM, inBattle({ seats: ["s2-gm"] })],
  suggestCommandAction: [GM, (f) => ({ procedureId: f.lobby, seat: "s2-gm" })],
  readEarlierLogAction: [MEMBERS, inBattle({ before: 3 })],
  readReplayFrameAction: [MEMBERS, inBattle({ frame: 0 })],

  createSceneAction: [PLAYERS, inCampaign({ kind: "scene", title: "Another" })],
  updateSceneAction: [OWNER, (f) => ({ sceneId: f.sceneId, title: "Renamed", gmOnly: false })],
  deleteSceneAction: [GM, (f) => ({ sceneId: f.sceneId })],
  listSpeakersAction: [PLAYERS, (f) => ({ sceneId: f.sceneId })],
  writePostAction: [PLAYERS, (f) => ({ sceneId: f.sceneId, body: "Hello" })],
  editPostAction: [OWNER, (f) => ({ postId: f.postId, revision: 1, body: "Edited" })],
  readPostEditsAction: [MEMBERS, (f) => ({ postId: f.postId })],
};

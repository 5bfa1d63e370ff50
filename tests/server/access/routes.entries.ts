import { ANYONE, GM, MEMBERS, OWNER, USERS } from "./fixture";

const here = ({ campaignId, procedureId, sceneId, trainer: sheetId }) => ({
  params: { campaignId, procedureId, sceneId, sheetId },
});
const none = () => ({});

/** Routes by method, and pages. An input has the address's `params`, and for a route its request's `init`. */
export const entries = {
  "GET /api/health": [ANYONE, none],
  "GET /api/live": [USERS, none],
  "HEAD /api/live": [USERS, none],
  "GET /api/portraits/[sheetId]": [MEMBERS, here],
  "GET /api/procedures/[procedureId]": [MEMBERS, here],
  "GET /api/procedures/[procedureId]/views/[steps]": [
    MEMBERS,
    ({ procedureId }) => ({ params: { procedureId, steps: "1,2" } }),
  ],
  "GET /api/feeds/[token]/calendar.ics": [ANYONE, (f) => ({ params: { token: f.feedToken } })],
  "POST /api/import": [
    USERS,
    (f) => ({
      init: {
        body: f.exported,
        headers: { Origin: "http://localhost", Host: "localhost", "Content-Length": f.exported.length },
      },
    }),
  ],
  "GET /c/[campaignId]/export": [GM, here],
  "GET /c/[campaignId]/reports/[report]": [
    MEMBERS,
    (f) => ({ params: { campaignId: f.leagueId, report: "pool" } }),
  ],

  "/": [USERS, none],
  "/sign-in": [ANYONE, none],
  "/sign-up": [[], none],
  "/join/[token]": [ANYONE, (f) => ({ params: { token: f.invite } })],
  "/reset/[token]": [ANYONE, (f) => ({ params: { token: f.resetToken } })],
  "/account": [USERS, none],
  "/admin": [GM, none],
  "/c/[campaignId]": [MEMBERS, here],
  "/c/[campaignId]/activity": [MEMBERS, here],
  "/c/[campaignId]/battles": [MEMBERS, here],
  "/c/[campaignId]/battles/new": [GM, here],
  "/c/[campaignId]/g/[page]": [MEMBERS, (f) => ({ params: { campaignId: f.leagueId, page: "pool" } })],
  "/c/[campaignId]/journal": [MEMBERS, here],
  "/c/[campaignId]/journal/[sceneId]": [MEMBERS, here],
  "/c/[campaignId]/journal/rolls": [MEMBERS, here],
  "/c/[campaignId]/journal/search": [MEMBERS, here],
  "/c/[campaignId]/ledger": [MEMBERS, here],
  "/c/[campaignId]/p/[procedureId]": [MEMBERS, here],
  "/c/[campaignId]/p/[procedureId]/replay": [MEMBERS, here],
  "/c/[campaignId]/rules": [MEMBERS, here],
  "/c/[campaignId]/settings": [MEMBERS, here],
  "/c/[campaignId]/sheets": [MEMBERS, here],
  "/c/[campaignId]/sheets/[sheetId]": [MEMBERS, here],
  "/c/[campaignId]/sheets/[sheetId]/edit": [OWNER, here],
  "/c/[campaignId]/sheets/[sheetId]/history": [OWNER, here],
};

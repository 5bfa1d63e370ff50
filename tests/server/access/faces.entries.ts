import { setPublished } from "@/lib/server/verbs/publish/links";
import { ANYONE, GM, MEMBERS, USERS } from "./fixture";

const here = ({ campaignId, procedureId }) => ({
  params: { campaignId, procedureId },
  url: "http://localhost/?species=Zubat",
});

function shared(f) {
  const { path } = setPublished(f.gm, { kind: "battle", subjectId: f.procedureId, published: true });
  return { params: { token: path.split("/").at(-1) } };
}

export const entries = {
  searchEmblemsAction: [USERS, () => ({ text: "wolf" })],
  setPicturesAction: [
    GM,
    (f) => ({ campaignId: f.campaignId, pictures: [{ subject: { id: f.spare }, file: f.picture }] }),
  ],
  readBackdropFieldsAction: [GM, ({ procedureId }) => ({ procedureId })],
  setBackdropAction: [GM, (f) => ({ procedureId: f.procedureId, file: f.picture })],
  "/c/[campaignId]/sheets/pictures": [GM, here],
  "GET /api/species-pictures/[campaignId]": [GM, here],
  "GET /api/procedures/[procedureId]/backdrop": [MEMBERS, here],
  "GET /api/shared/[token]/backdrop": [ANYONE, shared],
  "GET /api/shared/[token]/backdrops": [ANYONE, shared],
};

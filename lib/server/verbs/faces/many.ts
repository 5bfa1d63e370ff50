import * as z from "zod";
import { plainName } from "@/lib/rules/faces/plain";
import { MOST_IN_A_BATCH } from "@/lib/rules/faces/uploads";
import { id } from "../../core/ids";
import { portraitFrom } from "../../core/pictures/uploads";
import { refusalIn } from "../../core/refused";
import { renewFaces, speciesOf } from "../../engine/faces";
import { happen } from "../../engine/happenings";
import { putPortrait, putSpeciesPicture } from "../../store/pictures";
import { enter, type Scope } from "../../store/scope";
import { sheetRow } from "../../store/sheets";
import { uploadVerb } from "./upload";

const species = z
  .string()
  .trim()
  .max(100)
  .refine((name) => plainName(name) !== "", "Name the species.");
const picture = z.object({
  subject: z.union([z.object({ id }), z.object({ species })]),
  /** None removes the picture. */
  file: z.instanceof(Blob).nullable(),
});

type Made = z.output<typeof picture> & ({ image: Buffer | null } | { problem: string });

async function made(each: z.output<typeof picture>): Promise<Made> {
  try {
    return { ...each, image: each.file && (await portraitFrom(each.file)) };
  } catch (error) {
    const refusal = refusalIn(error);
    if (!refusal) throw error;
    return { ...each, problem: refusal.refused };
  }
}

function store(scope: Scope, each: Made): string | null {
  if ("problem" in each) return each.problem;
  const { subject, image } = each;
  const campaignId = scope.campaign.id;
  if ("species" in subject) putSpeciesPicture(campaignId, subject.species, image);
  else if (
    sheetRow(subject.id)?.campaignId === campaignId ||
    speciesOf(scope).some(({ recordId }) => recordId === subject.id)
  )
    putPortrait(campaignId, subject.id, image);
  else return "That sheet or species is no longer here.";
  return null;
}

/** One bad file doesn't hold back the others: `problems` has a sentence or null for each, in order. */
export const setPictures = uploadVerb(
  z.object({ campaignId: id, pictures: z.array(picture).min(1).max(MOST_IN_A_BATCH) }),
  {
    allow: (user, { campaignId }) => enter(user, campaignId, "gm"),
    async convert({ pictures }) {
      // One at a time, since each may be 64 million pixels.
      const all: Made[] = [];
      for (const each of pictures) all.push(await made(each));
      return all;
    },
    store(scope, all) {
      const problems = all.map((each) => store(scope, each));
      renewFaces(
        scope,
        all.flatMap(({ subject }, index) => (problems[index] ? [] : subject)),
      );
      happen({ type: "pictureChanged", scope, row: undefined });
      return { problems };
    },
  },
);

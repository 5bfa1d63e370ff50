import { aspects } from "@/lib/rules/aspects";
import { blankMon } from "@/lib/rules/aspects/sheets";
import { memoryCampaign } from "../../support/memory";
import { approvedSheet } from "../../support/table";

const TRAITS = ["Shy", "Bold", "Calm", "Sly", "Loud", "Kind"];
export const entry = (name, more = {}) => ({ name, aspects: ["Damp"], traits: TRAITS, ...more });
export const species = (written, agreed = written, more = {}) => ({
  written,
  agreed,
  ayes: [],
  edition: 0,
  ...more,
});
export const NEWT = { id: "newt", name: "Newt", aspects: ["Damp"] };

export const keeper = (name, ownerId, more = {}) =>
  approvedSheet(name.toLowerCase(), "keeper", { name, notes: "" }, { ownerId, ...more });
export const mon = (id, data = {}, more = {}) =>
  approvedSheet(
    id,
    "mon",
    { ...blankMon(), name: "Newt", species: NEWT, traits: ["Shy"], ...data },
    { ownerId: null, ...more },
  );

/** Newt and Drake are agreed, Moth is proposed and Blob a draft. Ana's Wren keeps Pip, Ben has Tavi, and one Newt is wild. */
export function campaign(settings = {}) {
  const sheets = [
    keeper("Wren", "ana"),
    keeper("Tavi", "ben"),
    mon("pip", { name: "Pip", traits: ["Shy", "Bold"], notes: "Mine" }, { ownerId: "ana", parentId: "wren" }),
    mon("wild", { traitHidden: true }),
  ];
  const made = memoryCampaign(aspects, { sheets, ...settings });
  made.put("species", "newt", species(entry("Newt")));
  made.put("species", "drake", species(entry("Drake", { aspects: ["Fire"] })));
  made.put("species", "moth", species(entry("Moth"), null));
  made.put("species", "blob", species(entry("Blob", { aspects: [], traits: ["Shy"] }), null));
  return Object.assign(made, { species: (id) => made.world.record("species", id) });
}

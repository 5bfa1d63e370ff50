import { voltage } from "@/lib/rules/voltage";
import { memoryCampaign } from "../../support/memory";
import { approvedSheet } from "../../support/table";
import { NOEMIE, WICK } from "./campaign";
import { LAYOUT } from "./support";

export const trainer = (id, ownerId, data = {}, more = {}) =>
  approvedSheet(id, "trainer", { ...NOEMIE, ...data }, { ownerId, ...more });
export const monster = (id, ownerId, data = {}, more = {}) =>
  approvedSheet(id, "pokemon", { ...WICK, ...data }, { ownerId, ...more });

/**
 * Ana has Noémie, with 5 Voltage, and Wick. Ben has Otto. The GM has 10 Voltage and a wild Stray. Nothing follows from
 * an effect but its being stored, so a test can read each one.
 */
export function valley(settings = {}) {
  const sheets = [
    trainer("noemie", "ana"),
    monster("wick", "ana", {}, { parentId: "noemie" }),
    trainer("otto", "ben", { name: "Otto" }),
    monster("wild", null, { name: "Stray", loyalty: "Hostile", notes: "A secret" }),
  ];
  const made = memoryCampaign(voltage, { sheets, ...settings });
  made.award("voltage", "sheet:noemie", 5);
  made.award("voltage", "gm", 10);
  return Object.assign(made, {
    /** Wick against these wild ones, in the lobby. */
    battle(wild = ["wild"], more = {}) {
      const side = (name, ids) => ({
        name,
        entries: ids.map((sheetId) => ({ sheetId, placement: { arena: "f1a1" } })),
      });
      return made.open("battle", {
        title: "Ambush",
        practice: false,
        layout: LAYOUT,
        sides: [side("Us", ["wick"]), side("Them", wild)],
        ...more,
      });
    },
    terms: (stake, more = {}) => ({
      trainerId: "noemie",
      attempt: "Leap",
      plot: false,
      bonuses: [],
      direct: false,
      stake,
      ...more,
    }),
    wager(...given) {
      return made.open("wager", this.terms(...given));
    },
  });
}

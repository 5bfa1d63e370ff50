import { portal } from "@/lib/rules/portal";
import { openDesk } from "@/tests/support/desk";
import { character } from "./fight";

/** Ana has Marit, Ben has Osei, and the GM a hidden Warden. */
export function campaign(marit = {}, osei = {}, options = {}) {
  const desk = openDesk(portal, options);
  desk.add("marit", "character", character("Marit", marit), { ownerId: "ana" });
  desk.add("osei", "character", character("Osei", osei), { ownerId: "ben" });
  desk.add("warden", "character", character("Warden"), { ownerId: null, hidden: true });
  return desk;
}

import * as z from "zod";
import type { KnownSpecies } from "@/lib/rules/core/likeness";
import type { Target } from "@/lib/rules/faces/match";
import { plainName } from "@/lib/rules/faces/plain";
import { id } from "../../core/ids";
import { found } from "../../core/refused";
import { speciesOf, speciesOfSheet } from "../../engine/faces";
import { picturedIds, picturedSpecies, storedSpeciesPicture } from "../../store/pictures";
import { enter, namer, type Scope } from "../../store/scope";
import { kindOf, sheetRows } from "../../store/sheets";
import { query } from "../verb";

/** The game's own, and then any other that a sheet is of. */
function everySpecies(scope: Scope, onSheets: string[]): KnownSpecies[] {
  const seen = new Set([""]);
  return [...speciesOf(scope), ...onSheets.map((species): KnownSpecies => ({ species }))].filter(
    ({ species, recordId }) => {
      const isNew = !seen.has(plainName(species));
      seen.add(plainName(species));
      return isNew || recordId !== undefined;
    },
  );
}

function withDistinctLabels(targets: Target[]): Target[] {
  const counts = new Map<string, number>();
  return targets.map((target) => {
    const count = (counts.get(target.label) ?? 0) + 1;
    counts.set(target.label, count);
    return count === 1 ? target : { ...target, label: `${target.label} #${count}` };
  });
}

function targetsIn(scope: Scope): Target[] {
  const campaignId = scope.campaign.id;
  const ids = picturedIds(campaignId);
  const keys = new Set(picturedSpecies(campaignId).map(({ key }) => key));
  const nameOf = namer(scope);
  const sheets = sheetRows(campaignId)
    .filter(({ name }) => name)
    .map((row): Target => ({
      subject: { id: row.id },
      name: row.name,
      label: `${row.name} (${kindOf(scope, row.kind).label}, ${nameOf(row.ownerId) ?? "NPC"})`,
      isSpecies: false,
      species: speciesOfSheet(scope, row).name,
      pictured: ids.has(row.id),
    }));
  const onSheets = sheets.flatMap(({ species }) => species ?? []);
  const species = everySpecies(scope, onSheets).map(({ species: name, number, recordId }): Target => ({
    subject: recordId ? { id: recordId } : { species: name },
    name,
    label: `${name} (species${number ? ` ${number}` : ""})`,
    isSpecies: true,
    number,
    pictured: recordId ? ids.has(recordId) : keys.has(plainName(name)),
  }));
  return withDistinctLabels([...species, ...sheets]);
}

/** All that the GM can give a picture, and the species that have one. */
export const readPictureTargets = query(z.object({ campaignId: id }), (user, { campaignId }) => ({
  targets: targetsIn(enter(user, campaignId, "gm")),
  species: picturedSpecies(campaignId),
}));

/** For GMs: which species have a picture may tell what they have in store. */
export const readSpeciesPicture = query(
  z.object({ campaignId: id, species: z.string().max(200) }),
  (user, { campaignId, species }) => {
    enter(user, campaignId, "gm");
    return found(storedSpeciesPicture(campaignId, species));
  },
);

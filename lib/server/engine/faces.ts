import { and, eq } from "drizzle-orm";
import { portraits, records } from "@/db/schema";
import type { KnownSpecies, Likeness } from "@/lib/rules/core/likeness";
import { anyCreature, guessEmblem, namedEmblem } from "@/lib/rules/faces/guess";
import { plainWords } from "@/lib/rules/faces/plain";
import { contained } from "../core/contained";
import { db } from "../core/hall";
import { colourOf, drawEmblem, drawPerson, type Picture } from "../core/pictures/draw";
import { isIcon } from "../core/pictures/icons";
import type { Scope } from "../store/scope";
import { dataOf, kindOf, type SheetRow } from "../store/sheets";
import { factsOf } from "./facts";

/** For a creature that the viewer hasn't met. */
const UNKNOWN = "evil-eyes";

function emblemOf({ species = "", emblem, words = [] }: Likeness, name: string, id: string): string {
  // A species is asked first and alone, so that all of one species look alike whatever they are called.
  return (
    emblem ??
    guessEmblem([species]) ??
    guessEmblem(words) ??
    guessEmblem([name]) ??
    plainWords(`${name} ${species}`).findLast((word) => word.length > 3 && isIcon(word)) ??
    anyCreature(species || id)
  );
}

function uploaded(campaignId: string, id: string | undefined): Picture | undefined {
  const here = and(eq(portraits.id, id ?? ""), eq(portraits.campaignId, campaignId));
  const row = db().select().from(portraits).where(here).get();
  return row && { type: "image/webp", bytes: row.image };
}

function defaultFace(scope: Scope, row: SheetRow, met: boolean): Picture {
  const kind = kindOf(scope, row.kind);
  const data = dataOf(kind, row);
  const looks = typeof kind.looks === "string" ? kind.looks : kind.looks.of(data);
  const draw = (emblem: string): Picture => drawEmblem(emblem, colourOf(row.id));
  if (looks !== "monster") {
    const named = met && looks === "either" && row.ownerId === null && namedEmblem(data.name);
    return named ? draw(named) : drawPerson(row.id);
  }
  if (!met) return draw(UNKNOWN);
  const likeness = kind.likeness?.(data) ?? {};
  return uploaded(row.campaignId, kind.pictureFrom?.(data)) ?? draw(emblemOf(likeness, data.name, row.id));
}

/** Its own picture, or else its species', or else a drawn one. Until it is `met`, nothing shows its species. */
export function sheetFace(scope: Scope, row: SheetRow, met: boolean): Picture {
  return (
    uploaded(row.campaignId, row.id) ??
    contained(row.id, () => defaultFace(scope, row, met)) ??
    nobodysFace(row.id)
  );
}

/** The campaign that has a picture or a record with this id. */
export function campaignOfRecord(id: string): string | undefined {
  const inTable = (table: typeof portraits | typeof records): string | undefined =>
    db().select({ campaignId: table.campaignId }).from(table).where(eq(table.id, id)).get()?.campaignId;
  return inTable(portraits) ?? inTable(records);
}

export function speciesOf(scope: Scope): KnownSpecies[] {
  return scope.game.species?.(factsOf(scope)) ?? [];
}

export function recordFace(scope: Scope, id: string): Picture {
  const likeness = (): Likeness => speciesOf(scope).find(({ recordId }) => recordId === id) ?? {};
  return uploaded(scope.campaign.id, id) ?? drawEmblem(emblemOf(likeness(), "", id), colourOf(id));
}

/** For an id that names nothing any longer, such as the speaker of an old post. */
export function nobodysFace(id: string): Picture {
  return drawEmblem(UNKNOWN, colourOf(id));
}

import { eq } from "drizzle-orm";
import { portraits, records } from "@/db/schema";
import type { Token } from "@/lib/rules/core/battle/types";
import { must } from "@/lib/rules/core/json";
import type { KnownSpecies, Likeness } from "@/lib/rules/core/likeness";
import { looksOf } from "@/lib/rules/core/sheet";
import { anyCreature, guessEmblem, namedEmblem } from "@/lib/rules/faces/guess";
import type { Subject } from "@/lib/rules/faces/match";
import { plainName, plainWords } from "@/lib/rules/faces/plain";
import { contained } from "../core/contained";
import { db } from "../core/hall";
import { colourOf, drawEmblem, drawPerson, type Picture } from "../core/pictures/draw";
import { isIcon } from "../core/pictures/icons";
import { joinedBefore } from "../store/members";
import { renewPortrait, storedPortrait, storedSpeciesPicture } from "../store/pictures";
import type { Scope } from "../store/scope";
import { dataOf, kindOf, sheetRows, type SheetRow } from "../store/sheets";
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

/** Until they are given a picture, guests are animals. None is also a starter species of any game. */
const GUEST_EMBLEMS =
  "cat panda penguin rabbit lion hedgehog dolphin koala squirrel snail ladybug monkey".split(" ");

export const isGuest = ({ people }: Scope, id: string): boolean =>
  people.some((person) => person.id === id && person.guest);

export function guestFace({ campaign }: Scope, id: string): Picture {
  const emblem = must(GUEST_EMBLEMS[joinedBefore(campaign.id, id) % GUEST_EMBLEMS.length]);
  return storedPortrait(campaign.id, id) ?? drawEmblem(emblem, colourOf(id));
}

/** Those that show this guest's picture while they have none of their own. */
export function sheetsWearing(scope: Scope, guestId: string): SheetRow[] {
  return sheetRows(scope.campaign.id).filter(
    (row) => row.ownerId === guestId && kindOf(scope, row.kind).onlyAName,
  );
}

function defaultFace(scope: Scope, row: SheetRow, met: boolean, form?: string): Picture {
  const kind = kindOf(scope, row.kind);
  const data = dataOf(kind, row);
  const looks = looksOf(kind, data);
  const draw = (emblem: string): Picture => drawEmblem(emblem, colourOf(row.id));
  if (kind.onlyAName && row.ownerId && isGuest(scope, row.ownerId)) return guestFace(scope, row.ownerId);
  if (looks !== "monster") {
    const named = met && looks === "either" && row.ownerId === null && namedEmblem(data.name);
    return named ? draw(named) : drawPerson(row.id);
  }
  if (!met) return draw(UNKNOWN);
  const likeness = kind.likeness?.(data, form) ?? {};
  const recordId = kind.pictureFrom?.(data);
  const shared = recordId
    ? storedPortrait(row.campaignId, recordId)
    : storedSpeciesPicture(row.campaignId, likeness.species ?? "");
  return shared ?? draw(emblemOf(likeness, data.name, row.id));
}

/** Its own picture, or else its species', or else a drawn one. Until it is `met`, nothing shows its species. */
export function sheetFace(scope: Scope, row: SheetRow, met: boolean, form?: string): Picture {
  return (
    storedPortrait(row.campaignId, row.id) ??
    contained(row.id, () => defaultFace(scope, row, met, form)) ??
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
  return storedPortrait(scope.campaign.id, id) ?? drawEmblem(emblemOf(likeness(), "", id), colourOf(id));
}

/** For an id that names nothing any longer, such as the speaker of an old post. */
export function nobodysFace(id: string): Picture {
  return drawEmblem(UNKNOWN, colourOf(id));
}

export function speciesOfSheet(scope: Scope, row: SheetRow): { name?: string; recordId?: string } {
  const kind = kindOf(scope, row.kind);
  const species = contained(row.id, () => {
    const data = dataOf(kind, row);
    return { name: kind.likeness?.(data).species, recordId: kind.pictureFrom?.(data) };
  });
  return species ?? {};
}

/** Renews the picture of each sheet that is one of these, or is of one. */
export function renewFaces(scope: Scope, changed: Subject[]): void {
  for (const row of sheetRows(scope.campaign.id)) {
    const { name = "", recordId } = speciesOfSheet(scope, row);
    const isOf = (subject: Subject): boolean =>
      "id" in subject
        ? [row.id, recordId].includes(subject.id)
        : plainName(subject.species) === plainName(name);
    if (changed.some(isOf)) renewPortrait(row.id);
  }
}

/** Its other forms are secret, so a form counts only while one of these tokens shows it. */
export function formOnBoard(tokens: Token[], sheetId: string, form: string | undefined): string | undefined {
  return tokens.find((token) => token.sheetId === sheetId && token.form === form)?.form;
}

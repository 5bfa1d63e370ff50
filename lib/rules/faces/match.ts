import { plainName, plainWords } from "./plain";

/** What a picture can be given to. A species that the table wrote has an `id`, as a sheet has. */
export type Subject = { id: string } | { species: string };

export interface Target {
  subject: Subject;
  name: string;
  /** Its name with what it is. No two are the same. */
  label: string;
  isSpecies: boolean;
  number?: number;
  /** Of a sheet. */
  species?: string;
  pictured: boolean;
}

/** A sure target, or the reason that there is none, with any that it might be. */
export type Match = { target: Target } | { doubt: string; candidates: Target[] };

/** What a download or a copy adds to a name: "250px-", " (2)", " copy", and one extension or two. */
const CLUTTER = /^\d+px-|(\s*\(\d\d?\)|[\s_-]+copy(\s\d+)?)*(\.(png|jpe?g|jfif|gif|webp|avif))+$/gi;
/** The number in such a name counts photographs. */
const FROM_A_CAMERA = /^(img|image|dscn?|pxl|photo|pic|picture|scan|screen|screenshot|untitled|download)$/;
const SIGNS: Record<string, string> = { female: "f", male: "m" };
const MOST_CANDIDATES = 6;

function piecesOf(fileName: string): string[] {
  return plainWords(fileName.replace(CLUTTER, "")).flatMap((word) => word.match(/\d+|\D+/g) ?? []);
}

/** A sheet that is just called after its species is served by the species' picture. */
function withoutNamesakes(targets: Target[]): Target[] {
  const species = targets.filter(({ isSpecies }) => isSpecies).map(({ name }) => plainName(name));
  return targets.filter(
    (each) =>
      plainName(each.name) !== plainName(each.species ?? "") || !species.includes(plainName(each.name)),
  );
}

/** The longest names that the pieces spell, from left to right: "Porygon 2" is not Porygon. */
function namedIn(pieces: string[], byName: Map<string, Target[]>): Target[] {
  const named: Target[] = [];
  for (let from = 0; from < pieces.length; from++)
    for (let to = pieces.length; to > from; to--) {
      const run = pieces.slice(from, to);
      const found = byName.get(run.join("")) ?? byName.get(run.map((each) => SIGNS[each] ?? each).join(""));
      if (!found) continue;
      named.push(...found);
      from = to - 1;
      break;
    }
  return withoutNamesakes([...new Set(named)]);
}

/** A number on its own, or one of three or four digits among words. */
function numberIn(pieces: string[]): number | undefined {
  if (pieces.some((piece) => FROM_A_CAMERA.test(piece))) return undefined;
  const digits = pieces.length === 1 ? /^\d+$/ : /^\d{3,4}$/;
  const numbers = pieces.filter((piece) => digits.test(piece));
  return numbers.length === 1 ? Number(numbers[0]) : undefined;
}

/** Tells what a file is a picture of, by the name or the number in its name. */
export function matcher(targets: Target[]): (fileName: string) => Match {
  const byName = new Map<string, Target[]>();
  for (const target of targets) {
    const key = plainName(target.name);
    byName.set(key, [...(byName.get(key) ?? []), target]);
  }
  return (fileName) => {
    const pieces = piecesOf(fileName);
    const [named, number] = [namedIn(pieces, byName), numberIn(pieces)];
    const numbered = number === undefined ? undefined : targets.find((each) => each.number === number);
    if (numbered && (named.length === 0 || named.includes(numbered))) return { target: numbered };
    const [first, ...others] = named;
    if (others.length > 0)
      return { doubt: "The name fits more than one.", candidates: named.slice(0, MOST_CANDIDATES) };
    if (first?.number !== undefined && numbered && Number(pieces[0]) === number)
      return {
        doubt: `The name says ${first.name}, but ${number} is ${numbered.name}.`,
        candidates: [first, numbered],
      };
    if (first) return { target: first };
    const start = pieces.join("");
    const begun =
      start.length < 3 ? [] : [...byName].flatMap(([key, some]) => (key.startsWith(start) ? some : []));
    return begun.length > 0
      ? {
          doubt: "This is only the start of a name.",
          candidates: withoutNamesakes(begun).slice(0, MOST_CANDIDATES),
        }
      : { doubt: "No species or sheet has this name or number.", candidates: [] };
  };
}

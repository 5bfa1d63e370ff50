import type { ZodType } from "zod";
import type { Effect } from "./effect";
import { swapIds, type IdPaths, type Swap } from "./ids";
import type { Facts } from "./world";

/** One of a game's own documents, such as an area or a tally, as it is stored. */
export interface StoredRecord {
  kind: string;
  id: string;
  version: number;
  data: unknown;
}

interface RecordFormat<Data> {
  kind: string;
  /** Checked on writing and on import. It must pass all that an earlier release could have written. */
  schema: ZodType<Data>;
  /** The format of `Data`. Older data goes through `migrate` on reading. */
  version: number;
  migrate?(data: unknown, from: number): Data;
  /** Where the data holds ids. */
  ids: NoInfer<IdPaths<Data>>;
}

interface KeyedFormat<Data> extends RecordFormat<Data> {
  /** What each is kept under: an id, be it its own or a sheet's, member's or scene's, or a name such as a date. */
  key: "id" | "name";
}

/** What a game lists under `records`. */
export interface RecordKind extends Omit<KeyedFormat<unknown>, "ids"> {
  ids: readonly string[];
  covers(stored: Pick<StoredRecord, "kind" | "id">): boolean;
}

export interface Records<Data> {
  get(facts: Facts, id: string): Data | undefined;
  /** Oldest first. */
  all(facts: Facts): { id: string; data: Data }[];
  put(id: string, data: Data): Effect;
  remove(id: string): Effect;
}

/** The casts hold because the server stores nothing that the schema refuses, and migrates what it reads. */
function recordsOf<Data>(kind: string): Records<Data> {
  return {
    get: (facts, id) => facts.record(kind, id) as Data | undefined,
    all: (facts) => facts.records(kind) as { id: string; data: Data }[],
    put: (id, data) => ({ type: "record", kind, id, data }),
    remove: (id) => ({ type: "record", kind, id, data: null }),
  };
}

/** Any number of records of one kind. */
export function defineRecord<Data>(format: KeyedFormat<Data>): RecordKind & Records<Data> {
  return { ...format, ...recordsOf<Data>(format.kind), covers: ({ kind }) => kind === format.kind };
}

/** Records that are listed sheet by sheet. They are stored under the kind `<kind>:<sheet id>`. */
export function defineSheetRecord<Data>(
  format: KeyedFormat<Data>,
): RecordKind & { of(sheetId: string): Records<Data> } {
  const prefix = `${format.kind}:`;
  return {
    ...format,
    of: (sheetId) => recordsOf(prefix + sheetId),
    covers: ({ kind }) => kind.startsWith(prefix),
  };
}

/** A record of which a campaign has one at most, kept under `name`. */
export function defineSingleRecord<Data>({
  name,
  ...format
}: RecordFormat<Data> & { name: string }): RecordKind & {
  get(facts: Facts): Data | undefined;
  put(data: Data): Effect;
  remove(): Effect;
} {
  const records = recordsOf<Data>(format.kind);
  return {
    ...format,
    key: "name",
    get: (facts) => records.get(facts, name),
    put: (data) => records.put(name, data),
    remove: () => records.remove(name),
    covers: ({ kind, id }) => kind === format.kind && id === name,
  };
}

export function recordKindOf(
  kinds: readonly RecordKind[],
  stored: Pick<StoredRecord, "kind" | "id">,
): RecordKind | undefined {
  return kinds.find((each) => each.covers(stored));
}

/** Its data in today's format. */
export function currentData(kinds: readonly RecordKind[], stored: StoredRecord): unknown {
  const kind = recordKindOf(kinds, stored);
  return kind?.migrate && stored.version < kind.version
    ? kind.migrate(stored.data, stored.version)
    : stored.data;
}

/** The record as it may be stored, in today's format, or what is wrong with it. */
export function checkRecord(
  kinds: readonly RecordKind[],
  { version, ...given }: Omit<StoredRecord, "version"> & { version?: number },
): StoredRecord | { problem: string } {
  const kind = recordKindOf(kinds, given);
  if (!kind) return { problem: `the game keeps no record “${given.kind}” under “${given.id}”` };
  const from = version ?? kind.version;
  if (from > kind.version) return { problem: `a record “${kind.kind}” is of a later format` };
  const parsed = kind.schema.safeParse(currentData([kind], { ...given, version: from }));
  if (parsed.success) return { kind: given.kind, id: given.id, version: kind.version, data: parsed.data };
  const field = parsed.error.issues[0]?.path.join(".");
  return { problem: `a record “${kind.kind}” has ${field ? `a wrong “${field}”` : "the wrong shape"}` };
}

/** The record in today's format, with the ids swapped that it declares: in its kind, its key and its data. */
export function swapRecordIds(kinds: readonly RecordKind[], stored: StoredRecord, swap: Swap): StoredRecord {
  const kind = recordKindOf(kinds, stored);
  if (!kind || stored.version > kind.version) return stored;
  const sheetId = stored.kind.slice(kind.kind.length + 1);
  return {
    kind: sheetId ? `${kind.kind}:${swap(sheetId)}` : stored.kind,
    id: kind.key === "id" ? swap(stored.id) : stored.id,
    version: kind.version,
    data: swapIds(currentData([kind], stored), kind.ids, swap),
  };
}

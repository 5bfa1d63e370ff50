import { findGame } from "@/lib/rules/registry";
import { unpackLines } from "@/db/packs";
import { campaigns, procedures, users } from "@/db/schema";
import { db } from "@/lib/server/core/hall";
import { swapRowIds } from "@/lib/server/store/row-ids";
import { TABLES } from "@/lib/server/store/tables";

/** A seat's label may be made from an id, and an address is followed in its own way. */
const IDS = /(?<![0-9a-z]|s\d+-|\/)[0-9a-z]{16}(?![0-9a-z])/g;

function* texts(value, path) {
  if (typeof value === "string") yield [path, value];
  else if (Array.isArray(value)) for (const item of value) yield* texts(item, path);
  else if (value && typeof value === "object" && !Buffer.isBuffer(value)) {
    for (const [key, inner] of Object.entries(value)) {
      yield [`${path}.#`, key];
      yield* texts(inner, `${path}.${key}`);
    }
  }
}

/** Where the open database holds an id that an import, or a claim of a place, would leave behind. */
export function undeclaredIds() {
  const declared = new Set(
    db()
      .select()
      .from(users)
      .all()
      .map(({ id }) => id),
  );
  const kinds = new Map(
    db()
      .select({ id: procedures.id, kind: procedures.kind })
      .from(procedures)
      .all()
      .map(({ id, kind }) => [id, kind]),
  );
  const left = [];
  for (const campaign of db().select().from(campaigns).all()) {
    const swapping = {
      game: findGame(campaign.game),
      swap: (id) => (declared.add(id), `${id.slice(0, 8)}_${id.slice(8)}`),
      kindOfProcedure: (id) => kinds.get(id),
    };
    for (const [name, { table, of }] of TABLES) {
      for (const row of db().select().from(table).where(of(campaign.id)).all()) {
        const where = `${campaign.game} ${name}(${kinds.get(row.procedureId) ?? row.kind ?? ""})`;
        const swapped = swapRowIds(name, row, swapping);
        if (name === "history")
          swapped.pack = unpackLines(swapped.pack)
            .split("\n")
            .map((line) => JSON.parse(line.slice(line.indexOf(" "))));
        if (!JSON.stringify({ ...swapped, image: null }).match(IDS)) continue;
        for (const [path, text] of texts(swapped, where))
          for (const id of text.match(IDS) ?? []) left.push([path, id]);
      }
    }
  }
  return [...new Set(left.filter(([, id]) => declared.has(id)).map(([path]) => path))];
}

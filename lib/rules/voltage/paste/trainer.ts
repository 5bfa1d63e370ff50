import { DIVIDER, lineField, nameField, notesField, notesIn, readNumber } from "../../text/fields";
import type { Field, Given, SheetFormat } from "../../text/format";
import type { PastedLine } from "../../text/lines";
import { revealName, shieldName } from "../../text/shield";
import { itemsOf, quoted, splitOutside } from "../../text/words";
import { STARTING_VOLTAGE, type Trainer, type Trait } from "../sheets/trainer-data";
import { VOLTAGE } from "../vocabulary";

const DAMAGE = /\((\d{1,9}) damage\)$/i;
/** "Caver 3 (…)", then "Caver (Rank 3) – …" and its like. */
const RANKS = [
  /^([^(]{0,400}?)(?:,? rank)? (\d{1,9}) ?(\(.*\))?$/i,
  /^([^(\d]{0,400}?)\(? ?(?:\b(?:rank|lvl?|r)\.?:? ?)?\+?(\d{1,9}) ?\)?(.*)$/i,
];

function traitText({ name, rank, damage, actions }: Trait): string {
  const ranked = `${shieldName(name)}${/\brank$/i.test(name.trim()) ? ", rank" : ""} ${rank}`;
  return `${ranked} (${actions.map(shieldName).join(", ")})${damage > 0 ? ` (${damage} damage)` : ""}`;
}

function actionsIn(text: string): string[] {
  const list = text.replace(/^[\s,:–—-]+/, "").replace(/^\((.*)\)$/, "$1");
  return splitOutside(list, /[,;]/.test(list) ? ",;" : "/").map(revealName);
}

function readTrait({ text: whole, line }: PastedLine, given: Given): Trait {
  const text = whole.replace(DAMAGE, "").trim();
  const found = RANKS.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!found) given.error(`${quoted(text)} has no rank. Write it as “Caver 3 (climbing, …)”.`, line);
  const [, name = text, rank = 0, actions = ""] = found ?? [];
  return {
    name: revealName(name.replace(/[\s,:=–—-]{1,9}$/, "")),
    rank: Number(rank),
    damage: Number(DAMAGE.exec(whole)?.[1] ?? 0),
    actions: actionsIn(actions),
  };
}

/** A comma parts two Traits only if a rank follows it. Bullets with no rank are the actions of the Trait above. */
function readTraits(data: Trainer, given: Given): void {
  const apart = (text: string): string[] =>
    text.split(/(?<=[)\d]) ?[,;] ?(?=[^,;]{1,80}\d)(?![^(]{0,400}\))/);
  const before = data.traits.length;
  for (const item of itemsOf(given.pieces, apart)) {
    const last = data.traits.at(-1);
    if (last && data.traits.length > before && !/\d/.test(item.text))
      last.actions.push(...actionsIn(item.text));
    else {
      given.place(`traits.${data.traits.length}`, item.line);
      data.traits.push(readTrait(item, given));
    }
  }
}

function belongings<Flag extends string>(
  label: string,
  aliases: string[],
  flag: Flag,
  list: (data: Trainer) => ({ name: string } & Record<Flag, boolean>)[],
): Field<Trainer> {
  const mark = new RegExp(`\\(${flag}\\)$`, "i");
  return {
    label,
    aliases,
    at: label.toLowerCase(),
    shape: "list",
    repeats: true,
    write: (data) => [
      {
        label,
        text: list(data)
          .map((each) => shieldName(each.name) + (each[flag] ? ` (${flag})` : ""))
          .join(", "),
      },
    ],
    read(data, { pieces }) {
      for (const { text } of itemsOf(pieces)) {
        const marked = { [flag]: mark.test(text) } as Record<Flag, boolean>;
        list(data).push({ name: revealName(text.replace(mark, "")), ...marked });
      }
    },
  };
}

const voltage: Field<Trainer> = {
  label: "Voltage",
  aliases: ["Volt", "Volts"],
  shape: "number",
  write: (_, { balances }) => [{ label: "Voltage", text: String(balances[VOLTAGE] ?? STARTING_VOLTAGE) }],
  read(_, given) {
    const amount = given.text ? readNumber("Voltage", given) : undefined;
    if (amount === undefined || amount === STARTING_VOLTAGE) return;
    if (given.context.starting) given.error(`A new Trainer has ${STARTING_VOLTAGE} Voltage, not ${amount}.`);
    else
      given.setAside(
        `Voltage is kept in the ledger. Once this sheet is approved, the GM can set it to ${amount} there.`,
      );
  },
};

export const trainerFormat: SheetFormat<Trainer> = {
  kind: "trainer",
  rule: "voltage.trainer",
  notes: notesIn("notes"),
  clear: (data) => void Object.assign(data, { traits: [], items: [] }),
  fields: [
    nameField("Trainer name"),
    DIVIDER,
    lineField("Goal", "goal", { aliases: ["Goals"] }),
    lineField("Belief", "belief", { aliases: ["Beliefs"] }),
    lineField("Fear", "fear", { aliases: ["Fears"] }),
    DIVIDER,
    {
      label: "Major Trait",
      aliases: ["Major", "Traits"],
      at: "traits",
      shape: "list",
      expected: true,
      write: ({ traits: [major] }) => [{ label: "Major Trait", text: major ? traitText(major) : "" }],
      read: readTraits,
    },
    {
      label: "Minor Trait",
      aliases: ["Minor Traits", "Minor", "Minor Trait 1", "Minor Trait 2"],
      shape: "list",
      repeats: true,
      late: true,
      write: ({ traits }) =>
        traits.slice(1).map((trait) => ({ label: "Minor Trait", text: traitText(trait) })),
      read: readTraits,
    },
    belongings("Qualities", ["Quality"], "disabled", (data) => data.qualities),
    belongings("Items", ["Item", "Inventory"], "destroyed", (data) => data.items),
    DIVIDER,
    voltage,
    notesField(),
  ],
};

import { strToU8, zipSync, type Zippable } from "fflate";
import * as z from "zod";
import { isGm } from "@/lib/rules/core/people";
import { RARITIES, RARITY_NAMES } from "@/lib/rules/encounters/area";
import { linkKey, rewriteLinks } from "@/lib/rules/world/links";
import { MAP_SPAN, PAGE_TYPE_NAMES } from "@/lib/rules/world/page";
import { contained } from "../../core/contained";
import { now } from "../../core/hall";
import { id } from "../../core/ids";
import { HOUR, LIMITS, throttle } from "../../core/limits";
import { resolverFor } from "../../store/links";
import { knownPages, passagesOn, textOf, type Page } from "../../store/pages";
import { enter, type MemberScope } from "../../store/scope";
import { approvedSheets, type SheetRow } from "../../store/sheets";
import { tileOf } from "../sheets/list";
import { query } from "../verb";
import { fightsOn } from "./fights";
import { keepsakesOf } from "./keepsakes";
import { pictureOf, pinsOn, storedPagePicture } from "./maps";
import { notesOf } from "./private-notes";
import { questView } from "./quests";
import { tableView } from "./tables";
import { treeOf } from "./tree";

interface WorldFile {
  name: string;
  text: string;
  /** The file that its text shows as its picture, and the page whose picture that is. */
  picture: { name: string; pageId: string } | null;
}

const plain = (text: string): string => text.replace(/[\\`*_[\]<>|#~&!]/g, "\\$&").replace(/\s+/g, " ");
const section = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [`## ${heading}`, lines.join("\n")] : [];
const percent = (along: number): string => `${Math.round((100 * along) / MAP_SPAN)}%`;

/** Letters, digits and hyphens alone, which every system can store and no link has to escape. */
function fileNames(things: { id: string; name: string }[]): Map<string, string> {
  const uses = new Map([["index", 1]]);
  return new Map(
    things.map(({ id: key, name }) => {
      const words = [...linkKey(name).replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")]
        .slice(0, 50)
        .join("")
        .replace(/^-|-$/g, "");
      const stem = /^(con|prn|aux|nul|com\d|lpt\d|)$/.test(words) ? `page${words && "-"}${words}` : words;
      uses.set(stem, (uses.get(stem) ?? 0) + 1);
      return [key, uses.get(stem) === 1 ? stem : `${stem}_${uses.get(stem)}`];
    }),
  );
}

/** One file for each page and each sheet in play that this member knows of, and an index. */
function filesOf(scope: MemberScope): WorldFile[] {
  const { campaign, game, person } = scope;
  const pages = knownPages(campaign.id, person);
  const tree = treeOf(scope);
  const sheets = approvedSheets(
    scope,
    game.sheetKinds.map((kind) => kind.id),
  );
  const stems = fileNames([...pages.map((page) => ({ id: page.id, name: page.title })), ...sheets]);
  const resolve = resolverFor(scope);
  const notes = new Map(notesOf(scope).map((note) => [note.subjectId, note.body]));
  const linkTo = (key: string, words: string): string =>
    stems.has(key) ? `[${plain(words)}](${stems.get(key)}.md)` : plain(words);
  const linked = ({ id: source, body }: { id?: string; body: string }): string =>
    rewriteLinks(body, ({ name, label }) => {
      const target = resolve(name, source);
      return linkTo(target?.id ?? "", label ?? (target?.renamed && !target.binned ? target.name : name));
    });
  const asides = (key: string): string[] => [
    ...passagesOn(campaign.id, key, person).flatMap((passage) =>
      section(isGm(person) && passage.audience !== "all" ? "Secret" : "Revealed", [linked(passage)]),
    ),
    ...section("My notes", notes.has(key) ? [linked({ body: notes.get(key) ?? "" })] : []),
  ];
  const file = (
    key: string,
    parts: (string | false | null)[],
    picture: WorldFile["picture"] = null,
  ): WorldFile => ({
    name: `${stems.get(key) ?? "index"}.md`,
    text: `${parts.filter(Boolean).join("\n\n")}\n`,
    picture,
  });
  const entries = new Map(tree.map((entry) => [entry.id, entry]));
  const pageFile = (page: Page): WorldFile => {
    const parent = entries.get(entries.get(page.id)?.parentId ?? "");
    const picture = pictureOf(page.id)
      ? { name: `pictures/${stems.get(page.id)}.webp`, pageId: page.id }
      : null;
    const [quest, table] = [questView(scope, page), tableView(scope, page)];
    const parts = [
      `# ${plain(page.title)}`,
      `*${PAGE_TYPE_NAMES[page.type]}*${parent ? ` in ${linkTo(parent.id, parent.title)}` : ""}`,
      picture !== null && `![${plain(page.title)}](${picture.name})`,
      linked(textOf(page)),
      ...section(
        "On the map",
        (picture ? pinsOn(scope, page.id) : []).map(
          (pin) => `- ${linkTo(pin.pageId, pin.title)}: ${percent(pin.x)} across, ${percent(pin.y)} down`,
        ),
      ),
      ...section(
        "Steps",
        (quest?.steps ?? []).map(
          ({ text, done, hidden }) => `- [${done ? "x" : " "}] ${plain(text)}${hidden ? " (hidden)" : ""}`,
        ),
      ),
      ...section("Reward", quest?.rewardText ? [plain(quest.rewardText)] : []),
      ...section(
        "Encounters",
        RARITIES.flatMap((rarity) =>
          (table?.[rarity] ?? []).map(
            (entry) =>
              `- ${RARITY_NAMES[rarity]}: ${linkTo(entry.id, entry.name)}${entry.note && ` (${entry.note})`}`,
          ),
        ),
      ),
      ...section(
        "Prepared fights",
        fightsOn(scope, page.id).map(({ title, line }) => `- ${plain(title)}: ${plain(line)}`),
      ),
      ...section(
        "Inside",
        tree
          .filter(({ parentId }) => parentId === page.id)
          .map((child) => `- ${linkTo(child.id, child.title)}`),
      ),
      ...asides(page.id),
    ];
    return file(page.id, parts, picture);
  };
  const sheetFile = (row: SheetRow): WorldFile => {
    const tile = contained(row.id, () => tileOf(scope, row));
    return file(row.id, [
      `# ${plain(row.name)}`,
      tile && `*${tile.kindLabel}*: ${plain(tile.summary.line)}`,
      ...section(
        "Team",
        sheets
          .filter(({ parentId }) => parentId === row.id)
          .map((child) => `- ${linkTo(child.id, child.name)}`),
      ),
      ...section(
        "Keepsakes",
        keepsakesOf(row.id).map(({ name }) => `- ${plain(name)}`),
      ),
      ...asides(row.id),
    ]);
  };
  const index = file(campaign.id, [
    `# ${plain(campaign.name)}`,
    ...section(
      "Pages",
      tree.map((entry) => `${"  ".repeat(Math.min(entry.depth, 12))}- ${linkTo(entry.id, entry.title)}`),
    ),
    ...section(
      "Characters and monsters",
      sheets.map((row) => `- ${linkTo(row.id, row.name)}`),
    ),
    ...asides(campaign.id),
  ]);
  return [index, ...pages.map(pageFile), ...sheets.map(sheetFile)];
}

function checked(scope: MemberScope): MemberScope {
  throttle(`export:${scope.person.id}`, LIMITS.exportsAnHour, HOUR, "That is a lot of exports.");
  return scope;
}

const inCampaign = z.object({ campaignId: id });

export const readWorldFiles = query(inCampaign, (user, { campaignId }) => ({
  files: filesOf(checked(enter(user, campaignId))),
}));

export const downloadWorld = query(inCampaign, (user, { campaignId }) => {
  const scope = checked(enter(user, campaignId));
  const entries: Zippable = {};
  for (const { name, text, picture } of filesOf(scope)) {
    entries[name] = strToU8(text);
    const image = picture && storedPagePicture(picture.pageId);
    if (image) entries[picture.name] = [image, { level: 0 }];
  }
  return {
    name: `tamerhall-${scope.game.id}-world.zip`,
    bytes: zipSync(entries, { level: 1, mtime: now() }),
  };
});

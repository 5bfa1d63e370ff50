import * as z from "zod";
import { must } from "@/lib/rules/core/json";
import { TABLE_CHAPTER } from "@/lib/rules/core/rulebook";
import { escapeHtml, renderMarkdown } from "@/lib/rules/text/markdown";
import { plainWordsOf } from "@/lib/rules/text/post-html";
import { fillLinks, linkKey, linkTo } from "@/lib/rules/world/links";
import { id } from "../../core/ids";
import { found } from "../../core/refused";
import { resolverFor, targetsFor, type Target } from "../../store/links";
import { textOf } from "../../store/pages";
import { enter, type MemberScope } from "../../store/scope";
import { sheetRow } from "../../store/sheets";
import { tileOf } from "../sheets/list";
import { query } from "../verb";
import { seenAs } from "./fields";
import { pictureOf } from "./maps";
import { lookingAs } from "./open";

/** Puts one reader's links into rendered Markdown. `source` is the id of the post or passage that it came from. */
export type Linker = (html: string, source?: string) => string;

/** A name that the reader may not know of is drawn just as one that nothing has. `as` is kept in each address. */
export function linkerFor(scope: MemberScope, as?: string): Linker {
  const resolve = resolverFor(scope);
  const home = `/c/${scope.campaign.id}`;
  return (html, source) =>
    fillLinks(html, ({ name, label }) => {
      const target = resolve(name, source);
      const words = escapeHtml(label ?? (target?.renamed && !target.binned ? target.name : name));
      if (target?.binned || (!target && scope.person.role === "spectator")) return words;
      if (!target) {
        const address = escapeHtml(`${home}/world/new?${new URLSearchParams({ title: name })}`);
        return `<a class="wanted-link" href="${address}" title="No such page yet. Make it.">${words}</a>`;
      }
      const address = `${home}/${target.path}${as && target.kind === "page" ? `?as=${as}` : ""}`;
      return `<a href="${escapeHtml(address)}" data-preview="${escapeHtml(target.id)}">${words}</a>`;
    });
}

/** Markdown that holds no rolls, as HTML with its links. */
export function linkedHtml(link: Linker, body: string, source?: string): string {
  return link(renderMarkdown(body).html ?? `<p>${escapeHtml(body)}</p>`, source);
}

const OFFERED = 8;

/** Names that start with what was typed come first. */
export const completeLink = query(
  z.object({ campaignId: id, q: z.string().max(200).default("") }),
  (user, { campaignId, q }) => {
    const typed = linkKey(q);
    const keyed = targetsFor(enter(user, campaignId))
      .filter(({ binned }) => !binned)
      .map((target) => ({ ...target, key: linkKey(target.name) }));
    const fitting = [
      ...keyed.filter(({ key }) => key.startsWith(typed)),
      ...keyed.filter(({ key }) => key.includes(typed)),
    ];
    const offers = new Map<string, { name: string; label: string; link: string }>();
    for (const { key, name, label } of fitting) {
      const link = offers.size < OFFERED && !offers.has(key) && linkTo(name);
      if (link) offers.set(key, { name, label, link });
    }
    return { offers: [...offers.values()] };
  },
);

const PREVIEW_CHARACTERS = 240;

function opening(markdown: string): string {
  const words = [...plainWordsOf(markdown)];
  return words.slice(0, PREVIEW_CHARACTERS).join("") + (words.length > PREVIEW_CHARACTERS ? "…" : "");
}

function gistOf(scope: MemberScope, target: Target): { text: string; picture: string | null } {
  if (target.kind === "page")
    return { text: opening(textOf(target).body), picture: pictureOf(target.id)?.address ?? null };
  if (target.kind === "sheet") {
    const { summary, portraitVersion } = tileOf(scope, must(sheetRow(target.id)));
    return { text: summary.line, picture: `/api/portraits/${target.id}?v=${portraitVersion}` };
  }
  const rules = [...scope.game.chapters, TABLE_CHAPTER].flatMap((chapter) => chapter.rules);
  const { text, rulings = [] } = must(rules.find((rule) => rule.id === target.id));
  return { text: opening(text || rulings.join(" ")), picture: null };
}

/** `target` is the id of a page, a sheet or a rule, or else a name. */
export const previewLink = query(
  z.object({ campaignId: id, target: z.string().max(300), as: seenAs }),
  (user, input) => {
    const scope = lookingAs(enter(user, input.campaignId), input.as);
    const target = found(
      targetsFor(scope).find((each) => each.id === input.target) ?? resolverFor(scope)(input.target),
    );
    found(!target.binned);
    const { kind, name, label, path } = target;
    return { kind, id: target.id, name, label, path, ...gistOf(scope, target) };
  },
);
